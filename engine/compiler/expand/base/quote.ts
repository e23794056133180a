import { Refusal, type Diagnostic, type Span } from '../../../base/diagnostic';
import type { FunctionItem, Identifier, MacroCall } from '../../syntax/ast';
import { parseFunction } from '../../syntax/grammar/functions';
import { parserOver } from '../../syntax/grammar/rust-parser';
import { tokenize } from '../../syntax/lexer';
import { NO_EFFECTS, type Parser, type AttributeEffects } from '../../syntax/parser';
import { symbolOf, type Token } from '../../syntax/tokens';

/**
 * Makes tokens from a template, as in ``quote(span)`&${operand}` ``. Strings and numbers are spliced in as
 * source text, which gets `span`; tokens keep their own spans.
 */
export function quote(
  span: Span,
): (template: TemplateStringsArray, ...values: (string | number | Token[])[]) => Token[] {
  return (template, ...values) => {
    const holes: Token[][] = [];
    const spliced = values.map((value) => {
      if (!Array.isArray(value)) return value;
      holes.push(value);
      return ' ~ ';
    });
    const diagnostics: Diagnostic[] = [];
    const tokens = tokenize(String.raw({ raw: template }, ...spliced), span.file, diagnostics);
    if (!tokens) throw new Refusal({ ...diagnostics[0], span });

    let nextHole = 0;
    const fill = (written: Token[]): Token[] =>
      written.flatMap((token) => {
        if (symbolOf(token) === '~') return holes[nextHole++];
        token.span = span;
        if (token.kind === 'group') token.tokens = fill(token.tokens);
        return token;
      });
    return fill(tokens);
  };
}

export function stringTokens(value: string, span: Span): Token[] {
  return [
    { kind: 'literal', literal: { kind: 'string', value }, text: JSON.stringify(value), hygiene: null, span },
  ];
}

export function nameTokens({ name, span, hygiene }: Identifier): Token[] {
  return [{ kind: 'identifier', name, span, hygiene, raw: name !== 'self' }];
}

/** Puts a comma after each element. */
export function withCommas(elements: Token[][], span: Span): Token[] {
  return elements.flatMap((element): Token[] => [...element, { kind: 'punctuation', text: ',', span }]);
}

/** Parses all of `tokens`, and throws the first error. */
export function parseTokens<Node>(
  tokens: Token[],
  span: Span,
  parse: (parser: Parser) => Node,
  {
    effects = NO_EFFECTS,
    expansion = null,
  }: { effects?: AttributeEffects; expansion?: MacroCall | null } = {},
): Node {
  const diagnostics: Diagnostic[] = [];
  const parser = parserOver(tokens, span, { effects, diagnostics, lazyBodies: false, expansion });
  const node = parse(parser);
  if (diagnostics.length > 0) throw new Refusal(diagnostics[0]);
  parser.expectEnd();
  return node;
}

export function generateFunction(tokens: Token[], span: Span, effects?: AttributeEffects): FunctionItem {
  const header = { attributes: [], visibility: 'private' as const, span };
  return {
    ...parseTokens(tokens, span, (parser) => parseFunction(parser, header), { effects }),
    generated: true,
  };
}
