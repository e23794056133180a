import { create } from 'zustand';
import type { Phrase } from '../i18n/text';

/** Something that the user must be told, which stays up until it is dismissed. */
export interface Notice {
  message: Phrase;
  action?: { label: Phrase; run(): void };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

/** Shows a notice, in place of any other with the same wording. */
export function notify(notice: Notice): void {
  const differs = ({ message }: Notice): boolean =>
    message.namespace !== notice.message.namespace || message.key !== notice.message.key;
  useNotices.setState(({ notices }) => ({ notices: [...notices.filter(differs), notice] }));
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
