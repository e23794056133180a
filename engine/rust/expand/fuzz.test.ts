import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderMessage } from '../../text/message';
import { expandAll } from './expandAll.testing';

const cases = import.meta.glob('../../../conformance/cases/**/*.rs', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const programs = Object.values(cases).map((text) => text.match(/\w+|\s+|[^]/gu));
const INSERTIONS = [
  ...'(){}[]<>"\'#$&|!.,;:=\\中\0',
  '..',
  '::',
  '=>',
  '/*',
  'r#',
  '1.',
  'fn',
  'let',
  'async',
  'impl',
  'self',
  'constructor',
];

const mutation = fc.record({
  at: fc.noBias(fc.nat()),
  remove: fc.nat(3),
  insert: fc.oneof(fc.constant(''), fc.constantFrom(...INSERTIONS), fc.noBias(fc.nat())),
});

/** A number to insert picks one of the program's own words. */
function mutate(words, mutations) {
  const mutated = [...words];
  for (const { at, remove, insert } of mutations) {
    mutated.splice(
      at % mutated.length,
      remove,
      typeof insert === 'number' ? words[insert % words.length] : insert,
    );
  }
  return mutated.join('');
}

it('answers a mutated program with well-formed diagnostics, never with a fault of its own', () => {
  const property = fc.property(
    fc.constantFrom(...programs),
    fc.array(mutation, { minLength: 1, maxLength: 3 }),
    (words, mutations) => {
      const source = mutate(words, mutations);
      for (const { span, message } of expandAll(source).diagnostics) {
        expect(0 <= span.start && span.start <= span.end && span.end <= source.length).toBe(true);
        expect(renderMessage(message, 'en') + renderMessage(message, 'zh')).not.toContain('undefined');
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
}, 60_000);
