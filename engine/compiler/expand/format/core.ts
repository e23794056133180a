import type { Span } from '../../../base/diagnostic';
import { fail } from '../../syntax/errors';
import { messages } from '../base/messages';
import { quote } from '../base/quote';
import {
  ALIGNMENT_SHIFT,
  FLAGS,
  type Count,
  type FormatDialect,
  type Placeholder,
  type Selector,
} from './template';

const SELECTOR = String.raw`(?:\d+|[\p{XID_Start}_]\p{XID_Continue}*)`;
const COUNT = String.raw`(?:${SELECTOR}\$|\d+)`;
const PLACEHOLDER = new RegExp(
  String.raw`^(?<argument>${SELECTOR})?\s*(?::(?:(?<fill>.)?(?<align>[<^>]))?(?<sign>[+-])?(?<alternate>#)?` +
    String.raw`(?<zero>0(?!\$))?(?<width>${COUNT})?(?:\.(?<precision>\*|${COUNT}))?(?<type>[xX]?\?|[a-zA-Z]*))?$`,
  'su',
);
const TRAITS = new Map(
  Object.entries({
    '': 'Display',
    '?': 'Debug',
    'x?': 'Debug',
    'X?': 'Debug',
    x: 'LowerHex',
    X: 'UpperHex',
    b: 'Binary',
    o: 'Octal',
    e: 'LowerExp',
    E: 'UpperExp',
    p: 'Pointer',
  }),
);
const MAX_COUNT = 0xffff;

export const coreFormat: FormatDialect = { parsePlaceholder, borrow: '&' };

/** Parses such as `{name:>8.2?}`. */
function parsePlaceholder(text: string, next: () => number, span: Span): Placeholder {
  const parts: Partial<Record<string, string>> =
    PLACEHOLDER.exec(text.trim())?.groups ?? fail(span, messages.invalidPlaceholder({ text: `{${text}}` }));
  const type = parts.type ?? '';
  const trait = TRAITS.get(type) ?? fail(span, messages.unknownFormatTrait({ name: type }));
  // `.*` takes its position before the value does.
  const precision = parts.precision === '*' ? { argument: next() } : parseCount(parts.precision, span);
  return {
    argument: parts.argument ? parseSelector(parts.argument) : next(),
    valueAndFormatter: (reference, at) => quote(at)`${reference}, ::core::fmt::${trait}::fmt`,
    isDisplay: trait === 'Display',
    fill: parts.fill ?? ' ',
    flags:
      (parts.sign === '+' ? FLAGS.plus : 0) |
      (parts.sign === '-' ? FLAGS.minus : 0) |
      (parts.alternate ? FLAGS.alternate : 0) |
      (parts.zero ? FLAGS.zeroPad : 0) |
      (type === 'x?' ? FLAGS.debugLowerHex : 0) |
      (type === 'X?' ? FLAGS.debugUpperHex : 0) |
      ([undefined, '<', '^', '>'].indexOf(parts.align) << ALIGNMENT_SHIFT),
    width: parseCount(parts.width, span),
    precision,
  };
}

function parseSelector(text: string): Selector {
  return /^\d/.test(text) ? Number(text) : text;
}

function parseCount(text: string | undefined, span: Span): Count | null {
  if (!text) return null;
  if (text.endsWith('$')) return { argument: parseSelector(text.slice(0, -1)) };
  return Number(text) <= MAX_COUNT ? { value: Number(text) } : fail(span, messages.countTooLarge({ text }));
}
