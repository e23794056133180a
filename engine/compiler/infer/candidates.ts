/** The methods and constants that a name could mean, and whether each applies to a type. */
import { membersOf } from '../resolve/declare';
import { fnSyntax, type ConstDef, type FnDef, type ImplDef, type TraitDef } from '../resolve/definitions';
import { evaluate } from '../types/goals';
import { selfTypeOf } from '../types/lower';
import type { Predicate } from '../types/predicates';
import { signatureOf } from '../types/signatures';
import type { Undecided } from '../types/solver';
import { shallow } from '../types/table';
import { traitFamily } from '../types/traits';
import { inferType, instantiate, paramType, type Type } from '../types/type';
import type { Context } from './context';

export interface Candidate {
  def: FnDef | ConstDef;
  parent: ImplDef | TraitDef;
  /** For a trait that is known from a bound or a `dyn`, its `Self`. */
  self?: Type;
}

export function candidateIn(parent: ImplDef | TraitDef, name: string, self?: Type): Candidate[] {
  const def = membersOf(parent).values.get(name);
  return def ? [{ def, parent, self }] : [];
}

/** The traits whose members a type has without any `use`. */
export function boundTraits(context: Context, type: Type): TraitDef[] {
  if (type.kind === 'dyn') return traitFamily(type.def);
  if (type.kind !== 'param') return [];
  return context.solver.environment.flatMap((bound) =>
    bound.kind === 'trait' && bound.args[0] === type ? bound.trait : [],
  );
}

export function isMethod(def: FnDef | ConstDef): def is FnDef {
  return def.kind === 'fn' && fnSyntax(def)?.hasSelf === true;
}

/** Fits the parent's generic arguments to `type`, leaving in `nested` what must hold for that. */
export function bind(
  context: Context,
  { def, parent, self }: Candidate,
  type: Type,
  fit: Fit,
  nested: Predicate[],
): Type[] | null {
  const { solver } = context;
  const args = parent.generics.params.map((_, index) => (index === 0 && self ? self : inferType()));
  const owner = parent.kind === 'impl' ? selfTypeOf(parent) : paramType(parent.generics.params[0]);
  const pattern = fit === 'receiver' && def.kind === 'fn' ? signatureOf(def).params[0] : owner;
  return solver.unify(solver.normalize(instantiate(pattern, args), nested), type) ? args.map(shallow) : null;
}

export function applies(context: Context, candidate: Candidate, type: Type, fit: Fit): 'holds' | Undecided {
  const { solver } = context;
  return solver.probe(() => {
    const nested: Predicate[] = [];
    const args = bind(context, candidate, type, fit, nested);
    if (!args) return 'fails';
    solver.require(candidate.parent, args, nested);
    return evaluate(solver, nested);
  });
}

/** How a candidate is held against a type: by its `self` parameter, or by the type that it belongs to. */
export type Fit = 'receiver' | 'owner';
