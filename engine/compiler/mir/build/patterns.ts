/** A pattern is first tested, which changes nothing, and then bound, which may move. */

import { Refusal, type Span } from '../../../base/diagnostic';
import type { ComparisonOperator, Pattern } from '../../typed/tree';
import { BOOL, intRange, lengthOf, refType, USIZE } from '../../types/type';
import { forEachPattern, somePattern, subpatternsOf, withSubpatterns } from '../../typed/walk';
import { project, type Constant, type Operand, type Place, type Projection, type Rvalue } from '../body';
import { messages } from '../messages';
import type { Builder, Exit, Scope } from './builder';
import { constant, consume } from './operands';

type Binding = Pattern & { kind: 'binding' };

const ALTERNATIVE_LIMIT = 64;

export function isPlainBinding(pattern: Pattern): pattern is Binding {
  return pattern.kind === 'binding' && pattern.mode === 'value' && !pattern.subpattern;
}

/** The subpatterns other than alternatives, each with the place that it matches. */
function partsOf(pattern: Pattern, place: Place): [Pattern, Place][] {
  const part = (inner: Pattern, step: Projection): [Pattern, Place] => [inner, project(place, step)];
  switch (pattern.kind) {
    case 'binding':
      return pattern.subpattern ? [[pattern.subpattern, place]] : [];
    case 'deref':
      return [part(pattern.pattern, { kind: 'deref', type: pattern.pattern.type })];
    case 'fields': {
      const variant = pattern.variant?.index ?? 0;
      return pattern.fields.map(({ index, pattern: inner }) =>
        part(inner, { kind: 'field', variant, index, type: inner.type }),
      );
    }
    case 'slice': {
      const { prefix, rest, suffix } = pattern;
      const [type] = pattern.type.args;
      const fromEnd = pattern.type.kind === 'slice';
      const minLength = prefix.length + suffix.length;
      const offsetFromEnd = (count: number): number => (fromEnd ? count : lengthOf(pattern.type) - count);
      return [
        ...prefix.map((inner, offset) =>
          part(inner, { kind: 'constantIndex', offset, fromEnd: false, minLength, type }),
        ),
        ...(rest
          ? [part(rest, { kind: 'subslice', from: prefix.length, to: suffix.length, type: rest.type })]
          : []),
        ...suffix.map((inner, index) =>
          part(inner, {
            kind: 'constantIndex',
            offset: offsetFromEnd(suffix.length - index),
            fromEnd,
            minLength,
            type,
          }),
        ),
      ];
    }
    default:
      return [];
  }
}

function testsItself(pattern: Pattern): boolean {
  if (pattern.kind === 'fields') return (pattern.variant?.adt.variants.length ?? 1) > 1;
  if (pattern.kind === 'slice') return pattern.type.kind === 'slice';
  return pattern.kind === 'range' || pattern.kind === 'floatRange' || pattern.kind === 'string';
}

/** The places whose values decide whether it matches. */
export function testedPlaces(pattern: Pattern, place: Place): Place[] {
  if (pattern.kind === 'or')
    return pattern.alternatives.flatMap((alternative) => testedPlaces(alternative, place));
  const inner = partsOf(pattern, place).flatMap(([part, at]) => testedPlaces(part, at));
  return testsItself(pattern) ? [place, ...inner] : inner;
}

/** Goes on if the place matches, and else leaves for `refuted`. */
export function testPattern(builder: Builder, pattern: Pattern, place: Place, refuted: Exit): void {
  const { span, type } = pattern;
  function compare(left: Operand, operator: ComparisonOperator, value: Constant): void {
    const condition = builder.compute(
      { kind: 'binary', operator, left, right: constant(value, left.type, span) },
      BOOL,
      span,
    );
    builder.require((targets) => ({ kind: 'if', condition, targets, span }), true, refuted, span);
  }
  const tested: Operand = { kind: 'copy', place, type, span };

  if (pattern.kind === 'or') {
    return forEachAlternative(builder, pattern.alternatives, span, (alternative, next) =>
      testPattern(builder, alternative, place, next ?? refuted),
    );
  }
  if (pattern.kind === 'range' || pattern.kind === 'floatRange') {
    const { low, high } = pattern;
    const bound = (value: bigint | number): Constant =>
      typeof value === 'bigint' ? { kind: 'integer', value } : { kind: 'float', value };
    const range = type.kind === 'int' ? intRange(type) : null;
    if (low === high) return compare(tested, '==', bound(low));
    if (low !== range?.min) compare(tested, '>=', bound(low));
    if (high !== range?.max) compare(tested, '<=', bound(high));
  } else if (pattern.kind === 'string') {
    compare(tested, '==', { kind: 'string', value: pattern.value });
  } else if (pattern.kind === 'fields' && pattern.variant && testsItself(pattern)) {
    const variant = pattern.variant.index;
    builder.require((targets) => ({ kind: 'ifVariant', place, variant, targets, span }), true, refuted, span);
  } else if (pattern.kind === 'slice' && testsItself(pattern)) {
    const value = BigInt(pattern.prefix.length + pattern.suffix.length);
    const length = builder.compute({ kind: 'length', place }, USIZE, span);
    compare(length, pattern.rest ? '>=' : '==', { kind: 'integer', value });
  }
  for (const [part, at] of partsOf(pattern, place)) testPattern(builder, part, at, refuted);
}

