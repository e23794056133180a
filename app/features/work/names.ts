import i18next from 'i18next';
import type { GalleryEntry } from '../gallery/entries';
import { text as galleryText } from '../gallery/text';
import { isProgram, type Program } from './programs';
import { text } from './text';

export const LONGEST_NAME = 80;

type Named = Pick<Program, 'name' | 'number'>;

/** The name as the user sees it, in the page's language. */
export function labelOf({ name, number }: Named): string {
  const stem = name ?? i18next.t('myProgram', { ns: text.namespace });
  return number === 1 ? stem : `${stem} ${number}`;
}

/** The name, with the lowest number that no other program shows. Those in the bin count, since they may come back. */
export function freeName(
  name: string | null,
  programs: ReadonlyMap<string, Program>,
  except?: string,
): Named {
  const others = [...programs].filter(([key]) => isProgram(key) && key !== except);
  const taken = new Set(others.map(([, program]) => labelOf(program)));
  let number = 1;
  while (taken.has(labelOf({ name, number }))) number++;
  return { name, number };
}

export function nameOfCopy(original: Named | GalleryEntry): string {
  const name =
    'question' in original ? i18next.t(original.question, { ns: galleryText.namespace }) : labelOf(original);
  return i18next.t('copyOf', { ns: text.namespace, replace: { name } });
}

export function fileNameOf(name: string | null): string {
  return `${(name ?? 'main').replace(/\.rs$/i, '')}.rs`;
}
