import { ScanSearch } from 'lucide-react';
import { createContext, lazy, use, useState, type ReactNode } from 'react';
import type { Scenario } from '#engine';
import { useText } from '../i18n/text';
import { useSession } from '../state/context';
import { IconButton } from '../ui/IconButton';
import { Lazy } from '../ui/Lazy';
import { text } from './text';

const RaceDialog = lazy(async () => ({ default: (await import('./RaceDialog')).RaceDialog }));

/** Opens a run that a search has found, beside the user's work. Where there is none, there is no search. */
export const OpenRunContext = createContext<((scenario: Scenario, name: string) => void) | null>(null);

export function RaceButton({ irq }: { irq: string }): ReactNode {
  const t = useText(text);
  const openRun = use(OpenRunContext);
  const outdated = useSession((state) => state.outdated);
  const [searching, setSearching] = useState(false);
  if (!openRun) return null;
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
