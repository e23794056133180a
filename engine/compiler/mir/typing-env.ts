/** Questions about the types of a generic body, answered under its owner's bounds. */

import type { BodyOwner } from '../resolve/definitions';
import { isBox, isUnion, lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { componentTypes } from '../types/builtin';
import { mayHold } from '../types/goals';
import { hasDropImpl } from '../types/instances';
import { implementing } from '../types/predicates';
import { declaredFieldTypes } from '../types/signatures';
import { Solver } from '../types/solver';
import { instantiate, type Type } from '../types/type';

const PLAIN_DATA = new Set<Type['kind']>([
  'int',
  'float',
  'bool',
  'char',
  'never',
  'error',
  'pointer',
  'fnItem',
  'fnPointer',
]);

/** Past this, a type that grows as it is unfolded is taken to have whatever is looked for. */
const DEEPEST_FIELD = 32;

export class TypingEnv {
  private lazySolver: Solver | null = null;
  private readonly copyTypes = new Map<Type, boolean>();
  private readonly dropTypes = new Map<Type, boolean>();
  private readonly cellTypes = new Map<Type, boolean>();

  constructor(readonly owner: BodyOwner) {}

  get solver(): Solver {
    return (this.lazySolver ??= new Solver(this.owner.span, this.owner));
  }

  isCopy(type: Type): boolean {
    if (type.kind === 'ref') return !type.mutable;
    if (PLAIN_DATA.has(type.kind)) return true;
    const isCopy = this.copyTypes.get(type) ?? mayHold(this.solver, implementing(lang.copy, type));
    this.copyTypes.set(type, isCopy);
    return isCopy;
  }

  mayNeedDrop(type: Type): boolean {
    return this.mayHold(type, this.dropTypes, 0, (part) => {
      if (part.kind === 'adt') {
        if (isBox(part) || hasDropImpl(part)) return true;
        return part.def === lang.manuallyDrop || isUnion(part) ? false : null;
      }
      if (part.kind === 'array' && part.args[1].kind === 'const' && part.args[1].value === 0n) return false;
      return isUnknowable(part) ? !this.isCopy(part) : null;
    });
  }

  /** Whether a value may change behind a shared reference. */
  mayHoldCell(type: Type): boolean {
    return this.mayHold(type, this.cellTypes, 0, (part) =>
      isUnknowable(part) || (part.kind === 'adt' && part.def === lang.unsafeCell) ? true : null,
    );
  }

  /** Of a struct, one variant of an enum, a tuple, or the captures of a closure or coroutine. */
  fieldTypes(type: Type, variant = 0): Type[] {
    const fields =
      type.kind === 'adt'
        ? declaredFieldTypes(type.def.variants[variant]).map((field) => instantiate(field, type.args))
        : componentTypes(type);
    return fields.map((field) => this.solver.settled(field));
  }

  /** `test` gives null to look at what is stored in the type. */
  private mayHold(
    type: Type,
    known: Map<Type, boolean>,
    depth: number,
    test: (part: Type) => boolean | null,
  ): boolean {
    if (type.kind === 'ref' || PLAIN_DATA.has(type.kind)) return false;
    let result = known.get(type);
    if (result !== undefined) return result;
    known.set(type, false);
    result =
      depth > DEEPEST_FIELD ||
      (test(type) ??
        componentTypes(type).some((part) => this.mayHold(this.solver.settled(part), known, depth + 1, test)));
    known.set(type, result);
    return result;
  }
}

function isUnknowable({ kind }: Type): boolean {
  return (
    kind === 'param' || kind === 'projection' || kind === 'opaque' || kind === 'dyn' || kind === 'coroutine'
  );
}

export const typingEnvOf = memoize((owner: BodyOwner) => new TypingEnv(owner));
