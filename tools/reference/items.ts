/** Lists what a library crate makes public, by the shortest path to each thing. */
import { compareSpans } from '../../engine/base/diagnostic';
import { Library } from '../../engine/compiler/driver/library';
import type { Crate } from '../../engine/compiler/resolve/crate';
import { membersOf } from '../../engine/compiler/resolve/declare';
import {
  isDocHidden,
  type Def,
  type ImplDef,
  type Module,
  type TraitDef,
} from '../../engine/compiler/resolve/definitions';
import { lookUpMember, namesIn, NAMESPACES } from '../../engine/compiler/resolve/names';
import { inherentImpls } from '../../engine/compiler/types/impls';
import { selfTypeOf } from '../../engine/compiler/types/lower';
import type { Type } from '../../engine/compiler/types/type';

export type Named = [name: string, def: Def];

export interface Section {
  path: string;
  module: Module;
  items: Named[];
}

function isShown([name, def]: Named): boolean {
  return !name.startsWith('__') && name !== 'prelude' && !('attributes' in def && isDocHidden(def));
}

function publicItems(module: Module): Named[] {
  return [...new Set(namesIn(module))]
    .flatMap((name) =>
      NAMESPACES.flatMap((namespace): Named[] => {
        const binding = lookUpMember(module, name, namespace);
        // A tuple struct's name also stands for its constructor.
        return binding && !binding.visibleIn && binding.def.kind !== 'variant' ? [[name, binding.def]] : [];
      }),
    )
    .filter(isShown);
}

/** A module of another crate that has a page of its own is named, and not opened. */
export function sectionsOf(crate: Crate, isListed: (crate: Crate) => boolean): Section[] {
  const sections: Section[] = [{ path: crate.name, module: crate.root, items: [] }];
  const seen = new Set<Def>([crate.root]);
  for (const section of sections) {
    for (const [name, def] of publicItems(section.module)) {
      if (seen.has(def)) continue;
      seen.add(def);
      if (def.kind === 'module' && (def.crate === crate || !isListed(def.crate)))
        sections.push({ path: `${section.path}::${name}`, module: def, items: [] });
      else section.items.push([name, def]);
    }
  }
  return sections.filter(({ items }) => items.length > 0).sort((a, b) => (a.path < b.path ? -1 : 1));
}

function publicMembers(parents: (ImplDef | TraitDef)[]): Named[] {
  const members = parents.flatMap((parent) =>
    [...membersOf(parent).values].filter(([, def]) => parent.kind === 'trait' || !def.visibleIn),
  );
  return [...new Map(members)].filter(isShown);
}

export function methodsOf(type: Type): Named[] {
  // The order in which modules were read depends on what was compiled before. The largest block has the usual methods.
  const impls = inherentImpls(type, Library.current().crate('std')).toSorted(
    (a, b) => publicMembers([b]).length - publicMembers([a]).length || compareSpans(a.span, b.span),
  );
  return publicMembers(impls);
}

/** The variants, functions and constants of a type or trait. */
export function membersIn(def: Def): Named[] {
  if (def.kind === 'trait') return publicMembers([def]);
  if (def.kind !== 'struct' && def.kind !== 'enum') return [];
  const variants = def.kind === 'enum' ? def.variants.map((variant): Named => [variant.name, variant]) : [];
  return [...variants, ...methodsOf(selfTypeOf(def))];
}
