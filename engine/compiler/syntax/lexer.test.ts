import { describe, expect, it } from 'vitest';
import { tokenize } from './lexer';
import { spell } from './tokens';

function lex(text) {
  const diagnostics = [];
  return { tokens: tokenize(text, 0, diagnostics), diagnostics };
}
const spellings = (text) => lex(text).tokens.map(spell);

describe('literals', () => {
  it.each([
    ['0xFF_u8', { kind: 'integer', value: 255n, suffix: 'u8' }],
    ['0x1f32', { kind: 'integer', value: 0x1f32n, suffix: null }],
    ['0b1010_1010', { kind: 'integer', value: 170n, suffix: null }],
    ['0o17', { kind: 'integer', value: 15n, suffix: null }],
    ['007', { kind: 'integer', value: 7n, suffix: null }],
    ['340282366920938463463374607431768211455', { kind: 'integer', value: 2n ** 128n - 1n, suffix: null }],
    ['1f32', { kind: 'float', digits: '1', suffix: 'f32' }],
    ['1_0.5e-3_f64', { kind: 'float', digits: '10.5e-3', suffix: 'f64' }],
    ['2.', { kind: 'float', digits: '2.', suffix: null }],
    ["'中'", { kind: 'char', codePoint: 0x4e2d }],
    ["'\\''", { kind: 'char', codePoint: 39 }],
    ["'\\u{1F_980}'", { kind: 'char', codePoint: 0x1f980 }],
    ["b'\\xff'", { kind: 'byte', value: 255 }],
    ['"a\\n\\x41\\\\"', { kind: 'string', value: 'a\nA\\' }],
    ['"a\\\n    b"', { kind: 'string', value: 'ab' }],
    ['"a\r\nb\\\r\n c\\r\\n"', { kind: 'string', value: 'a\nbc\r\n' }],
    ['r##"a"#\\n"##', { kind: 'string', value: 'a"#\\n' }],
    ['b"a\\x80"', { kind: 'byteString', bytes: [97, 128] }],
    ['br"\\n"', { kind: 'byteString', bytes: [92, 110] }],
    ['c"é"', { kind: 'cString', bytes: [0xc3, 0xa9] }],
  ])('%j', (text, literal) => {
    expect(lex(text).tokens.map((token) => token.literal)).toEqual([literal]);
  });
});

describe('tokens', () => {
  it.each([
    ['1..2', ['1', '..', '2']],
    ['1.max', ['1', '.', 'max']],
    ["'a: 'b'", ["'a", ':', "'b'"]],
    ['a>>=b<-c', ['a', '>>=', 'b', '<', '-', 'c']],
    ['r#type 变量', ['r#type', '变量']],
    ['a /* x /* 注释 */ y */ b /**/ //// c', ['a', 'b']],
    ['\uFEFF#!/usr/bin/env rust\r\n\ta\r\n/// help\r\n', ['a', '/// help']],
    ['#![no_std]', ['#', '!', '[']],
  ])('%j', (text, expected) => {
    expect(spellings(text)).toEqual(expected);
  });
});

describe('errors', () => {
  it.each([
    ['"abc', 'unterminatedString'],
    ['r#"abc"', 'unterminatedRawString'],
    ['/* /* */', 'unterminatedComment'],
    ["'ab'", 'notOneCharacter'],
    ['"\\q"', 'invalidEscape'],
    ['"\\x80"', 'invalidEscape'],
    ["'\\u{d800}'", 'invalidEscape'],
    ['b"é"', 'nonAsciiByte'],
    ['0b102', 'invalidDigit'],
    ['0x', 'noDigits'],
    ['10em', 'invalidSuffix'],
    ['340282366920938463463374607431768211456', 'integerTooLarge'],
    ['f"x"', 'unknownPrefix'],
    ['(]', 'mismatchedCloser'],
  ])('%j', (text, code) => {
    expect(lex(text).diagnostics.map(({ message }) => message.code)).toEqual([code]);
  });

  it('offers ASCII for each full-width character, and does not blame the brackets', () => {
    expect(lex('f（1，2)；').diagnostics.map(({ fix }) => fix)).toEqual([
      [{ start: 1, end: 2, text: '(' }],
      [{ start: 3, end: 4, text: ',' }],
      [{ start: 6, end: 7, text: ';' }],
    ]);
  });

  it('finds by indentation the brace that was left open', () => {
    const text = 'fn f() {\n    loop {\n        g();\n}\nfn g() {}\n';
    const [{ span, message }] = lex(text).diagnostics;
    expect([message.code, span.start]).toEqual(['unclosedDelimiter', text.indexOf('loop {') + 5]);
  });
});
