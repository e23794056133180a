export type Language = 'en' | 'zh';

/** One text in every language, side by side, with `{{name}}` where an argument goes. */
export type Wording = Record<Language, string>;

export type MessageArgs = Record<string, string | number>;

/** What the engine has to tell a person. It is data, so that the reader picks the language. */
export interface Message {
  code: string;
  wording: Wording;
  args: MessageArgs;
}

/** Turns a table of wordings into functions that make messages, each with its key as its code. */
export function defineMessages<Code extends string>(
  table: Record<Code, Wording>,
): Record<Code, (args?: MessageArgs) => Message> {
  const entries = Object.entries<Wording>(table).map(([code, wording]) => [
    code,
    (args: MessageArgs = {}): Message => ({ code, wording, args }),
  ]);
  return Object.fromEntries(entries);
}

export function renderMessage(message: Message, language: Language = 'en'): string {
  return message.wording[language].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(message.args[name]));
}
