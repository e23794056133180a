import type { Span } from '../../../base/diagnostic';
import type { Expression, MacroCall } from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { parseExpression } from '../../syntax/grammar/expressions';
import type { Parser } from '../../syntax/parser';
import { unwrapFragments, type LiteralToken, type Token } from '../../syntax/tokens';
import type { BuiltinContext } from '../builtins';
import { messages } from '../base/messages';
import { nameTokens, parseTokens, quote, stringTokens, withCommas } from '../base/quote';
import { stringify } from '../base/stringify';
import {
  parseTemplate,
  type Count,
  type Placeholder,
  type FormatDialect,
  type Selector,
  type Template,
} from './template';

interface Argument {
  name: string | null;
  tokens: Token[];
  span: Span;
}

/** Paid before a placeholder's tokens are written, so that a vast format string is refused at once. */
const PLACEHOLDER_COST = 30;

/** Expands `format_args!` or its defmt twin. Gives null if a macro that makes the format string failed. */
export function expandFormatArguments(
  call: MacroCall,
  dialect: FormatDialect,
  { expandFully, budget }: BuiltinContext,
): Token[] | null {
  const { span, input } = call;
  if (input.tokens.length === 0) fail(span, messages.missingFormatString());
  const [first, ...written] = parseTokens(
    input.tokens,
    span,
    (parser) => parser.commaSeparated(() => parseArgument(parser)),
    { expansion: call },
  );
  const format = expandFully(first.expression);
  if (format.kind === 'error') return null;
  if (format.kind !== 'literal' || format.literal.kind !== 'string') {
    fail(first.span, messages.formatStringNotLiteral(), messages.formatStringNotLiteralHelp());
  }
  const template = parseTemplate(format.literal.value, dialect, first.span);
  budget.spend(template.placeholders.length * PLACEHOLDER_COST, call.origin);
  const list = new ArgumentList(written, first);
  list.requireAllUsed(new Set(list.usedBy(template.placeholders)));
  const { pieces, placeholders } = inlineLiterals(
    template,
    (selector) => written.at(list.indexOf(selector))?.expression,
  );
  const uses = list.usedBy(placeholders);

  const texts = pieces.map((piece) => stringTokens(piece, span));
  if (placeholders.length === 0) return quote(span)`::core::fmt::Arguments::from_str(${texts[0]})`;
  return quote(
    span,
  )`::core::fmt::Arguments::new(&${writeArray(placeholders, list, uses, dialect, span)}, &[${withCommas(texts, span)}])`;
}

/** As rustc does, makes a literal under a bare `{}` part of the text, which a writer then takes or refuses whole. */
function inlineLiterals(
  { pieces, placeholders }: Template,
  expressionOf: (selector: Selector) => Expression | undefined,
): Template {
  const inlined: Template = { pieces: [pieces[0]], placeholders: [] };
  placeholders.forEach((placeholder, index) => {
    const { isDisplay, flags, width, precision, argument } = placeholder;
    const text =
      isDisplay && flags === 0 && !width && !precision ? literalText(expressionOf(argument)) : null;
    if (text === null) {
      inlined.placeholders.push(placeholder);
      inlined.pieces.push(pieces[index + 1]);
    } else {
      inlined.pieces[inlined.pieces.length - 1] += text + pieces[index + 1];
    }
  });
  return inlined;
}

/** An integer that may not fit its type is left for the type checker. */
function literalText(expression: Expression | undefined): string | null {
  if (expression?.kind !== 'literal') return null;
  const { literal } = expression;
  if (literal.kind === 'string') return literal.value;
  return literal.kind === 'integer' && !literal.suffix && literal.value < 2n ** 31n
    ? String(literal.value)
    : null;
}

function parseArgument(parser: Parser): Argument & { expression: Expression } {
  const name = parser.token?.kind === 'identifier' && parser.peekSymbol() === '=' ? parser.word().name : null;
  if (name) parser.advance();
  const start = parser.index;
  const expression = parseExpression(parser);
  const { span } = expression;
  return {
    name,
    expression,
    span,
    tokens: [{ kind: 'fragment', fragment: 'expr', tokens: parser.tokensFrom(start), span }],
  };
}

function selectorsOf({ argument, width, precision }: Placeholder): Selector[] {
  return [
    argument,
    ...[width, precision].flatMap((count) => (count && 'argument' in count ? count.argument : [])),
  ];
}

