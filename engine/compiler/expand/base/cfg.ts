import type { Span } from '../../../base/diagnostic';
import type { Attribute } from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { parseMeta } from '../../syntax/grammar/attributes';
import { parseExpression } from '../../syntax/grammar/expressions';
import type { Parser } from '../../syntax/parser';
import { isFragment, type Token } from '../../syntax/tokens';
import { messages } from './messages';
import { parseTokens } from './quote';

/** The options that are set, each written without spaces: `debug_assertions`, `feature="defmt"`. */
export type Cfg = ReadonlySet<string>;

/** Unfolds each `cfg_attr`. Gives null if a `cfg` does not hold. */
export function configure(attributes: Attribute[], cfg: Cfg): Attribute[] | null {
  const unfolded = attributes.flatMap((attribute) => unfold(attribute, cfg));
  const isOn = unfolded.every(
    ({ name, arguments: tokens, span }) => name !== 'cfg' || cfgHolds(tokens ?? [], span, cfg),
  );
  return isOn ? unfolded : null;
}

/** Evaluates what stands in the parentheses of `cfg(..)`. */
export function cfgHolds(tokens: Token[], span: Span, cfg: Cfg): boolean {
  const results = evaluateList(tokens, span, cfg);
  return results.length === 1 ? results[0] : fail(span, messages.malformedCfg());
}

/** The right side of the first arm of a `cfg_select!` that holds, without its braces. */
export function selectByCfg(tokens: Token[], span: Span, cfg: Cfg): Token[] {
  const chosen = parseTokens(tokens, span, (parser) => {
    const holding: Token[][] = [];
    while (!parser.atEnd()) {
      const holds = parser.eat('_') || evaluate(parser, cfg);
      parser.expect('=>');
      const start = parser.index;
      const braced = parser.at('{') ? parser.group().tokens : void parseExpression(parser);
      if (holds) holding.push(braced ?? parser.tokensFrom(start));
      parser.eat(',');
    }
    return holding.at(0);
  });
  return chosen ?? fail(span, messages.noCfgHolds());
}

function unfold(attribute: Attribute, cfg: Cfg): Attribute[] {
  if (attribute.name !== 'cfg_attr') return [attribute];
  return parseTokens(attribute.arguments ?? [], attribute.span, (parser) => {
    const holds = evaluate(parser, cfg);
    parser.expect(',');
    const conditional = parser.commaSeparated(() => parseMeta(parser));
    return holds ? conditional.flatMap((inner) => unfold(inner, cfg)) : [];
  });
}

function evaluateList(tokens: Token[], span: Span, cfg: Cfg): boolean[] {
  return parseTokens(tokens, span, (parser) => parser.commaSeparated(() => evaluate(parser, cfg)));
}

function evaluate(parser: Parser, cfg: Cfg): boolean {
  if (isFragment(parser.token, 'meta')) return parser.fragment(() => evaluate(parser, cfg));
  if (parser.eat('true')) return true;
  if (parser.eat('false')) return false;
  const { name, value, arguments: tokens, span } = parseMeta(parser);
  if (!tokens) return cfg.has(value === null ? name : `${name}="${value}"`);
  if (name === 'not') return !cfgHolds(tokens, span, cfg);
  if (name === 'all') return evaluateList(tokens, span, cfg).every(Boolean);
  if (name === 'any') return evaluateList(tokens, span, cfg).some(Boolean);
  return fail(span, messages.malformedCfg({}, 'E0537'));
}
