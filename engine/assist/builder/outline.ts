/** A program as it is written, before any attribute or macro is expanded. */
import { USER_FILE, type Span } from '../../base/diagnostic';
import type { Block, Expression, FunctionItem, Item, Pattern } from '../../compiler/syntax/ast';
import { parseInnerAttributed } from '../../compiler/syntax/grammar/attributes';
import { parseItems } from '../../compiler/syntax/grammar/items';
import { parserOver } from '../../compiler/syntax/grammar/rust-parser';
import { tokenize } from '../../compiler/syntax/lexer';
import { NO_EFFECTS } from '../../compiler/syntax/parser';
import { symbolOf, type Token } from '../../compiler/syntax/tokens';
import { Declined, messages } from './messages';

export type MethodCall = Expression & { kind: 'methodCall' };

/** A statement of `main`'s own block, or its tail. */
export interface Step {
  span: Span;
  expression: Expression | null;
}

/** Those that are looked for. A block has no `kind`. */
type Node = Expression | Pattern | (Block & { kind?: undefined });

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

/** Every object in a syntax tree, outermost first. A function's body is behind a call. */
function* nodesIn(node: unknown): Generator<Node> {
  if (typeof node === 'function') yield* nodesIn(node());
  if (typeof node !== 'object' || node === null) return;
  yield node as Node;
  for (const child of Object.values(node)) yield* nodesIn(child);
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
  private readonly nodes: Node[];

  /** The source must be free of errors. */
  constructor(readonly source: string) {
    const tokens = tokenize(source, USER_FILE, [])!;
    const options = { effects: NO_EFFECTS, diagnostics: [], lazyBodies: false, expansion: null };
    const parser = parserOver(tokens, { file: USER_FILE, start: 0, end: source.length }, options);
    this.items = parseInnerAttributed(parser, () => parseItems(parser)) ?? [];
    this.words = wordsOf(tokens);
    this.nodes = [...nodesIn(this.items)];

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
    return this.nodes.filter(
      (node): node is MethodCall => node.kind === 'methodCall' && node.method.name === method,
    );
  }

  /** Where a pattern first binds the name within a span, or Infinity. */
  firstBinding(name: string, within: Span): number {
    const bindings = this.nodes.filter(
      (node) => node.kind === 'binding' && node.name.name === name && contains(within, node.span),
    );
    return Math.min(...bindings.map(({ span }) => span.start));
  }

  /** The name that a plain `let` gives to the value around a span, and as far as it keeps that meaning. */
  variableAround(span: Span): { name: string; scope: Span } | undefined {
    const block = this.nodes.findLast(
      (node): node is Block => 'statements' in node && contains(node.span, span),
    );
    const statement = block?.statements.find((candidate) => contains(candidate.span, span));
    if (statement?.kind !== 'let' || statement.pattern.kind !== 'binding' || statement.pattern.mutable)
      return undefined;
    const { name } = statement.pattern.name;
    const rest = { ...block!.span, start: statement.span.end };
    return { name, scope: { ...rest, end: Math.min(rest.end, this.firstBinding(name, rest)) } };
  }

  stepAround(span: Span): Step | undefined {
    return this.steps.find((step) => contains(step.span, span));
  }
}
