import { create } from 'zustand';
import type { Phrase } from '../i18n/text';
import { text } from './text';

/** Something that the user must be told, which stays up until it is dismissed. */
export interface Notice {
  message: Phrase;
  action?: { label: Phrase; run(): void };
  /** It tells of a fault in the playground, and so offers a link that reproduces it. */
  isFault?: boolean;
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

export function notifyFault(error: unknown): void {
  notify({ message: text.phrase('fault', { reason: String(error) }), isFault: true });
}

/** A fault outside any panel's drawing would otherwise look like a button that does nothing. */
export function noticeFaults(): void {
  addEventListener('error', ({ error }) => error && notifyFault(error));
  addEventListener('unhandledrejection', ({ reason }) => notifyFault(reason));
}
