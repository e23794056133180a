import type { Span } from '../../base/diagnostic';
import type { Literal } from './ast';
import { fail } from './errors';
import { messages } from './messages';

const INTEGER_SUFFIX = /^[iu](8|16|32|64|128|size)$/;
const FLOAT_SUFFIX = /^f(32|64)$/;
const BASES = new Map([
  ['0x', 16],
  ['0o', 8],
  ['0b', 2],
]);
const SIMPLE_ESCAPES = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', '0': '\0', '\\': '\\', "'": "'", '"': '"' }),
);
const ESCAPE_OR_TEXT = /\\(?:x([\da-fA-F]{2})|u\{((?:[\da-fA-F]_*){1,6})\}|(\n[ \t\n\r]*)|(.?))|[^\\]+/gsu;

/** The letter before a quote: `b` for bytes, `c` for a C string. */
export type QuotePrefix = '' | 'b' | 'c';

export function numberLiteral(written: string, suffix: string | null, span: Span): Literal {
  const digits = written.replaceAll('_', '');
  const base = BASES.get(digits.slice(0, 2)) ?? 10;
  const isFloat = base === 10 && (/[.eE]/.test(digits) || FLOAT_SUFFIX.test(suffix ?? ''));
  if (suffix && !(isFloat ? FLOAT_SUFFIX : INTEGER_SUFFIX).test(suffix)) {
    // Such a letter would start an exponent.
    if (/^[eE]/.test(suffix) && !/[eE]/.test(digits)) fail(span, messages.invalidSuffix({ suffix }));
    return { kind: 'suffixed', suffix };
  }
  if (isFloat) return { kind: 'float', digits, suffix };

  if (base !== 10 && digits.length === 2) fail(span, messages.noDigits());
  if (base < 10 && [...digits.slice(2)].some((digit) => Number(digit) >= base)) {
    fail(span, messages.invalidDigit({ base }));
  }
  const value = BigInt(digits);
  if (value >> 128n) fail(span, messages.integerTooLarge());
  return { kind: 'integer', value, suffix };
}

export function stringLiteral(contents: string, prefix: QuotePrefix, raw: boolean, span: Span): Literal {
  const text = contents.replaceAll('\r\n', '\n');
  if (prefix === 'b') requireAscii(text, span);
  const parts = raw || !text.includes('\\') ? [text] : unescape(text, prefix, span);
  if (prefix === '') return { kind: 'string', value: parts.join('') };

  const bytes = parts.flatMap((part) =>
    typeof part === 'number' ? part : [...new TextEncoder().encode(part)],
  );
  if (prefix === 'b') return { kind: 'byteString', bytes };
  if (bytes.includes(0)) fail(span, messages.nullInCString());
  return { kind: 'cString', bytes };
}

export function characterLiteral(contents: string, prefix: '' | 'b', span: Span): Literal {
  if (prefix === 'b') requireAscii(contents, span);
  const codes = unescape(contents, prefix, span).flatMap((part) =>
    typeof part === 'number' ? part : Array.from(part, (character) => character.codePointAt(0)!),
  );
  if (codes.length !== 1) fail(span, messages.notOneCharacter(), messages.useDoubleQuotes());
  return prefix === 'b' ? { kind: 'byte', value: codes[0] } : { kind: 'char', codePoint: codes[0] };
}

function requireAscii(text: string, span: Span): void {
  if (/\P{ASCII}/u.test(text)) fail(span, messages.nonAsciiByte());
}

/** Gives stretches of text, and as numbers the bytes above 0x7f, which are not text. */
function unescape(text: string, prefix: QuotePrefix, span: Span): (string | number)[] {
  return Array.from(text.matchAll(ESCAPE_OR_TEXT), ([whole, hex, unicode, lineBreak, simple]) => {
    if (whole[0] !== '\\') return whole;
    if (lineBreak) return '';
    if (hex) {
      const byte = parseInt(hex, 16);
      if (byte < 0x80) return String.fromCharCode(byte);
      if (prefix !== '') return byte;
    }
    if (unicode && prefix !== 'b') {
      const code = parseInt(unicode.replaceAll('_', ''), 16);
      if (code < 0xd800 || (code > 0xdfff && code <= 0x10ffff)) return String.fromCodePoint(code);
    }
    return SIMPLE_ESCAPES.get(simple) ?? fail(span, messages.invalidEscape({ text: whole }));
  });
}
