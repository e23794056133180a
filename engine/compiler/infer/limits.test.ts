import { expect, test } from 'vitest';
import { codesOf } from './check.testing';

function lines(count, line) {
  return Array.from({ length: count }, (_, index) => line(index, index + 1)).join('\n');
}

test.each([
  ['aliases of each other', 'cycle', 'type A = B; type B = A;'],
  ['constants of each other', 'constantCycle', 'const A: usize = B; const B: usize = A; fn f(_: [u8; A]) {}'],
  ['supertraits of each other', 'cycle', 'trait A: B {} trait B: A {}'],
  ['imports of each other', 'missingCrate', 'use a as b; use b as a;'],
  [
    'an impl that needs a larger type',
    'tooComplex',
    'trait T {} impl<X> T for X where (X,): T {} fn f<X: T>() {} fn g() { f::<u8>() }',
  ],
  [
    'an associated type that is itself',
    'tooComplex',
    'trait T { type A; } impl T for u8 { type A = <u8 as T>::A; } fn f(_: <u8 as T>::A) {}',
  ],
  [
    'a `Deref` to itself',
    'noField',
    'struct S; impl core::ops::Deref for S { type Target = S; fn deref(&self) -> &S { self } } fn f() { S.x; }',
  ],
  ['a struct that grows without end', 'infiniteSize', 'struct S<T>(T, Option<S<(T, T)>>);'],
  ['a value that doubles', 'tooComplex', `fn f() { let a = 1; ${lines(60, () => 'let a = (a, a);')} }`],
  [
    'an alias that doubles',
    'tooComplex',
    `type A0<T> = (T, T); ${lines(40, (n, next) => `type A${next}<T> = A${n}<A${n}<T>>;`)}`,
  ],
  [
    'supertraits that double',
    'tooComplex',
    `${lines(40, (n, next) => `trait T${n}<X>: T${next}<(X,)> + T${next}<[X; 1]> {}`)} trait T40<X> {} fn f<X: T0<u8>>() {}`,
  ],
  [
    'a very long chain of aliases',
    'tooComplex',
    `${lines(5000, (n, next) => `type A${n} = A${next};`)} type A5000 = u8;`,
  ],
  [
    'a length that is never done',
    'constantTooSlow',
    'const fn f() -> usize { loop {} } fn g(_: [u8; f()]) {}',
  ],
  [
    'a constant of a missing impl',
    'notImplemented',
    'trait T { const N: u8; } fn f() { if let <u8 as T>::N = 1 {} }',
  ],
  ['a glob of a function', 'missingCrate', 'fn f() { use f::*; g(); }'],
  ['a flood of globs', 'tooManyGlobs', lines(70, () => 'use core::mem::*;')],
])('%s: refused as %s', (_, code, source) => {
  expect(codesOf(source)).toContain(code);
  expect(codesOf('fn f() -> u32 { embassy_time::Duration::from_secs(1).as_ticks().count_ones() }')).toEqual(
    [],
  );
});

test("names that JavaScript's objects have are names like any other", () => {
  expect(
    codesOf(
      'struct __proto__ { valueOf: u8 } fn constructor(toString: __proto__) -> u8 { toString.valueOf }',
    ),
  ).toEqual([]);
});
