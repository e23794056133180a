import i18next from 'i18next';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { readStored, writeStored } from './storage';

const KEY = 'preferences';
const chosenSchema = z.partial(
  z.object({ language: z.enum(['en', 'zh']), theme: z.enum(['light', 'dark']) }),
);

type Preferences = Required<z.infer<typeof chosenSchema>>;

/** What the user has chosen, and for the rest what the browser prefers. */
export const usePreferences = create<Preferences>(() => ({
  language: navigator.language.startsWith('zh') ? 'zh' : 'en',
  theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  ...readStored(KEY, chosenSchema),
}));

export function prefer(choice: Partial<Preferences>): void {
  usePreferences.setState(choice);
  writeStored(KEY, { ...readStored(KEY, chosenSchema), ...choice });
}

function apply({ language, theme }: Preferences): void {
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
  document.documentElement.dataset.theme = theme;
  void i18next.changeLanguage(language);
}

apply(usePreferences.getState());
usePreferences.subscribe(apply);
