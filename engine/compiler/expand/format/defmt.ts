import type { Span } from '../../../base/diagnostic';
import { fail, refuse } from '../../syntax/errors';
import { messages } from '../base/messages';
import { quote } from '../base/quote';
import { DEFMT_HINT_SHIFT, FLAGS, type FormatDialect, type Placeholder } from './template';

const PLACEHOLDER =
  /^(?<position>\d+)?(?:=(?<type>[^:]+))?(?::(?<alternate>#)?(?:0(?<width>\d{1,4}))?(?<hint>\D.*)?)?$/;
/** In the order of their numbers in the flags. */
const HINTS = ['', 'x', 'X', 'b', 'o', 'a', '?', 'us', 'ms', 'tus', 'tms', 'ts'];
const UNSUPPORTED_HINTS = ['iso8601ms', 'iso8601s', 'cbor'];
export const DEFMT_PRIMITIVE = /^([iu](8|16|32|64|128|size)|f32|f64|bool|char)$/;
const OTHER_TYPE = /^(\?|i?str|\[(u8|\?)(; *\d+)?\])$/;
const BITFIELD = /^(\d+)\.\.(\d+)$/;

/** defmt takes unsized arguments such as `buffer[..n]`, which a second borrow makes thin. */
export const defmtFormat: FormatDialect = { parsePlaceholder, borrow: '&&' };

/** Parses such as `{0=u8:#04x}`. */
function parsePlaceholder(text: string, next: () => number, span: Span): Placeholder {
  const parts: Partial<Record<string, string>> =
    PLACEHOLDER.exec(text)?.groups ??
    fail(span, messages.invalidPlaceholder({ text: `{${text}}` }), messages.defmtSyntax());
  const hint = parts.hint ?? '';
  if (UNSUPPORTED_HINTS.includes(hint)) refuse(span, messages.unsupportedHint({ hint }));
  if (!HINTS.includes(hint)) fail(span, messages.unknownHint({ hint }), messages.defmtSyntax());
  return {
    argument: parts.position ? Number(parts.position) : next(),
    valueAndFormatter: formatterFor(parts.type ?? '?', span),
    isDisplay: false,
    fill: ' ',
    flags:
      (parts.alternate ? FLAGS.alternate : 0) |
      (parts.width ? FLAGS.zeroPad : 0) |
      (HINTS.indexOf(hint) << DEFMT_HINT_SHIFT),
    width: parts.width ? { value: Number(parts.width) } : null,
    precision: null,
  };
}

function formatterFor(type: string, span: Span): Placeholder['valueAndFormatter'] {
  if (OTHER_TYPE.test(type)) return (reference, at) => quote(at)`${reference}, ::defmt::export::format`;
  if (DEFMT_PRIMITIVE.test(type)) {
    return (reference, at) =>
      quote(at)`::defmt::export::typed::<${type}>(${reference}), ::defmt::export::format`;
  }
  const [start, end] = BITFIELD.exec(type)?.slice(1).map(Number) ?? [];
  if (!(start < end && end <= 128)) fail(span, messages.invalidTypeSpecifier({ type }));
  return (reference, at) => quote(at)`${reference}, |__value, __formatter|
    ::defmt::export::format(&::defmt::export::bitfield(**__value as u128, ${start}, ${end}), __formatter)`;
}
