/** Calls through `dyn`. A vtable has room for every method, but only those that some code calls are compiled. */

import { layoutOf } from '../layout/layouts';
import { membersOf } from '../resolve/declare';
import type { Instance } from '../typed/tree';
import { dynBounds } from '../types/predicates';
import type { Type, TypeOf } from '../types/type';
import { ADDRESS_MASK } from '../vm/memory';
import { VTABLE } from '../vm/program';
import type { Linker } from './linker';

/** All the vtables of one `dyn` type. */
interface Family {
  vtables: Map<Type, number>;
  /** The entries in use, each with how to fill it for a type. */
  entries: Map<string, (type: Type) => number>;
}

/** Auto traits make no difference to a vtable. */
function keyOf({ def, args }: TypeOf<'dyn'>): string {
  return `${def.id}:${args.map(({ id }) => id)}`;
}

export class Vtables {
  private readonly families = new Map<string, Family>();

  constructor(private readonly linker: Linker) {}

  /** The second word of a pointer to `type` that has become one to `dyn`. */
  erase(type: Type, dyn: TypeOf<'dyn'>): number {
    const { linker } = this;
    const { vtables, entries } = this.familyOf(dyn);
    let vtable = vtables.get(type);
    if (vtable !== undefined) return vtable;
    const room = dynBounds(dyn, dyn).reduce(
      (sum, bound) => sum + (bound.kind === 'trait' ? 1 + membersOf(bound.trait).values.size : 0),
      0,
    );
    vtable = linker.image.allocateConstant(4 * (VTABLE.entries + room), 4);
    vtables.set(type, vtable);
    const { size, align } = layoutOf(type);
    this.set(vtable, VTABLE.drop, linker.dropGlue(type));
    this.set(vtable, VTABLE.size, size);
    this.set(vtable, VTABLE.align, align);
    this.set(vtable, VTABLE.type, linker.typeId(type));
    for (const [index, fill] of [...entries.values()].entries())
      this.set(vtable, VTABLE.entries + index, fill(type));
    return vtable;
  }

  indexOfMethod({ def, args }: Instance & { kind: 'virtual' }): number {
    const key = `${def.id}:${args.slice(1).map(({ id }) => id)}`;
    return this.indexOf(args[0] as TypeOf<'dyn'>, key, (type) =>
      this.linker.virtualMethod(def, args.with(0, type)),
    );
  }

  indexOfSupertrait(dyn: TypeOf<'dyn'>, supertrait: TypeOf<'dyn'>): number {
    return this.indexOf(dyn, `dyn ${keyOf(supertrait)}`, (type) => this.erase(type, supertrait));
  }

  private indexOf(dyn: TypeOf<'dyn'>, key: string, fill: (type: Type) => number): number {
    const { vtables, entries } = this.familyOf(dyn);
    if (entries.has(key)) return VTABLE.entries + [...entries.keys()].indexOf(key);
    const index = VTABLE.entries + entries.size;
    entries.set(key, fill);
    for (const [type, vtable] of vtables) this.set(vtable, index, fill(type));
    return index;
  }

  private set(vtable: number, index: number, value: number): void {
    this.linker.image.memory.words[((vtable & ADDRESS_MASK) >> 2) + index] = value;
  }

  private familyOf(dyn: TypeOf<'dyn'>): Family {
    let family = this.families.get(keyOf(dyn));
    if (!family) this.families.set(keyOf(dyn), (family = { vtables: new Map(), entries: new Map() }));
    return family;
  }
}