/** Tries each in turn. `next` is where to go if it fails, and is null for the last. */
function forEachAlternative(
  builder: Builder,
  alternatives: Pattern[],
  span: Span,
  attempt: (alternative: Pattern, next: Exit | null) => void,
): void {
  const done = builder.newBlock(span);
  alternatives.forEach((alternative, index) => {
    const next = index < alternatives.length - 1 ? builder.newExit(span) : null;
    attempt(alternative, next);
    builder.goto(done, span);
    if (next) builder.enter(next.block);
  });
  builder.enter(done);
}

/** Visits the bindings of a pattern that is known to match. Those in an `or` are visited for each alternative. */
function forEachBinding(
  builder: Builder,
  pattern: Pattern,
  place: Place,
  visit: (binding: Binding, at: Place) => void,
): void {
  if (!somePattern(pattern, ({ kind }) => kind === 'binding')) return;
  if (pattern.kind === 'or') {
    return forEachAlternative(builder, pattern.alternatives, pattern.span, (alternative, next) => {
      if (next) testPattern(builder, alternative, place, next);
      forEachBinding(builder, alternative, place, visit);
    });
  }
  // The parts of `whole @ (a, b)` are copied out before the whole is moved.
  for (const [part, at] of partsOf(pattern, place)) forEachBinding(builder, part, at, visit);
  if (pattern.kind === 'binding') visit(pattern, place);
}

/** Adds a pattern's variables to a scope, without values. They are dropped in the reverse of the written order. */
export function declareBindings(builder: Builder, pattern: Pattern, scope: Scope = builder.innermost): void {
  const seen = new Set<object>();
  forEachPattern(pattern, (part) => {
    if (part.kind !== 'binding' || seen.has(part.local)) return;
    seen.add(part.local);
    const place = builder.newLocal('variable', part.local.type, part.local.span, part.local);
    builder.variables.set(part.local, place);
    builder.startStorage(place, scope);
    builder.scheduleDrop(place, scope);
  });
}

function borrowFor({ mode }: Binding, place: Place): Rvalue {
  return { kind: 'borrow', borrow: mode === 'refMut' ? 'mutable' : 'shared', place };
}

function assignBindings(builder: Builder, pattern: Pattern, place: Place): void {
  forEachBinding(builder, pattern, place, (binding, at) => {
    const { span, mode, local } = binding;
    const value: Rvalue =
      mode === 'value' ? { kind: 'use', operand: consume(builder, at, span) } : borrowFor(binding, at);
    builder.assign(builder.variables.get(local) as Place, value, span);
  });
}

export function bindPattern(builder: Builder, pattern: Pattern, place: Place, scope?: Scope): void {
  declareBindings(builder, pattern, scope);
  assignBindings(builder, pattern, place);
}

/** A guard sees the bindings where they lie, through shared references: nothing is moved until it has passed. */
export function bindForGuard(builder: Builder, pattern: Pattern, place: Place): void {
  forEachBinding(builder, pattern, place, (binding, at) => {
    const { span, mode, local } = binding;
    const seen = mode === 'value' ? at : builder.newLocal('temporary', local.type, span);
    if (mode !== 'value') {
      builder.startStorage(seen, builder.innermost);
      builder.assign(
        seen,
        { kind: 'borrow', borrow: mode === 'refMut' ? 'twoPhase' : 'shared', place: at },
        span,
      );
    }
    const reference = builder.newLocal('guardReference', refType(local.type, false), span, local);
    builder.assign(reference, { kind: 'borrow', borrow: 'shared', place: seen }, span);
    builder.variables.set(local, project(reference, { kind: 'deref', type: local.type }));
  });
}

/** The same pattern, as alternatives that have no `or` in them. */
export function alternativesOf(pattern: Pattern): Pattern[] {
  if (!somePattern(pattern, ({ kind }) => kind === 'or')) return [pattern];
  if (pattern.kind === 'or') return pattern.alternatives.flatMap(alternativesOf);
  let choices: Pattern[][] = [[]];
  for (const part of subpatternsOf(pattern)) {
    choices = choices.flatMap((chosen) => alternativesOf(part).map((next) => [...chosen, next]));
    if (choices.length > ALTERNATIVE_LIMIT)
      throw new Refusal({
        severity: 'unsupported',
        span: pattern.span,
        message: messages.tooManyAlternatives(),
      });
  }
  return choices.map((parts) => withSubpatterns(pattern, parts));
}
