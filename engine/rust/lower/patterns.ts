/** A pattern is first tested, which changes nothing, and then bound, which may move. */
import type { Pattern } from '../typed';
import { intRange, USIZE, type Type } from '../types/type';
import { Op } from '../vm/instructions';
import { Label } from './builder';
import type { Context } from './context';
import { isEnum, lengthOf, needsDrop, numericOf } from './layout';
import { messages } from './messages';
import { writtenName } from './names';
import { compare, compareStrings } from './operators';
import {
  borrow,
  copyTo,
  dereference,
  elementAt,
  lengthSlot,
  project,
  read,
  slotOf,
  type Operand,
  type Place,
  type PointeePlace,
  type SlotPlace,
} from './places';
import { unsupported } from './refuse';
import { placeOf, type Variable } from './scopes';
import { adopt } from './temporaries';
import { somePattern, subpatternsOf, withSubpatterns } from '../walk';

type Binding = Pattern & { kind: 'binding' };
type Visitor<Found extends Pattern> = (pattern: Found, place: Place) => void;

const ALTERNATIVE_LIMIT = 64;

export function bindsMutably(pattern: Pattern): boolean {
  return somePattern(pattern, (part) => part.kind === 'binding' && part.mode === 'refMut');
}

function binds(pattern: Pattern): boolean {
  return somePattern(pattern, (part) => part.kind === 'binding');
}

function canFail(pattern: Pattern): boolean {
  return somePattern(pattern, (part) =>
    part.kind === 'fields'
      ? part.variant?.adt.kind === 'enum'
      : !['wild', 'binding', 'deref'].includes(part.kind),
  );
}

/** Visits those of the subpatterns that are `wanted`, each with the place that it matches. */
function descend(
  cx: Context,
  pattern: Pattern,
  place: Place,
  wanted: (pattern: Pattern) => boolean,
  visit: Visitor<Pattern>,
): void {
  const type = cx.typeOf(pattern);
  if (pattern.kind === 'binding' && pattern.subpattern) visit(pattern.subpattern, place);
  if (pattern.kind === 'deref' && wanted(pattern.pattern)) {
    visit(pattern.pattern, dereference(cx, read(cx, place, cx.sizeOf(type)), type.args[0]));
  }
  if (pattern.kind === 'fields') {
    const fields = cx.layouts.fieldsOf(type, pattern.variant?.index);
    for (const field of pattern.fields) {
      if (wanted(field.pattern)) visit(field.pattern, project(place, fields[field.index].offset));
    }
  }
  if (pattern.kind === 'slice') {
    const { prefix, rest, suffix } = pattern;
    const size = cx.sizeOf(type.args[0]);
    const lengthLess = (count: number): number => {
      if (type.kind === 'array') return cx.image.word(lengthOf(type) - count);
      const result = cx.code.allocate(1);
      cx.code.emit(Op.WrappingSubtract, result, lengthSlot(cx, place, type), cx.image.word(count));
      return result;
    };
    prefix.forEach((element, index) => wanted(element) && visit(element, project(place, index * size)));
    if (rest && wanted(rest)) {
      const start = project(place, prefix.length * size);
      const metadata = lengthLess(prefix.length + suffix.length);
      visit(rest, type.kind === 'array' ? start : { ...(start as PointeePlace), metadata });
    }
    suffix.forEach((element, index) => {
      if (wanted(element)) visit(element, elementAt(cx, place, lengthLess(suffix.length - index), size));
    });
  }
}

/** Jumps to `refuted` unless the place matches. */
export function testPattern(cx: Context, pattern: Pattern, place: Place, refuted: Label): void {
  const { code, image } = cx;
  const type = cx.typeOf(pattern);
  const value = (size: number): number => slotOf(cx, read(cx, place, size));
  switch (pattern.kind) {
    case 'or': {
      const matched = new Label();
      for (const alternative of pattern.alternatives) {
        const next = new Label();
        testPattern(cx, alternative, place, next);
        code.jump(matched);
        code.place(next);
      }
      code.jump(refuted);
      return code.place(matched);
    }
    case 'range':
    case 'floatRange': {
      const slot = value(cx.sizeOf(type));
      const { low, high } = pattern;
      const require = (operator: '==' | '>=' | '<=', bound: bigint | number): void =>
        compare(cx, operator, type, slot, image.number(numericOf(type), bound), false, refuted);
      if (low === high) return require('==', low);
      const range = type.kind === 'int' ? intRange(type) : null;
      if (low !== range?.min) require('>=', low);
      if (high !== range?.max) require('<=', high);
      return;
    }
    case 'string':
      return compareStrings(cx, value(2), pattern.value, refuted);
    case 'fields':
      if (pattern.variant && isEnum(type)) {
        compare(cx, '==', USIZE, value(1), image.word(pattern.variant.index), false, refuted);
      }
      break;
    case 'slice':
      if (type.kind === 'slice') {
        const count = image.word(pattern.prefix.length + pattern.suffix.length);
        compare(cx, pattern.rest ? '>=' : '==', USIZE, lengthSlot(cx, place, type), count, false, refuted);
      }
  }
  descend(cx, pattern, place, canFail, (part, at) => testPattern(cx, part, at, refuted));
}

