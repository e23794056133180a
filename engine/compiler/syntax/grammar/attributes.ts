import type { Attribute } from '../ast';
import { error, fail } from '../errors';
import { messages } from '../messages';
import { NO_EFFECTS, type Parser } from '../parser';
import { isFragment, stringValue } from '../tokens';
import { parsePath } from './paths';

/** Parses outer attributes and then, by `parse`, what they stand on. Gives null if a `cfg` removes it. */
export function parseAttributed<Node>(parser: Parser, parse: (attributes: Attribute[]) => Node): Node | null {
  return parseConfigured(parser, parseOuterAttributes(parser), parse);
}

/** Like `parseAttributed`, for the `#![..]` at the start of a file or a pair of braces. */
export function parseInnerAttributed<Node>(
  parser: Parser,
  parse: (attributes: Attribute[]) => Node,
): Node | null {
  const attributes: Attribute[] = [];
  while (attributeStyle(parser) === 'inner') attributes.push(parseAttribute(parser));
  return parseConfigured(parser, attributes, parse);
}

export function attributeStyle(parser: Parser): 'inner' | 'outer' | null {
  if (parser.token?.kind === 'doc') return parser.token.inner ? 'inner' : 'outer';
  if (!parser.at('#')) return null;
  return parser.peekSymbol() === '!' ? 'inner' : 'outer';
}

/** Parses what stands between the brackets of `#[..]`. */
export function parseMeta(parser: Parser): Attribute {
  if (isFragment(parser.token, 'meta')) return parser.fragment(() => parseMeta(parser));
  if (parser.eat('unsafe')) return { ...parser.delimited('(', () => parseMeta(parser)), unsafe: true };
  const path = parsePath(parser, 'plain');
  const name = path.segments.map((segment) => segment.name).join('::');
  const attribute: Attribute = { name, value: null, arguments: null, span: path.span };
  if (parser.token?.kind === 'group') {
    attribute.arguments = parser.group().tokens;
  } else if (parser.eat('=')) {
    const start = parser.index;
    parser.expression();
    attribute.value = stringValue(parser.tokensFrom(start));
  }
  attribute.span = parser.spanFrom(path.span);
  return attribute;
}

function parseOuterAttributes(parser: Parser): Attribute[] {
  const attributes: Attribute[] = [];
  for (let style = attributeStyle(parser); style; style = attributeStyle(parser)) {
    const attribute = parseAttribute(parser);
    if (style === 'outer') attributes.push(attribute);
    else
      parser.report(
        error(
          attribute.span,
          messages.misplacedInnerAttribute({}, attribute.name === 'doc' ? 'E0753' : undefined),
          messages.misplacedInnerAttributeHelp(),
        ),
      );
  }
  const last = attributes.at(-1);
  if (last?.name === 'doc' && parser.atEnd())
    fail(last.span, messages.danglingDocComment(), messages.ordinaryComment());
  return attributes;
}

function parseAttribute(parser: Parser): Attribute {
  const { token, span } = parser;
  parser.advance();
  if (token?.kind === 'doc') return { name: 'doc', value: token.text, arguments: null, span };
  parser.eat('!');
  return { ...parser.delimited('[', () => parseMeta(parser)), span: parser.spanFrom(span) };
}

function parseConfigured<Node>(
  parser: Parser,
  written: Attribute[],
  parse: (attributes: Attribute[]) => Node,
): Node | null {
  const { options } = parser;
  const attributes = written.length > 0 ? options.effects.configure(written) : written;
  if (attributes) {
    const node = parse(attributes);
    if (attributes.length > 0 && !options.lazyBodies)
      options.effects.read(
        attributes,
        options.expansion ? null : parser.spanFrom(written[0].span),
        options.diagnostics,
      );
    return node;
  }
  parser.options = { ...options, effects: NO_EFFECTS };
  try {
    parse(written);
    return null;
  } finally {
    parser.options = options;
  }
}
