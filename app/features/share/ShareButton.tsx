import { Share2 } from 'lucide-react';
import { lazy, useId, useState, type ReactNode } from 'react';
import { useText } from '../../kit/text/text';
import { Lazy } from '../../panels/common/Lazy';
import { text } from './text';

const ShareForm = lazy(async () => ({ default: (await import('./ShareForm')).ShareForm }));

export function ShareButton(): ReactNode {
  const t = useText(text);
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button" popoverTarget={id}>
        <Share2 />
        {t('share')}
      </button>
      <div
        id={id}
        className="popover"
        popover="auto"
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        <Lazy>{open && <ShareForm />}</Lazy>
      </div>
    </>
  );
}
