/** Nothing may be handed further than its own visibility reaches. */
import type { AliasDef, ImplDef, Import, Module } from '../resolve/definitions';
import { isVisible } from '../resolve/definitions';
import { followImport, lookUpMember, NAMESPACES, resolveImport } from '../resolve/names';
import { aliasedType, traitRefOf } from '../types/lower';
import { printType } from '../types/print';
import type { Type } from '../types/type';
import { messages } from './messages';

interface Scoped {
  visibleIn: Module | null;
}

function reachesAsFar(item: Scoped, { visibleIn }: Scoped): boolean {
  return visibleIn ? isVisible(item, visibleIn) : item.visibleIn === null;
}

function namedTypesIn(type: Type): (Type & { def: Scoped })[] {
  const inside = type.args.flatMap(namedTypesIn);
  return type.kind === 'adt' || type.kind === 'dyn' ? [type, ...inside] : inside;
}

/** An impl is as visible as the least visible of its trait and types, and whoever sees it sees its associated types. */
export function checkLeak(member: AliasDef, impl: ImplDef): void {
  const traitRef = traitRefOf(impl);
  if (!traitRef) return;
  const header = [traitRef.trait, ...traitRef.args.flatMap(namedTypesIn).map(({ def }) => def)];
  const leaked = namedTypesIn(aliasedType(member)).find(
    ({ def }) => !header.some((part) => reachesAsFar(def, part)),
  );
  if (leaked) member.crate.error(member.span, messages.privateTypeInImpl({ type: printType(leaked) }));
}

export function checkReexport(entry: Import): void {
  const { syntax, scope } = entry;
  const { crate } = scope.module;
  const last = syntax.segments.at(-1);
  if (!syntax.binding || !last || entry.visibleIn === scope.module || scope.module.isBlock) return;
  const path = { ...entry, syntax: { ...syntax, segments: syntax.segments.slice(0, -1) } };
  const { def: found, length } = followImport(path, 'type');
  const container = syntax.segments.length === 1 && !syntax.global ? scope.module : found;
  if (length < syntax.segments.length - 1 || container?.kind !== 'module' || container.crate !== crate)
    return;
  const sources = NAMESPACES.filter((namespace) => resolveImport(entry, namespace)).map((namespace) => ({
    namespace,
    // What a glob or another import brings in is left alone: the widest of several would count.
    binding: container.names[namespace].has(last.name) ? lookUpMember(container, last.name, namespace) : null,
  }));
  if (sources.length === 0 || sources.some(({ binding }) => !binding || reachesAsFar(binding, entry))) return;
  const code = sources.some(({ namespace }) => namespace === 'type') ? 'E0365' : 'E0364';
  crate.error(syntax.span, messages.privateReexport({ name: last.name }, code));
}
