import { expect, test } from 'vitest';
import { lineFinder } from '../../base/lines';
import { diagnose } from './check.testing';

// rustc (`--edition 2024 --crate-type lib`) reports errors on just the lines that end in `//~ code`.
const CASES = import.meta.glob('./cases/*.rs', { query: '?raw', import: 'default', eager: true });

test.each(Object.entries(CASES))('%s has errors where rustc has them, and no others', (_, source) => {
  const locate = lineFinder(source);
  const marked = [...source.matchAll(/\/\/~ (\w+)/g)].map((mark) => `${locate(mark.index).line} ${mark[1]}`);
  const found = diagnose(source).map(({ span, message }) => `${locate(span.start).line} ${message.code}`);
  expect(found).toEqual(marked);
});
