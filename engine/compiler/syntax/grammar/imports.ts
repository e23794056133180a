import type { ExternCrateItem, Identifier, Import, ItemHeader, UseItem, Visibility } from '../ast';
import { error, refuse } from '../errors';
import { MAX_IMPORT_SEGMENTS } from '../limits';
import { messages } from '../messages';
import type { Parser } from '../parser';
import { isFragment, isPathSegment, symbolOf } from '../tokens';
import { parsePath } from './paths';

const RESTRICTED_VISIBILITIES = new Map<string, Visibility>([
  ['self', 'private'],
  ['super', 'super'],
  ['crate', 'crate'],
]);

export function parseVisibility(parser: Parser): Visibility {
  if (isFragment(parser.token, 'vis')) return parser.fragment(() => parseVisibility(parser));
  if (!parser.eat('pub')) return 'private';
  const { token } = parser;
  if (token?.kind !== 'group' || token.delimiter !== '(') return 'public';
  // In a tuple struct, `pub (crate::A, B)` is a public field of a tuple type.
  const keyword = symbolOf(token.tokens[0]);
  if (keyword === 'in')
    return parser.delimited('(', () => {
      parser.advance();
      return parsePath(parser, 'plain');
    });
  const restricted = RESTRICTED_VISIBILITIES.get(keyword);
  if (!restricted || token.tokens.length > 1) return 'public';
  parser.advance();
  return restricted;
}

export function parseUse(parser: Parser, header: ItemHeader): UseItem {
  const imports = parseUseTree(parser, false, []);
  parser.expectTerminator(';');
  return { kind: 'use', imports, ...header };
}

export function parseExternCrate(parser: Parser, header: ItemHeader): ExternCrateItem {
  const crate = parser.at('self') ? parser.word() : parser.name();
  const binding = parser.eat('as') ? parseNameOrUnderscore(parser) : crate;
  parser.expectTerminator(';');
  return { kind: 'externCrate', crate, binding, ...header };
}

export function parseNameOrUnderscore(parser: Parser): Identifier {
  return parser.at('_') ? parser.word() : parser.name();
}

function parseUseTree(parser: Parser, globalPrefix: boolean, prefix: Identifier[]): Import[] {
  const start = parser.span;
  let global = (prefix.length === 0 && parser.eat('::')) || globalPrefix;
  const segments = [...prefix];
  do {
    if (parser.eat('*')) return [{ global, segments, binding: null, span: parser.spanFrom(start) }];
    if (parser.at('{')) return parser.list('{', () => parseUseTree(parser, global, segments)).flat();
    if (isFragment(parser.token, 'path', 'ty')) {
      const path = parser.fragment(() => parsePath(parser, 'plain'));
      global ||= path.global;
      segments.push(...path.segments);
    } else {
      segments.push(
        isPathSegment(parser.token) ? parser.word() : parser.unexpected(messages.expectedIdentifier),
      );
    }
    if (segments.length > MAX_IMPORT_SEGMENTS)
      refuse(parser.previous, messages.nestedTooDeeply({ limit: MAX_IMPORT_SEGMENTS }));
  } while (parser.eat('::'));
  if (segments.length > 1 && segments.at(-1)!.name === 'self') {
    if (segments.length > prefix.length + 1)
      parser.reportIfKept(error(parser.previous, messages.selfOutsideBraces()));
    segments.pop();
  }
  const binding = parser.eat('as') ? parseNameOrUnderscore(parser) : segments.at(-1)!;
  return [{ global, segments, binding, span: parser.spanFrom(start) }];
}
