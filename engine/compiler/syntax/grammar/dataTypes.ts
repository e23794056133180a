import type { Attribute, EnumItem, Field, Fields, Identifier, ItemHeader, StructItem, Variant } from '../ast';
import type { Parser } from '../parser';
import { parseAttributed } from './attributes';
import { parseGenerics, parseWhereClause } from './generics';
import { parseVisibility } from './imports';
import { error } from '../errors';
import { messages } from '../messages';

export function parseStruct(parser: Parser, header: ItemHeader, kind: StructItem['kind']): StructItem {
  const name = parser.name();
  const generics = parseGenerics(parser);
  parseWhereClause(parser, generics);
  const fields = parseFields(parser);
  if (fields.shape !== 'named') {
    parseWhereClause(parser, generics);
    parser.expectTerminator(';');
  }
  return { kind, name, generics, ...fields, ...header };
}

export function parseEnum(parser: Parser, header: ItemHeader): EnumItem {
  const name = parser.name();
  const generics = parseGenerics(parser);
  parseWhereClause(parser, generics);
  const variants = parser.list('{', () =>
    parseAttributed(parser, (attributes) => parseVariant(parser, attributes)),
  );
  return { kind: 'enum', name, generics, variants, ...header };
}

function parseVariant(parser: Parser, attributes: Attribute[]): Variant {
  const { span } = parser;
  if (parseVisibility(parser) !== 'private') parser.reportIfKept(error(span, messages.publicVariant()));
  const name = parser.name();
  const fields = parseFields(parser);
  const discriminant = parser.eat('=') ? parser.expression() : null;
  return { attributes, name, ...fields, discriminant, span: parser.spanFrom(name.span) };
}

function parseFields(parser: Parser): Fields {
  const delimiter = parser.symbol;
  if (delimiter !== '{' && delimiter !== '(') return { shape: 'unit', fields: [] };
  const shape = delimiter === '{' ? 'named' : 'tuple';
  const fields = parser.list(delimiter, () =>
    parseAttributed(parser, (attributes) => parseField(parser, attributes, shape)),
  );
  // Numbered only now, since a `cfg` may have removed some.
  if (shape === 'tuple') fields.forEach((field, index) => (field.name.name = String(index)));
  return { shape, fields };
}

function parseField(parser: Parser, attributes: Attribute[], shape: Fields['shape']): Field {
  const start = parser.span;
  const visibility = parseVisibility(parser);
  let name: Identifier = { name: '', span: start, hygiene: null };
  if (shape === 'named') {
    name = parser.name();
    parser.expect(':');
  }
  return { attributes, visibility, name, type: parser.type(), span: parser.spanFrom(start) };
}
