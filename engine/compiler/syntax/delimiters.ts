import type { Span } from '../../base/diagnostic';
import { fail, refuse } from './errors';
import { MAX_NESTING } from './limits';
import { messages } from './messages';
import { CLOSING_DELIMITERS, type Delimiter, type Group, type Token } from './tokens';

/** Gathers a file's tokens into groups, and says where a delimiter is missing. */
export class TreeBuilder {
  /** The tokens of the file and of each unclosed group, end to end. Cutting a group out wastes no capacity. */
  private readonly pending: Token[] = [];
  private readonly unclosed: Group[] = [];
  private readonly closedBraces: Group[] = [];

  constructor(private readonly text: string) {}

  add(token: Token): void {
    this.pending.push(token);
  }

  open(delimiter: Delimiter, span: Span): void {
    if (this.unclosed.length === MAX_NESTING) {
      refuse(span, messages.nestedTooDeeply({ limit: MAX_NESTING }), messages.splitItUp());
    }
    const group: Group = { kind: 'group', delimiter, tokens: [], span };
    this.add(group);
    this.unclosed.push(group);
  }

  close(text: string, span: Span): void {
    const group = this.unclosed.pop();
    if (!group) {
      const end = (text === '}' && this.misalignedBraces()?.span.end) || span.end;
      fail({ ...span, start: end - 1, end }, messages.unexpectedCloser({ text }));
    }
    if (CLOSING_DELIMITERS[group.delimiter] !== text) {
      if (group.delimiter === '{') fail(span, messages.unexpectedCloser({ text }));
      fail(group.span, messages.mismatchedCloser({ open: group.delimiter, close: text }));
    }
    group.span.end = span.end;
    if (text === '}') this.closedBraces.push(group);
    group.tokens = this.pending.splice(this.pending.lastIndexOf(group) + 1);
  }

  finish(): Token[] {
    const last = this.unclosed.at(-1);
    if (!last) return this.pending;
    const { span, delimiter } = this.misalignedBraces(last.span.start) ?? last;
    return fail({ ...span, end: span.start + 1 }, messages.unclosedDelimiter({ text: delimiter }));
  }

  /** The first pair of braces on lines that are indented differently: most likely where one was left out. */
  private misalignedBraces(from = 0): Group | undefined {
    const indentations = new Int32Array(this.text.length);
    for (const line of this.text.matchAll(/^([ \t]*).*/gm)) {
      indentations.fill(line[1].length, line.index, line.index + line[0].length);
    }
    return this.closedBraces.find(
      ({ span }) => span.start >= from && indentations[span.start] !== indentations[span.end - 1],
    );
  }
}
