import { Check, Download, Link } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../../kit/text/text';
import { writeLink, type LinkedFile } from '../../kit/link';
import { fileNameOf } from './shelf';
import { text } from './text';
import { download } from '../../kit/download';

interface Props {
  file: LinkedFile;
  disabled?: boolean;
}

/** Gives a lesson or a solution to someone else, as a file or a link. */
export function HandOver({ file, disabled }: Props): ReactNode {
  const t = useText(text);
  const [made, setMade] = useState<{ text: string; url: string; copied: boolean }>();
  const link = made?.text === file.text ? made : undefined;

  async function copyLink(): Promise<void> {
    const url = new URL(await writeLink(file), location.href).href;
    setMade({ text: file.text, url, copied: false });
    // Where the browser refuses, the link is on show to be copied by hand.
    await navigator.clipboard
      ?.writeText(url)
      .then(() => setMade({ text: file.text, url, copied: true }), console.warn);
  }

  return (
    <div className="row">
      <button className="button" onClick={() => download(fileNameOf(file.text), file.text)}>
        <Download />
        {t('saveFile')}
      </button>
      <button className="button" disabled={disabled} onClick={() => void copyLink()}>
        {link?.copied ? <Check /> : <Link />}
        {t(link?.copied ? 'copied' : 'copyLink')}
      </button>
      {link && (
        <input
          className="field link"
          aria-label={t('link')}
          readOnly
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
