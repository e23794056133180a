import type { ReactNode } from 'react';
import { useText } from '../../kit/text/text';
import type { GalleryEntry } from './entries';
import { text } from './text';

/** Gallery entries as the options of a `select`, in their groups. */
export function GalleryOptions({ entries }: { entries: GalleryEntry[] }): ReactNode {
  const t = useText(text);
  return (['scenarios', 'pitfalls'] as const).map((group) => (
    <optgroup key={group} label={t(group)}>
      {entries
        .filter((entry) => entry.group === group)
        .map(({ id, question }) => (
          <option key={id} value={id}>
            {id === question ? t(question) : t('fixed', { question: t(question) })}
          </option>
        ))}
    </optgroup>
  ));
}
