import i18next from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import type { Language, Message, Wording } from '#engine';

const LANGUAGES: Language[] = ['en', 'zh'];

void i18next.use(initReactI18next).init({
  lng: 'en',
  resources: {},
  initAsync: false,
  // React writes every string as text.
  interpolation: { escapeValue: false },
});

/** What can stand for a `{{name}}` in a phrase. Tasks are drawn as chips; a string is never read as markup. */
export type PhraseArg = string | number | Phrase | Message | { task: number } | { tasks: number[] };

/** A sentence as data, which `<Say>` draws in the reader's language. Its wording may put `code` in backticks. */
export interface Phrase {
  namespace: string;
  key: string;
  args: Record<string, PhraseArg>;
}

export interface Text<Key extends string> {
  namespace: string;
  phrase(key: Key, args?: Phrase['args']): Phrase;
}

export type Translate<Key extends string> = (key: Key, args?: Record<string, string | number>) => string;

/** Hands a feature's table of wordings to i18next. */
export function defineText<Key extends string>(namespace: string, table: Record<Key, Wording>): Text<Key> {
  for (const language of LANGUAGES) {
    const entries = Object.entries<Wording>(table).map(([key, wording]) => [key, wording[language]]);
    i18next.addResourceBundle(language, namespace, Object.fromEntries(entries));
  }
  return { namespace, phrase: (key, args = {}) => ({ namespace, key, args }) };
}

/** A feature's wordings as plain strings, for labels and titles. */
export function useText<Key extends string>({ namespace }: Text<Key>): Translate<Key> {
  const { t } = useTranslation(namespace);
  return (key, args) => t(key as string, { replace: args });
}

export function useLanguage(): Language {
  return useTranslation().i18n.language as Language;
}
