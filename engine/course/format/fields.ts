import type { Code } from 'mdast';
import { attempt, type Lined, type Mistake } from './lesson';
import { messages } from './messages';

/** The `name: value` lines of a fenced block. */
export class Fields<Name extends string> {
  private readonly fields: (Lined<string> & { name: string })[] = [];

  constructor(
    block: Code | null,
    names: readonly Name[],
    private readonly mistakes: Mistake[],
  ) {
    block?.value.split('\n').forEach((text, index) => {
      const line = block.position!.start.line + 1 + index;
      const [, name, value] = /^\s*([\w-]+)\s*[:：](.*)$/.exec(text) ?? [];
      if (names.includes(name as Name)) this.fields.push({ name, value: value.trim(), line });
      else if (text.trim()) mistakes.push({ line, message: messages.badField({ names: names.join(', ') }) });
    });
  }

  has(name: Name): boolean {
    return this.fields.some((field) => field.name === name);
  }

  /** Those fields as they are written. */
  written(...names: Name[]): string {
    return this.fields
      .flatMap(({ name, value }) => (names.includes(name as Name) ? `${name}:${value};` : []))
      .join('');
  }

  /** A field that may be given many times. Those that `read` refuses become mistakes. */
  all<Value>(name: Name, read: (text: string) => Value): Lined<Value>[] {
    return this.fields
      .filter((field) => field.name === name)
      .flatMap(({ line, value }) => attempt(this.mistakes, line, () => [{ line, value: read(value) }]) ?? []);
  }

  one<Value>(name: Name, read: (text: string) => Value): Lined<Value> | null {
    const [first, ...others] = this.all(name, read);
    for (const { line } of others) this.mistakes.push({ line, message: messages.fieldTwice({ name }) });
    return first ?? null;
  }
}
