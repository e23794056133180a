import { useRef, type ReactNode } from 'react';
import { readTextFile } from '../../session/files';

interface Props {
  accept: string;
  onText(text: string): void;
  children: ReactNode;
}

export function FileButton({ accept, onText, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  async function open(target: HTMLInputElement): Promise<void> {
    const [file] = target.files!;
    const text = file ? await readTextFile(file) : null;
    target.value = '';
    if (text !== null) onText(text);
  }
  return (
    <>
      <input ref={input} type="file" accept={accept} hidden onChange={({ target }) => void open(target)} />
      <button className="button" onClick={() => input.current!.click()}>
        {children}
      </button>
    </>
  );
}
