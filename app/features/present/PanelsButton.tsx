import { LayoutDashboard } from 'lucide-react';
import { useId, useLayoutEffect, useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { useText } from '../../kit/text/text';
import { useSessionStore } from '../../session/context';
import { PANELS, type PanelName } from '../../session/panels';
import { readStored, writeStored } from '../../kit/storage';
import { IconButton } from '../../kit/IconButton';
import { PanelChoice } from './PanelChoice';
import { text } from './text';

const KEY = 'presenter-panels';
const USUAL: PanelName[] = ['editor', 'diagram'];

/** While it is on the page, the session shows only the panels that the presenter has chosen. */
export function PanelsButton(): ReactNode {
  const t = useText(text);
  const id = useId();
  const session = useSessionStore();
  const [chosen, setChosen] = useState(() => readStored(KEY, z.array(z.enum(PANELS))) ?? USUAL);
  useLayoutEffect(() => {
    const { panels } = session.getState();
    session.setState({ panels: [...chosen, 'controls'] });
    return () => session.setState({ panels });
  }, [session, chosen]);

  function choose(panels: PanelName[]): void {
    setChosen(panels);
    writeStored(KEY, panels);
  }

  return (
    <>
      <IconButton className="small quiet" icon={LayoutDashboard} label={t('panels')} popoverTarget={id} />
      <div id={id} className="popover presenter-panels" popover="auto">
        <h2>{t('panels')}</h2>
        <PanelChoice chosen={chosen} onChange={choose} />
        <p className="muted">{t('keys')}</p>
      </div>
    </>
  );
}
