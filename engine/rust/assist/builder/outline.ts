/** A program as it is written, before any attribute or macro is expanded. */
import { USER_FILE, type Span } from '../../../text/diagnostic';
import type { Block, Expression, FunctionItem, Item } from '../../syntax/ast';
import { parseInnerAttributed } from '../../syntax/grammar/attributes';
import { parseItems } from '../../syntax/grammar/items';
import { tokenize } from '../../syntax/lexer';
import { NO_EFFECTS, Parser } from '../../syntax/parser';
import { symbolOf, type Token } from '../../syntax/tokens';
import { Declined, messages } from './messages';

export type MethodCall = Expression & { kind: 'methodCall' };

/** A statement of `main`'s own block, or its tail. */
export interface Step {
  span: Span;
  expression: Expression | null;
}

interface Word {
  name: string;
  span: Span;
  isCalled: boolean;
  /** The token before it, as `symbolOf` gives it. */
  after: string;
}

function wordsOf(tokens: Token[]): Word[] {
  return tokens.flatMap((token, index): Word[] => {
    if (token.kind === 'group') return wordsOf(token.tokens);
    if (token.kind !== 'identifier') return [];
    const [after, before] = [symbolOf(tokens[index - 1]), symbolOf(tokens[index + 1])];
    return [{ name: token.name, span: token.span, isCalled: before === '(', after }];
  });
}

function methodCallsIn(node: unknown): MethodCall[] {
  if (typeof node === 'function') return methodCallsIn(node());
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap(methodCallsIn);
  return 'kind' in node && node.kind === 'methodCall' ? [node as MethodCall, ...inner] : inner;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export class Outline {
  readonly items: Item[];
  readonly main: FunctionItem;
  readonly body: Block;
  readonly steps: Step[];
  private readonly words: Word[];
  private readonly methodCalls: MethodCall[];

  /** The source must be free of errors. */
  constructor(readonly source: string) {
    const tokens = tokenize(source, USER_FILE, [])!;
    const options = { effects: NO_EFFECTS, diagnostics: [], lazyBodies: false, expansion: null };
    const parser = Parser.over(tokens, { file: USER_FILE, start: 0, end: source.length }, options);
    this.items = parseInnerAttributed(parser, () => parseItems(parser)) ?? [];
    this.words = wordsOf(tokens);
    this.methodCalls = methodCallsIn(this.items);

    const mains = this.items.filter(({ attributes }) =>
      attributes.some(({ name }) => /(^|::)(main|entry)$/.test(name)),
    );
    if (mains.length !== 1 || mains[0].kind !== 'function') throw new Declined(messages.noMain());
    this.main = mains[0];
    this.body = this.main.body!();
    const { statements, tail } = this.body;
    this.steps = [
      ...statements.map((statement) => ({
        span: statement.span,
        expression: statement.kind === 'expression' ? statement.expression : null,
      })),
      ...(tail ? [{ span: tail.span, expression: tail }] : []),
    ];
  }

  textOf({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** The identifiers and keywords in a part of the program, also those inside macro calls. */
  wordsIn(span?: Span): Word[] {
    return span ? this.words.filter((word) => contains(span, word.span)) : this.words;
  }

  mentions(names: string[], span?: Span): boolean {
    return this.wordsIn(span).some(({ name }) => names.includes(name));
  }

  callsOf(method: string): MethodCall[] {
    return this.methodCalls.filter((call) => call.method.name === method);
  }

  stepAround(span: Span): Step | undefined {
    return this.steps.find((step) => contains(step.span, span));
  }
}
