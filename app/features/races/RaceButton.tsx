import { ScanSearch } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import type { Scenario } from '#engine';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import { IconButton } from '../../kit/IconButton';
import { Lazy } from '../../panels/common/Lazy';
import { text } from './text';

const RaceDialog = lazy(async () => ({ default: (await import('./RaceDialog')).RaceDialog }));

interface Props {
  irq: string;
  /** Opens a run that the search has found, beside the user's work. */
  openRun(scenario: Scenario, name: string): void;
}

export function RaceButton({ irq, openRun }: Props): ReactNode {
  const t = useText(text);
  const outdated = useSession((state) => state.outdated);
  const [searching, setSearching] = useState(false);
  return (
    <>
      <IconButton
        className="small quiet"
        icon={ScanSearch}
        label={t('search', { irq })}
        disabled={outdated}
        onClick={() => setSearching(true)}
      />
      {searching && (
        <Lazy>
          <RaceDialog irq={irq} openRun={openRun} close={() => setSearching(false)} />
        </Lazy>
      )}
    </>
  );
}
