export type Language = 'en' | 'zh';

/** One text in every language, side by side, with `{{name}}` where an argument goes. */
export type Wording = Record<Language, string>;

/** rustc's code for an error, such as `E0499`. */
export type RustcCode = `E${string}`;

/** A row of a table of messages. It has rustc's code if rustc gives one for the same mistake. */
export type MessageEntry = Wording & { rustc?: RustcCode };

export type MessageArgs = Record<string, string | number>;

/** What the engine has to tell a person. It is data, so that the reader picks the language. */
export interface Message {
  code: string;
  rustc?: RustcCode;
  wording: Wording;
  args: MessageArgs;
}

/** Makes a message. Where rustc has several codes for what is one wording here, the caller gives the code. */
export type MessageMaker = (args?: MessageArgs, rustc?: RustcCode) => Message;

/** Turns a table of wordings into functions that make messages, each with its key as its code. */
export function defineMessages<Code extends string>(
  table: Record<Code, MessageEntry>,
): Record<Code, MessageMaker> {
  const entries = Object.entries<MessageEntry>(table).map(([code, { rustc: usual, ...wording }]) => {
    const make: MessageMaker = (args = {}, rustc = usual) => ({
      code,
      wording,
      args,
      ...(rustc && { rustc }),
    });
    return [code, make];
  });
  return Object.fromEntries(entries);
}

export function renderMessage(message: Message, language: Language = 'en'): string {
  return message.wording[language].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(message.args[name]));
}
