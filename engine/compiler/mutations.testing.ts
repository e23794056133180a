/** The recorded programs with a few words changed, for fuzzing. */
import fc from 'fast-check';

const files = import.meta.glob<string>(['../../conformance/cases/**/*.rs', './codegen/programs/*.rs'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const programs = Object.values(files).map((text) =>
  [...text.matchAll(/\w+|\s+|[^]/gu)].map(([word]) => word),
);

const INSERTIONS = [
  ...'(){}[]<>"\'#$&|!.,;:=*-?\\中\0',
  ...'.. :: => /* r# 1. fn let async impl self mut move dyn .await constructor 4294967295 u128'.split(' '),
];

interface Mutation {
  at: number;
  remove: number;
  /** A number picks one of the program's own words. */
  insert: string | number;
  /** Puts a word in place of one that looks like it, which often gets past the parser and the checker. */
  isAlike: boolean;
}

const position = fc.noBias(fc.nat());
const mutation: fc.Arbitrary<Mutation> = fc.oneof(
  fc.record({
    at: position,
    remove: fc.nat(3),
    insert: fc.oneof(fc.constant(''), fc.constantFrom(...INSERTIONS), position),
    isAlike: fc.constant(false),
  }),
  {
    weight: 2,
    arbitrary: fc.record({
      at: position,
      remove: fc.constant(1),
      insert: position,
      isAlike: fc.constant(true),
    }),
  },
);

const SORTS = [/^\d/, /^[iuf](\d+|size)$/, /^[A-Z]/, /^\w/, /^[-+*/%&|^<>]/];

function sortOf(word: string): number {
  return SORTS.findIndex((sort) => sort.test(word));
}

function mutate(words: string[], { at, remove, insert, isAlike }: Mutation): string[] {
  const places = [...words.keys()].filter((index) => !isAlike || sortOf(words[index]) >= 0);
  const place = places[at % places.length];
  const choices = isAlike ? words.filter((word) => sortOf(word) === sortOf(words[place])) : words;
  return words.toSpliced(
    place,
    remove,
    typeof insert === 'number' ? choices[insert % choices.length] : insert,
  );
}

export const mutatedPrograms: fc.Arbitrary<string> = fc
  .tuple(fc.constantFrom(...programs), fc.array(mutation, { minLength: 1, maxLength: 2 }))
  .map(([words, mutations]) => mutations.reduce(mutate, words).join(''));
