/** Which traits lend their methods at a place. */
import { membersOf } from './declare';
import { isVisible, type Binding, type Def, type Module, type Scope, type TraitDef } from './definitions';
import { isInPreludeOf } from './editions';
import { append, memoize } from './memoize';
import { load } from './modules';
import { enclosingModules, preludeModule, resolveImport } from './names';
import { importsOf } from './paths';

function traitBindings(module: Module, searched: Set<Module>): Binding[] {
  if (searched.has(module)) return [];
  searched.add(module);
  load(module);
  const bindings = [...module.names.type.values()];
  for (const entry of importsOf(module)) {
    const def = resolveImport(entry, 'type');
    if (def && entry.syntax.binding) bindings.push({ def, visibleIn: entry.visibleIn });
    else if (def?.kind === 'module') {
      const visible = traitBindings(def, searched).filter((binding) => isVisible(binding, module));
      bindings.push(
        ...visible.map((binding) => ({ ...binding, visibleIn: entry.visibleIn ?? binding.visibleIn })),
      );
    }
  }
  return bindings.filter((binding) => binding.def.kind === 'trait');
}

/** The traits that a module declares or imports, by the names of their functions and constants. */
export const traitsByMember = memoize((module: Def): Map<string, TraitDef[]> => {
  const table = new Map<string, TraitDef[]>();
  for (const { def } of module.kind === 'module' ? traitBindings(module, new Set()) : []) {
    if (def.kind === 'trait') for (const name of membersOf(def).values.keys()) append(table, name, def);
  }
  return table;
});

export function modulesLendingTraits(scope: Scope): Def[] {
  return [...enclosingModules(scope.module), preludeModule(scope.module.crate)];
}

export function traitsInScope(scope: Scope, member: string): TraitDef[] {
  return modulesLendingTraits(scope).flatMap((module, index, { length }) =>
    (traitsByMember(module).get(member) ?? []).filter(
      ({ name }) => index < length - 1 || isInPreludeOf(scope.module.crate, name),
    ),
  );
}