/** Visits the bindings of a pattern that is known to match. Those in an `or` are visited for each alternative. */
function forEachBinding(cx: Context, pattern: Pattern, place: Place, visit: Visitor<Binding>): void {
  if (pattern.kind === 'binding') visit(pattern, place);
  if (pattern.kind !== 'or') {
    return descend(cx, pattern, place, binds, (part, at) => forEachBinding(cx, part, at, visit));
  }
  const bound = new Label();
  for (const alternative of binds(pattern) ? pattern.alternatives : []) {
    const next = new Label();
    if (alternative !== pattern.alternatives.at(-1)) testPattern(cx, alternative, place, next);
    cx.scopes.conditionally(() => forEachBinding(cx, alternative, place, visit));
    cx.code.jump(bound);
    cx.code.place(next);
  }
  cx.code.place(bound);
}

/** What a binding takes from its place. */
function take(cx: Context, binding: Binding, place: Place): Operand {
  const type = cx.typeOf(binding);
  if (binding.mode !== 'value') return borrow(cx, place, type);
  for (const [part, partType] of movedParts(cx, place, type)) cx.scopes.moveOut(part, partType);
  return read(cx, place, cx.sizeOf(type));
}

/** The `rest @ ..` of an array is no field of it, so it is moved element by element. */
function movedParts(cx: Context, place: Place, type: Type): [Place, Type][] {
  const variable = place.kind === 'slot' && place.direct ? place.variable : null;
  if (type.kind !== 'array' || !variable || !needsDrop(type)) return [[place, type]];
  if (cx.layouts.holds(variable.type, (place as SlotPlace).slot - variable.slot, type))
    return [[place, type]];
  return cx.layouts.fieldsOf(type).map((field) => [project(place, field.offset), field.type]);
}

function bindLocal(cx: Context, binding: Binding, value: Operand): void {
  const { local } = binding;
  cx.locals.set(local, adopt(cx, value, cx.typeOf(local), local.mutable, writtenName(local)));
}

/** Adds a pattern's variables to the innermost scope, without values. */
export function declareBindings(cx: Context, pattern: Pattern): void {
  if (pattern.kind === 'or') return declareBindings(cx, pattern.alternatives[0]);
  if (pattern.kind === 'binding') {
    const { local } = pattern;
    const type = cx.typeOf(local);
    const variable = cx.scopes.declare(cx, type, cx.allocate(type), writtenName(local));
    cx.locals.set(local, placeOf(variable, local.mutable ? 'changing' : 'stable'));
  }
  for (const part of subpatternsOf(pattern)) declareBindings(cx, part);
}

export function assignBindings(cx: Context, pattern: Pattern, place: Place): void {
  forEachBinding(cx, pattern, place, (binding, at) => {
    const variable = (cx.locals.get(binding.local) as SlotPlace).variable as Variable;
    copyTo(cx, variable.slot, take(cx, binding, at), cx.sizeOf(variable.type));
    cx.scopes.setLive(variable, true);
  });
}

/** Declares and assigns at once. The place must outlive the innermost scope. */
export function bindPattern(cx: Context, pattern: Pattern, place: Place): void {
  if (somePattern(pattern, (part) => part.kind === 'or')) {
    declareBindings(cx, pattern);
    assignBindings(cx, pattern, place);
  } else {
    forEachBinding(cx, pattern, place, (binding, at) => bindLocal(cx, binding, take(cx, binding, at)));
  }
}

/** Binds a value, such as an argument. What the pattern leaves of it is dropped after the bindings. */
export function bindValue(cx: Context, pattern: Pattern, value: Operand): void {
  if (pattern.kind === 'binding' && pattern.mode === 'value' && !pattern.subpattern)
    bindLocal(cx, pattern, value);
  else bindPattern(cx, pattern, adopt(cx, value, cx.typeOf(pattern), bindsMutably(pattern)));
}

/** A guard sees the bindings where they lie: nothing is moved until it has passed. */
export function bindForGuard(cx: Context, pattern: Pattern, place: Place): void {
  forEachBinding(cx, pattern, place, (binding, at) => {
    cx.locals.set(binding.local, binding.mode === 'value' ? at : borrow(cx, at, cx.typeOf(binding)));
  });
}

/** The same pattern, as alternatives in none of which an `or` binds anything. */
export function alternativesOf(pattern: Pattern): Pattern[] {
  if (!somePattern(pattern, (part) => part.kind === 'or' && binds(part))) return [pattern];
  if (pattern.kind === 'or') return pattern.alternatives.flatMap(alternativesOf);
  let choices: Pattern[][] = [[]];
  for (const part of subpatternsOf(pattern)) {
    choices = choices.flatMap((chosen) => alternativesOf(part).map((next) => [...chosen, next]));
    if (choices.length > ALTERNATIVE_LIMIT) unsupported(messages.tooManyAlternatives());
  }
  return choices.map((parts) => withSubpatterns(pattern, parts));
}
