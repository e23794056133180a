/** Decides which impl or bound a trait is used through, and what associated types come to. */
import type { Span } from '../../base/diagnostic';
import { membersOf } from '../resolve/declare';
import {
  scopeOf,
  type AssocTypeDef,
  type Crate,
  type GenericDef,
  type GenericParam,
  type ImplDef,
  type TraitDef,
} from '../resolve/definitions';
import type { ClosureDef } from '../typed/tree';
import { selectAuto, selectBuiltin, tailOf } from './builtin';
import { evaluate } from './goals';
import { mayConvertFromAnyCrate, traitImpls } from './impls';
import { aliasedType, traitRefOf } from './lower';
import {
  declaredBounds,
  environmentOf,
  instantiateAll,
  mapPredicate,
  predicatesOf,
  type Predicate,
  type TraitRef,
} from './predicates';
import { isFloat, isInteger, isUnknown, isUnsized, shallow, Table } from './table';
import { isAutoTrait, writtenBounds } from './traits';
import {
  ERROR,
  HAS_ERROR,
  HAS_INFER,
  HAS_OPAQUE,
  HAS_PROJECTION,
  inferType,
  instantiate,
  mapArgs,
  projectionType,
  sameHead,
  type Type,
  type TypeOf,
} from './type';

export type Undecided = 'ambiguous' | 'fails';

/** It holds if `nested` do. */
export type Selection =
  | Undecided
  | { source: 'impl'; nested: Predicate[]; impl: ImplDef; args: Type[] }
  | { source: 'bound'; nested: Predicate[] }
  /** `output` is the value of the trait's one associated type. */
  | { source: 'builtin'; nested: Predicate[]; output?: Type };

const DEEPEST = 64;

/** A quick test, which binds nothing, of whether an impl's type could be made equal to `type`. */
function mayMatch(pattern: Type, unresolved: Type): boolean {
  const type = shallow(unresolved);
  if (pattern.kind === 'param' || pattern.kind === 'projection' || pattern.kind === 'error') return true;
  if (type.kind === 'infer')
    return type.sort === 'any' || (type.sort === 'int' ? isInteger : isFloat)(pattern);
  return (
    type.kind === 'error' ||
    (sameHead(pattern, type) && pattern.args.every((arg, index) => mayMatch(arg, type.args[index])))
  );
}

function mustBeSized(param: GenericParam, impl: ImplDef): boolean {
  return !writtenBounds(param, impl).some((bound) => bound.maybe);
}

export class Solver extends Table {
  /** The closures of the body in hand whose captures are not known yet. */
  readonly openClosures = new Set<ClosureDef>();
  environment: Predicate[] = [];
  /** What a future holds, which is known only when all bodies have been checked. Until then it has every auto trait. */
  contentsOfFuture: (future: TypeOf<'coroutine'>, trait: TraitDef) => readonly Type[] = () => [];
  private readonly asker: Crate | null;
  private readonly hidden: number;
  private depth = 0;

  /** Without an `owner` to give it bounds, it works on concrete types and sees through opaque ones. */
  constructor(span: Span, owner: GenericDef | null) {
    super(span);
    this.asker = owner && scopeOf(owner).module.crate;
    this.hidden = owner ? HAS_PROJECTION : HAS_PROJECTION | HAS_OPAQUE;
    if (!owner) return;
    this.environment = environmentOf(owner);
    this.environment = this.environment.map((predicate) =>
      mapPredicate(predicate, (type) => {
        const settled = this.settled(type);
        return settled.flags & HAS_INFER ? type : settled;
      }),
    );
  }

  nest<Result>(work: () => Result): Result {
    if (++this.depth > DEEPEST) this.giveUp();
    this.spend(20);
    const result = work();
    this.depth--;
    return result;
  }

  /** A projection that cannot be decided yet becomes a variable, with a predicate in `nested` to settle it. */
  normalize(type: Type, nested: Predicate[]): Type {
    if (!(type.flags & this.hidden)) return type;
    const inner = mapArgs(type, (arg) => this.normalize(arg, nested));
    if (inner.kind === 'opaque' && this.hidden & HAS_OPAQUE) {
      return this.nest(() => this.normalize(inner.def.crate.providers.hiddenType(inner) ?? ERROR, nested));
    }
    if (inner.kind !== 'projection') return inner;
    const value = this.project(inner.def, inner.args, nested);
    if (typeof value !== 'string') return value;
    const variable = inferType();
    nested.push({ kind: 'equals', def: inner.def, args: inner.args, type: variable });
    return variable;
  }

  /** Normalises a type that has no variables, as far as it will go. */
  settled(type: Type): Type {
    const nested: Predicate[] = [];
    const normalized = this.normalize(type, nested);
    if (normalized.flags & HAS_INFER) evaluate(this, nested);
    return this.resolve(normalized);
  }

  /** Adds what `def` requires of `args` to `nested`. */
  require(def: GenericDef, args: readonly Type[], nested: Predicate[]): void {
    for (const predicate of instantiateAll(predicatesOf(def), args)) {
      nested.push(mapPredicate(predicate, (type) => this.normalize(type, nested)));
    }
  }