/** The arguments that were written, and after them the variables that the format string captures. */
class ArgumentList {
  readonly all: Argument[];
  private readonly byName = new Map<string, number>();
  private captureSpans?: Map<string, Span>;

  constructor(
    private readonly written: Argument[],
    private readonly format: Argument,
  ) {
    this.all = [...written];
    written.forEach(({ name, span }, index) => {
      if (name === null && this.byName.size > 0) fail(span, messages.positionalAfterNamed());
      if (name !== null) this.byName.set(name, index);
    });
  }

  indexOf(selector: Selector): number {
    if (typeof selector === 'string') return this.byName.get(selector) ?? this.capture(selector);
    if (selector < this.written.length) return selector;
    return fail(
      this.format.span,
      messages.missingFormatArgument({ needed: selector + 1, given: this.written.length }),
    );
  }

  usedBy(placeholders: Placeholder[]): number[] {
    return placeholders.flatMap(selectorsOf).map((selector) => this.indexOf(selector));
  }

  requireAllUsed(used: Set<number>): void {
    const unused = this.written.find((_, index) => !used.has(index));
    if (unused) fail(unused.span, messages.unusedFormatArgument(), messages.unusedFormatArgumentHelp());
  }

  private capture(name: string): number {
    const [literal] = unwrapFragments(this.format.tokens);
    if (literal.kind !== 'literal') fail(this.format.span, messages.noArgumentNamed({ name }));
    this.captureSpans ??= findCaptures(literal);
    const span = this.captureSpans.get(name) ?? literal.span;
    this.byName.set(name, this.all.length);
    return this.all.push({ name, span, tokens: nameTokens({ name, span, hygiene: literal.hygiene }) }) - 1;
  }
}

/** Where each `{name}` stands, unless a macro has moved the string away from its text. */
function findCaptures({ text, span }: LiteralToken): Map<string, Span> {
  const captures = text.length === span.end - span.start ? text.matchAll(/(?<=\{)\p{XID_Continue}+/gu) : [];
  return new Map(
    Array.from(captures, ({ 0: name, index }) => [
      name,
      { ...span, start: span.start + index, end: span.start + index + name.length },
    ]),
  );
}

/** Writes the array of `Argument`s so that each expression is evaluated once, in order, and by reference. */
function writeArray(
  placeholders: Placeholder[],
  list: ArgumentList,
  uses: number[],
  { borrow }: FormatDialect,
  span: Span,
): Token[] {
  // Across an await, rustc's expansion keeps one reference to each earlier argument, and no more.
  const awaits = list.all.slice(1).some(({ tokens }) => /\bawait\b/.test(stringify(tokens)));
  const [inner, outer] = awaits ? ['&', borrow.slice(1)] : [borrow, ''];
  const borrows = list.all.map((argument) => quote(argument.span)`${inner}${argument.tokens}`);
  const isInOrder = !awaits && uses.every((use, index) => use === index);
  const elements = placeholders.map((placeholder) => {
    const at = list.all[list.indexOf(placeholder.argument)].span;
    return writeArgument(placeholder, at, (selector) => {
      const index = list.indexOf(selector);
      return isInOrder ? borrows[index] : quote(at)`${outer}__arguments.${index}`;
    });
  });
  const array = quote(span)`[${withCommas(elements, span)}]`;
  if (isInOrder) return array;
  return quote(span)`match ${outer}(${withCommas(borrows, span)}) { __arguments => ${array} }`;
}

function writeArgument(
  placeholder: Placeholder,
  span: Span,
  reference: (selector: Selector) => Token[],
): Token[] {
  const { argument, fill, flags, width, precision } = placeholder;
  const plain = quote(
    span,
  )`::core::fmt::Argument::new(${placeholder.valueAndFormatter(reference(argument), span)})`;
  if (flags === 0 && !width && !precision) return plain;

  function writeCount(count: Count | null): Token[] {
    if (!count) return quote(span)`::core::option::Option::None`;
    const value =
      'value' in count
        ? count.value
        : quote(span)`*::core::convert::identity::<&usize>(${reference(count.argument)})`;
    return quote(span)`::core::option::Option::Some(${value})`;
  }
  const fillLiteral = `'\\u{${fill.codePointAt(0)!.toString(16)}}'`;
  return quote(span)`${plain}.with(${fillLiteral}, ${flags}, ${writeCount(width)}, ${writeCount(precision)})`;
}
