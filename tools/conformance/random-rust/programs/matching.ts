/** A value or a place that patterns are matched against. */
import type { Context, Lifetime } from './context';
import type { Place, Variable } from './ownership';
import { PatternMaker } from './patterns';
import { isNameless, type Type } from './types';

export interface Scrutinee {
  text: string;
  type: Type;
  /** Null for a temporary. */
  place: Place | null;
}

export interface Matched {
  text: string;
  /** Declares the bindings as a guard sees them: nothing is moved or changed yet. */
  showToGuard(holder: object): void;
  /** Declares the bindings, with the moves and loans that they take. */
  bind(holder: object): void;
}

const hasStructure = (type: Type): boolean => (type.kind === 'ref' ? hasStructure(type.of) : ['tuple', 'adt', 'array', 'slice'].includes(type.kind));

/** `value` writes an expression that is no place. */
export function scrutinee(context: Context, lifetime: Lifetime, value: (type: Type, lifetime: Lifetime) => string): Scrutinee {
  const place = context.dice.chance(0.55) && context.place('read', ({ type }) => hasStructure(type) && !isNameless(type));
  if (place) return { text: context.owner.use(place, 'read'), type: place.type, place };
  const type = [context.anyType(), context.anyType()].find(hasStructure) ?? context.anyType();
  return { text: `(${value(type, lifetime)})`, type, place: null };
}

export function match(context: Context, { type, place }: Omit<Scrutinee, 'text'>, isRefutable: boolean): Matched {
  const { dice, owner } = context;
  const maker = new PatternMaker(dice, context.newName);
  const [movable, mutable] = (['move', 'mutate'] as const).map((access) => !place || owner.allows(place, access));
  const text = maker.pattern(type, { mode: 'move', movable, mutable, isRefutable, path: '' });
  const declare = (variables: Variable[]): number => owner.variables.push(...variables);
  return {
    text,
    showToGuard(holder) {
      const first = declare(maker.bindings) - maker.bindings.length;
      for (const each of owner.places()) if (each.root >= first && each.text.match(/^\w+$/)) owner.lend(each, false, holder);
      if (place) owner.lend(place, maker.lends === 'ref mut', holder);
    },
    bind(holder) {
      declare(maker.bindings);
      if (!place) return;
      if (maker.lends) owner.lend(place, maker.lends === 'ref mut', holder);
      for (const path of maker.moves) owner.use({ ...place, path: place.path + path }, 'move');
    },
  };
}