  project(def: AssocTypeDef, args: readonly Type[], nested: Predicate[]): Type | Undecided {
    if (isUnknown(args[0])) return 'ambiguous';
    if (this.hasError(args)) return ERROR;
    return this.nest(() => {
      const known = this.assumed(
        args,
        (predicate) => predicate.kind === 'equals' && predicate.def === def,
        nested,
      );
      if (known === 'ambiguous') return known;
      if (known?.kind === 'equals') {
        const isItself =
          known.type.kind === 'projection' && known.type.def === def && this.unifyAll(known.type.args, args);
        return isItself ? known.type : this.normalize(known.type, nested);
      }
      const { parentCount } = def.generics;
      const selection = this.select({ trait: def.parent, args: args.slice(0, parentCount) });
      if (typeof selection === 'string') return selection;
      nested.push(...selection.nested);
      if (selection.source === 'bound')
        return projectionType(
          def,
          args.map((arg) => this.resolve(arg)),
        );
      if (selection.source === 'builtin') return this.normalize(selection.output ?? ERROR, nested);
      const value = membersOf(selection.impl).types.get(def.name);
      const valueArgs = [...selection.args.map((arg) => this.resolve(arg)), ...args.slice(parentCount)];
      return value ? this.normalize(instantiate(aliasedType(value), valueArgs), nested) : ERROR;
    });
  }

  /** Binds whatever follows from the choice. */
  select(traitRef: TraitRef): Selection {
    const { trait, args } = traitRef;
    if (isUnknown(args[0])) return 'ambiguous';
    const nested: Predicate[] = [];
    if (this.hasError(args)) return { source: 'builtin', nested };
    const known = this.assumed(
      args,
      (predicate) => predicate.kind === 'trait' && predicate.trait === trait,
      nested,
    );
    if (known) return known === 'ambiguous' ? known : { source: 'bound', nested };
    const builtin = selectBuiltin(this, traitRef);
    if (builtin) return builtin;
    if (mayConvertFromAnyCrate(traitRef)) return 'ambiguous';
    const impls = traitImpls(traitRef, this.asker).filter((impl) =>
      traitRefOf(impl)?.args.every((pattern, index) => mayMatch(pattern, args[index])),
    );
    if (impls.length === 0 && isAutoTrait(trait)) return selectAuto(this, trait, shallow(args[0]));
    const chosen = impls.length === 1 ? impls[0] : this.winnow(impls, args);
    if (typeof chosen === 'string') return chosen;
    return chosen.syntax.negative ? 'fails' : this.applyImpl(chosen, args);
  }

  private hasError(args: readonly Type[]): boolean {
    return args.some((arg) => shallow(arg).flags & HAS_ERROR);
  }

  /** The one bound in scope, or on the declaration of `args[0]`, that fits. */
  private assumed(
    args: readonly Type[],
    isWanted: (predicate: Predicate) => boolean,
    nested: Predicate[],
  ): Predicate | 'ambiguous' | null {
    const fitting: [Predicate, Type[]][] = [];
    const consider = (predicate: Predicate, expected: Type[]): void => {
      const isRepeat = fitting.some(([, other]) => other.every((type, index) => type === expected[index]));
      if (!isRepeat && this.probe(() => this.unifyAll(expected, args))) fitting.push([predicate, expected]);
    };
    for (const predicate of this.environment)
      if (isWanted(predicate)) consider(predicate, [...predicate.args]);
    for (const predicate of declaredBounds(shallow(args[0])).filter(isWanted)) {
      const [self, ...rest] = predicate.args;
      consider(predicate, [
        this.resolve(self),
        ...rest.map((arg) => this.resolve(this.normalize(arg, nested))),
      ]);
    }
    if (fitting.length !== 1) return fitting.length === 0 ? null : 'ambiguous';
    this.unifyAll(fitting[0][1], args);
    return fitting[0][0];
  }

  private winnow(impls: ImplDef[], args: readonly Type[]): ImplDef | Undecided {
    let chosen: ImplDef | null = null;
    for (const impl of impls) {
      const mayApply = this.probe(() => {
        const selection = this.applyImpl(impl, args);
        return typeof selection !== 'string' && evaluate(this, selection.nested) !== 'fails';
      });
      if (mayApply && chosen) return 'ambiguous';
      if (mayApply) chosen = impl;
    }
    return chosen ?? 'fails';
  }

  private applyImpl(impl: ImplDef, wanted: readonly Type[]): Selection {
    const { params } = impl.generics;
    const variables = params.map(() => inferType());
    const nested: Predicate[] = [];
    const header = (traitRefOf(impl)?.args ?? []).map((arg) =>
      this.normalize(instantiate(arg, variables), nested),
    );
    if (!this.unifyAll(header, wanted)) return 'fails';
    const args = variables.map(shallow);
    if (params.some((param, index) => isUnsized(tailOf(args[index])) && mustBeSized(param, impl)))
      return 'fails';
    this.require(impl, args, nested);
    return { source: 'impl', impl, args, nested };
  }
}
