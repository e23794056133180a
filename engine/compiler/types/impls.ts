/** Finds the impls that could apply to a type, without working out the types of the others. */
import { coreCrate } from '../resolve/crate';
import { scopeOf, type Crate, type ImplDef, type TraitDef } from '../resolve/definitions';
import { isBox, lang } from '../resolve/lang';
import { append, memoize } from '../resolve/memoize';
import { resolvePath } from '../resolve/paths';
import { selfTypeOf } from './lower';
import type { TraitRef } from './predicates';
import { isUnknown, shallow } from './table';
import { resolveTrait } from './traits';
import { defOf, type Type } from './type';

/** What a type is at its top: a definition, or the name of a kind. Null stands for any type. */
type Head = { name?: string } | string | null;

function headOf(type: Type): Head {
  if (type.kind === 'infer') return type.sort;
  if (type.kind === 'param' || type.kind === 'projection') return null;
  return defOf(type) ?? type.kind;
}

export function implHead(impl: ImplDef): Head {
  const { selfType } = impl.syntax;
  if (selfType.kind === 'array') return 'array';
  if (selfType.kind === 'path' && !selfType.path.qualifier) {
    const { def } = resolvePath(selfType.path, 'type', scopeOf(impl));
    if (def.kind === 'struct' || def.kind === 'enum') return def;
  }
  return headOf(selfTypeOf(impl));
}

/** Sorts a growing list by a key, as far as it has grown. */
class Index<Key> {
  private readonly groups = new Map<Key, ImplDef[]>();
  private sorted = 0;

  constructor(
    private readonly impls: ImplDef[],
    private readonly keyOf: (impl: ImplDef) => Key,
  ) {}

  get(key: Key): ImplDef[] | undefined {
    while (this.sorted < this.impls.length) {
      const impl = this.impls[this.sorted];
      // Finding a user's key may ask again, and must not start over. The library's must survive a stack overflow.
      if (!impl.crate.isLibrary) this.sorted++;
      append(this.groups, this.keyOf(impl), impl);
      if (impl.crate.isLibrary) this.sorted++;
    }
    return this.groups.get(key);
  }
}

type Implemented = TraitDef | 'inherent' | null;

/** The library never renames a trait, so its impls are sorted by name, which leaves the traits' modules unread. */
const byTraitName = memoize(
  (crate: Crate) =>
    new Index<string | null>(crate.impls, (impl) => impl.syntax.trait?.segments.at(-1)?.name ?? null),
);

const byTrait = memoize(
  (impls: ImplDef[]) =>
    new Index<Implemented>(impls, (impl) =>
      impl.syntax.trait ? resolveTrait(impl.syntax.trait, scopeOf(impl)) : 'inherent',
    ),
);

const byHead = memoize((impls: ImplDef[]) => new Index<Head>(impls, implHead));

function implsIn(crate: Crate, implemented: TraitDef | 'inherent', head: Head): ImplDef[] {
  crate.loadUsual();
  const name = implemented === 'inherent' ? null : implemented.name;
  const named = crate.isLibrary ? byTraitName(crate).get(name) : crate.impls;
  const impls = named && byTrait(named).get(implemented);
  return (impls && byHead(impls).get(head)) ?? [];
}

export function nameOfHead(head: Head): string | null {
  return typeof head === 'object' ? (head?.name ?? null) : head;
}

/** `alloc` and `std` add methods to the types of `core`, for a crate that links them. */
function standardCrates(asker: Crate | null): Crate[] {
  const links = (name: string): boolean => !!asker && (asker.name === name || asker.linked.has(name));
  const hasStd = asker?.hasStd || links('std');
  const names = hasStd ? ['alloc', 'std'] : links('alloc') ? ['alloc'] : [];
  return [coreCrate(), ...names.flatMap((name) => asker?.externCrate(name) ?? [])];
}

/** With a `name`, impls that have no such member may be left out. */
export function inherentImpls(type: Type, asker: Crate | null = null, name?: string): ImplDef[] {
  const head = headOf(type);
  if (head === null || type.kind === 'infer' || type.kind === 'ref') return [];
  const home = type.kind === 'adt' || type.kind === 'dyn' ? type.def.crate : coreCrate();
  const impls = (home === coreCrate() ? standardCrates(asker) : [home]).flatMap((crate) => {
    crate.loadUsual();
    crate.waiting.loadMethods(nameOfHead(head)!, name);
    return implsIn(crate, 'inherent', head);
  });
  const isNumber = type.kind === 'int' || type.kind === 'float';
  return isNumber ? impls.filter((impl) => selfTypeOf(impl) === type) : impls;
}

/**
 * By the orphan rule, an impl is in the crate of its trait or of one of its types. While some of those are
 * unknown, it may also be in `asker`, the crate that asks.
 */
export function traitImpls({ trait, args }: TraitRef, asker: Crate | null): ImplDef[] {
  const crates = new Set([trait.crate]);
  for (const arg of args) {
    let type = shallow(arg);
    while (type.kind === 'ref' || (type.kind === 'adt' && (type.def === lang.pin || isBox(type)))) {
      if (type.kind === 'adt') crates.add(type.def.crate);
      type = shallow(type.args[0]);
    }
    if (type.kind === 'adt' || type.kind === 'dyn') crates.add(type.def.crate);
    else if (type.kind === 'infer' && asker) crates.add(asker);
  }
  const head = headOf(shallow(args[0]));
  const impls: ImplDef[] = [];
  for (const crate of crates) {
    crate.loadUsual();
    crate.waiting.loadImpls(trait.name, nameOfHead(head));
    if (head !== null) impls.push(...implsIn(crate, trait, head));
    impls.push(...implsIn(crate, trait, null));
  }
  return impls;
}

/** In `bool::from(level)` the impl is in the crate of the argument's type, so nothing is decided until that is known. */
export function mayConvertFromAnyCrate({ trait, args }: TraitRef): boolean {
  if (args.length !== 2 || !isUnknown(args[1]) || trait !== lang.from) return false;
  const target = shallow(args[0]);
  return target.kind === 'bool' || (target.kind === 'adt' && target.def.crate === trait.crate);
}
