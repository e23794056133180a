import './gallery.css';
import { Lightbulb, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Say } from '../i18n/Say';
import { useText } from '../i18n/text';
import { useSession } from '../state/context';
import { IconButton } from '../ui/IconButton';
import { GALLERY } from './entries';
import { text } from './text';

/** What to try with the gallery entry that is open. */
export function Hint(): ReactNode {
  const t = useText(text);
  const id = useSession(({ entry }) => GALLERY.find((candidate) => candidate.id === entry)?.id);
  const [hidden, setHidden] = useState<string>();
  if (!id || id === hidden) return null;
  return (
    <div className="hint">
      <Lightbulb />
      <p>
        <Say phrase={text.phrase(`${id}Hint`)} />
      </p>
      <IconButton className="small quiet" icon={X} label={t('hide')} onClick={() => setHidden(id)} />
    </div>
  );
}
