/** Resolves whole paths and imports, and reports those that lead nowhere. */
import type * as ast from '../syntax/ast';
import type { Def, Import, Module, Namespace, Scope } from './definitions';
import { messages } from './messages';
import {
  enclosingModules,
  followImport,
  lookUpFirst,
  lookUpNext,
  NAMESPACES,
  PRIMITIVE_NAMES,
  resolveImport,
  UNRESOLVED,
} from './names';
import { reportMissingCrate, reportMissingMember, reportUnknownName } from './unknown';

interface ResolvedPath {
  def: Def;
  /** The segment that named `def`. */
  segment: ast.PathSegment;
  /** What follows a type or trait: only types can tell what it means. */
  rest: ast.PathSegment[];
}

/** Follows a path through modules. `locals` are offered as corrections of an unknown name. */
export function resolvePath(
  path: ast.Path,
  namespace: Namespace,
  scope: Scope,
  locals?: () => string[],
): ResolvedPath {
  const { segments } = path;
  const namespaceAt = (index: number): Namespace => (index === segments.length - 1 ? namespace : 'type');
  let def = lookUpFirst(segments[0], path.global, namespaceAt(0), scope);
  observe(segments[0], def, null, scope, false);
  if (!def && !enclosingModules(scope.module).some((module) => mayHide(module, segments[0].name))) {
    reportUnknownName(path, namespaceAt(0), scope, locals?.() ?? []);
  }
  let index = 0;
  while (def?.kind === 'module') {
    const container: Module = def;
    const next = segments.at(index + 1);
    def = next ? lookUpNext(container, next.name, namespaceAt(index + 1), scope.module) : null;
    // `use core::f32;` does not hide the type of that name.
    const primitive = !def && index === 0 && PRIMITIVE_NAMES.has(segments[0].name);
    if (primitive)
      return {
        def: { kind: 'primitive', name: segments[0].name },
        segment: segments[0],
        rest: segments.slice(1),
      };
    if (!next) return { def: container, segment: segments[index], rest: [] };
    observe(next, def, container, scope, false);
    if (!def && !mayHide(container, next.name)) reportMissingMember(container, segments, index + 1, scope);
    index++;
  }
  return { def: def ?? UNRESOLVED, segment: segments[index], rest: segments.slice(index + 1) };
}

function observe(
  name: ast.Identifier,
  def: Def | null,
  container: Def | null,
  scope: Scope,
  isImport: boolean,
): void {
  const { observer } = scope.module.crate;
  if (def) observer?.found(name, def);
  else observer?.missed(name, { kind: 'path', scope, container, isImport });
}

function isBroken(entry: Import): boolean {
  return NAMESPACES.every((namespace) => (resolveImport(entry, namespace) ?? UNRESOLVED).kind === 'error');
}

/** Whether a fault that is reported elsewhere may be why the module lacks the name. */
function mayHide(module: Module, name: string, searched = new Set<Def>()): boolean {
  if (!module.crate.isUser || searched.has(module)) return false;
  searched.add(module);
  if (module.isIncomplete || module.imports.get(name)?.some(isBroken)) return true;
  return (module.imports.get('*') ?? []).some((glob) => {
    const container = resolveImport(glob, 'type') ?? UNRESOLVED;
    return container.kind === 'error' || (container.kind === 'module' && mayHide(container, name, searched));
  });
}

export function importsOf(module: Module): Import[] {
  return [...module.imports.values()].flat();
}

export function checkImport(entry: Import): void {
  const { syntax, scope } = entry;
  const name = syntax.binding?.name ?? '_';
  const resolved = NAMESPACES.filter(
    (namespace) => (syntax.binding || namespace === 'type') && resolveImport(entry, namespace),
  );
  if (resolved.some((namespace) => clashes(entry, name, namespace))) {
    scope.module.crate.error(syntax.span, messages.definedTwice({ name }));
  }
  if (syntax.segments.length === 0)
    return scope.module.crate.error(syntax.span, messages.unknownName({ name: '*' }));
  if (resolved.length > 0)
    return observe(
      syntax.segments[syntax.segments.length - 1],
      resolveImport(entry, resolved[0]),
      null,
      scope,
      true,
    );
  scope.module.crate.mayLackTraits = true;
  const { def, length } = followImport(entry, 'type');
  observe(syntax.segments[length], null, def, scope, true);
  if (def) reportMissingMember(def, syntax.segments, length, scope);
  else reportMissingCrate(syntax.segments[0], scope);
  for (const namespace of NAMESPACES) entry.resolved[namespace] = UNRESOLVED;
}

function clashes(entry: Import, name: string, namespace: Namespace): boolean {
  const { names, imports } = entry.scope.module;
  const def = resolveImport(entry, namespace);
  if (name === '_' || def?.kind === 'error') return false;
  const first = imports.get(name)?.find((other) => resolveImport(other, namespace));
  const rival = names[namespace].get(name)?.def ?? (first && resolveImport(first, namespace));
  return rival !== def;
}
