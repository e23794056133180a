import './panel-choice.css';
import type { ReactNode } from 'react';
import { useText } from '../../kit/text/text';
import { PANELS, type PanelName } from '../../session/panels';
import { text } from './text';

/** The controls are always shown. */
const OPTIONAL = PANELS.filter((name) => name !== 'controls');

interface Props {
  chosen: readonly PanelName[];
  onChange(panels: PanelName[]): void;
}

/** A box to tick for each panel. The last one that is ticked stays so. */
export function PanelChoice({ chosen, onChange }: Props): ReactNode {
  const t = useText(text);
  const toggle = (name: PanelName): void =>
    onChange(OPTIONAL.filter((other) => chosen.includes(other) !== (other === name)));
  return (
    <div className="panel-choice" role="group" aria-label={t('panels')}>
      {OPTIONAL.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            disabled={chosen.length === 1 && chosen[0] === name}
            onChange={() => toggle(name)}
          />
          {t(name)}
        </label>
      ))}
    </div>
  );
}
