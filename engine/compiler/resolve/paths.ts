/** Resolves whole paths and imports, and reports those that lead nowhere. */
import type * as ast from '../syntax/ast';
import { isVisible, type Def, type Import, type Module, type Namespace, type Scope } from './definitions';
import { messages } from './messages';
import {
  enclosingModules,
  followImport,
  lookUpFirst,
  lookUpMember,
  lookUpNext,
  NAMESPACES,
  PRIMITIVE_NAMES,
  resolveImport,
  UNRESOLVED,
} from './names';
import { reportMissingCrate, reportMissingMember, reportUnknownName, type Expectation } from './unknown';

interface ResolvedPath {
  def: Def;
  /** The segment that named `def`. */
  segment: ast.PathSegment;
  /** What follows a type or trait: only types can tell what it means. */
  rest: ast.PathSegment[];
}

/** Follows a path through modules. */
export function resolvePath(
  path: ast.Path,
  namespace: Namespace,
  scope: Scope,
  expectation: Expectation = {},
): ResolvedPath {
  const { segments } = path;
  const namespaceAt = (index: number): Namespace => (index === segments.length - 1 ? namespace : 'type');
  let def = lookUpFirst(segments[0], path.global, namespaceAt(0), scope);
  observe(segments[0], def, null, scope, false);
  if (!def && !enclosingModules(scope.module).some((module) => mayHide(module, segments[0].name))) {
    reportUnknownName(path, namespaceAt(0), scope, expectation);
  }
  if (def && !path.global)
    checkGlobs(enclosingModules(scope.module), segments[0], namespaceAt(0), def, scope);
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
    if (!def && !mayHide(container, next.name))
      reportMissingMember(
        container,
        segments,
        index + 1,
        scope,
        namespace === 'macro' ? 'E0433' : expectation.code,
      );
    if (def) checkGlobs([container], next, namespaceAt(index + 1), def, scope);
    index++;
  }
  return { def: def ?? UNRESOLVED, segment: segments[index], rest: segments.slice(index + 1) };
}

/** Reports a name that `def` has only because its glob is the first of several that bring one in. */
function checkGlobs(
  modules: Module[],
  { name, span }: ast.Identifier,
  namespace: Namespace,
  def: Def,
  scope: Scope,
): void {
  const { crate } = scope.module;
  for (const module of crate.isUser ? modules : []) {
    if (module.crate !== crate || module.names[namespace].has(name) || module.imports.has(name)) return;
    const globs = module.imports.get('*') ?? [];
    if (globs.length < 2) continue;
    const found = globs.flatMap((glob) => {
      const binding = lookUpMember(
        resolveImport(glob, 'type') ?? UNRESOLVED,
        name,
        namespace,
        new Set([module]),
      );
      return binding && isVisible(binding, module) && binding.def.kind !== 'error' ? binding.def : [];
    });
    // Two items of the library may be one in the real crates.
    const isOwn = (item: Def): boolean =>
      (item.kind === 'variant' ? item.adt.crate : 'crate' in item && item.crate) === crate;
    if (found.some((one) => one === def) && found.some((other) => other !== def) && found.some(isOwn))
      crate.error(span, messages.ambiguousName({ name }));
    if (found.length > 0) return;
  }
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
  const clash = resolved.find((namespace) => clashes(entry, name, namespace));
  if (clash) {
    const item = scope.module.names[clash].get(name)?.def;
    const span = item && 'span' in item && item.span.start > syntax.span.start ? item.span : syntax.span;
    scope.module.crate.error(span, messages.definedTwice({ name }, item ? 'E0255' : 'E0252'));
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
  if (def) reportMissingMember(def, syntax.segments, length, scope, 'E0432');
  else reportMissingCrate(syntax.segments[0], scope);
  if (!syntax.binding && def?.kind === 'module' && def.crate.isLibrary)
    scope.module.crate.mayLackNames = true;
  for (const namespace of NAMESPACES) entry.resolved[namespace] = UNRESOLVED;
}

function clashes(entry: Import, name: string, namespace: Namespace): boolean {
  const { names, imports } = entry.scope.module;
  const def = resolveImport(entry, namespace);
  if (name === '_' || def?.kind === 'error') return false;
  // A struct's constructor is imported only where all its fields can be seen.
  if (def?.kind === 'variant' && !def.fields.every((field) => isVisible(field, entry.scope.module)))
    return false;
  const first = imports.get(name)?.find((other) => resolveImport(other, namespace));
  const rival = names[namespace].get(name)?.def ?? (first && resolveImport(first, namespace));
  // Two paths to one item of the library may lead to two kinds of item in the real crates.
  const spell = ({ syntax }: Import): string => syntax.segments.map((segment) => segment.name).join('::');
  return rival !== def || (!!first && first !== entry && spell(first) === spell(entry));
}
