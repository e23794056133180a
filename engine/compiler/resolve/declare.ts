/**
 * Makes the definition of one item. No literal here begins with a spread: V8 would give each such object a hidden
 * class of its own, which slows down all code that reads definitions.
 */
import type { Span } from '../../base/diagnostic';
import type * as ast from '../syntax/ast';
import {
  hasAttribute,
  namedModule,
  scopeOf,
  type AdtDef,
  type ConstDef,
  type Declared,
  type FnDef,
  type GenericDef,
  type GenericParam,
  type Generics,
  type ImplDef,
  type MemberDef,
  type Module,
  type Scope,
  type StaticDef,
  type TraitDef,
  type VariantDef,
} from './definitions';
import { freshId } from './ids';
import { expandMacro } from './macros';
import { memoize } from './memoize';
import { messages } from './messages';

const NO_GENERICS: ast.Generics = { lifetimes: [], parameters: [], predicates: [], lifetimePredicates: [] };

export function visibleIn(visibility: ast.Visibility, module: Module): Module | null {
  if (visibility === 'public') return null;
  if (visibility === 'crate') return module.crate.root;
  const home = namedModule(module);
  if (typeof visibility !== 'string') return ancestorAt(visibility, home);
  return visibility === 'super' && home.parent ? namedModule(home.parent) : home;
}

/** `pub(in path)` must name a module around the item, so no other has to be looked up. */
function ancestorAt({ segments, span }: ast.Path, home: Module): Module {
  const ancestors = [home];
  while (ancestors[0].parent) ancestors.unshift(namedModule(ancestors[0].parent));
  let depth = ancestors.length - 1;
  const leadsToAncestor = segments.every(({ name, crate }, index) => {
    if (name === 'super') return --depth >= 0;
    if (index > 0) return ancestors.at(++depth)?.name === name;
    if (name === 'crate' || crate) depth = 0;
    return name === 'crate' || name === 'self' || crate !== undefined;
  });
  if (leadsToAncestor) return ancestors[depth];
  home.crate.error(span, messages.notAnAncestor());
  return home.crate.root;
}

function declared(
  header: Omit<ast.ItemHeader, 'span'>,
  { name, span }: { name: string; span: Span },
  { module, macros }: Scope,
): Declared {
  const visibility = visibleIn(header.visibility, module);
  const { attributes } = header;
  return {
    id: freshId(),
    name,
    span,
    crate: module.crate,
    attributes,
    module,
    macros,
    visibleIn: visibility,
  };
}

function declareGenerics(
  syntax: ast.Generics,
  scope: Scope,
  own: GenericParam['syntax'][] = syntax.parameters,
): Generics {
  const inherited = scope.owner?.generics.params ?? [];
  const params = own.map((param, position): GenericParam => ({
    kind: 'param',
    id: freshId(),
    crate: scope.module.crate,
    name: param === null ? 'Self' : param.kind === 'impl' ? implTraitName(param.bounds) : param.name.name,
    index: inherited.length + position,
    bounds: param && param.kind !== 'const' ? param.bounds : [],
    syntax: param,
  }));
  return {
    params: [...inherited, ...params],
    parentCount: inherited.length,
    predicates: syntax.predicates,
    syntax,
  };
}

export function implTraitName(bounds: ast.Bound[]): string {
  return `impl ${bounds.map((bound) => bound.path.segments.at(-1)?.name).join(' + ')}`;
}

type ImplTrait = ast.Type & { kind: 'impl' };

function implTraitsInPath({ segments }: ast.Path): ImplTrait[] {
  return segments.flatMap(({ arguments: list }) => [
    ...(list?.positional ?? []).flatMap((arg) => (arg.kind === 'type' ? implTraitsIn(arg.type) : [])),
    ...(list?.constraints ?? []).flatMap(({ type, bounds }) => [
      ...implTraitsIn(type),
      ...implTraitsInBounds(bounds),
    ]),
  ]);
}

function implTraitsInBounds(bounds: ast.Bound[]): ImplTrait[] {
  return bounds.flatMap(({ path }) => implTraitsInPath(path));
}

function implTraitsIn(type: ast.Type | null): ImplTrait[] {
  switch (type?.kind) {
    case 'impl':
      return [type, ...implTraitsInBounds(type.bounds)];
    case 'dyn':
      return implTraitsInBounds(type.bounds);
    case 'path':
      return implTraitsInPath(type.path);
    case 'reference':
    case 'pointer':
      return implTraitsIn(type.target);
    case 'array':
    case 'slice':
      return implTraitsIn(type.element);
    case 'tuple':
      return type.elements.flatMap(implTraitsIn);
    default:
      return [];
  }
}

export function declareMember(
  item: Exclude<ast.AssociatedItem, ast.MacroCallItem>,
  scope: Scope,
  parent: ImplDef | TraitDef | null,
): MemberDef {
  const base = { parent, ...declared(item, item.name, scope) };
  if (parent && (parent.kind === 'trait' || parent.syntax.trait)) base.visibleIn = null;
  if (item.kind === 'const') {
    const generics = declareGenerics(NO_GENERICS, scope);
    return { kind: 'const', ...base, generics, type: item.type, value: item.value };
  }
  if (item.kind === 'typeAlias') {
    return { kind: 'alias', ...base, generics: declareGenerics(item.generics, scope), syntax: item };
  }
  const implTraits = [
    ...item.generics.parameters.flatMap((parameter) =>
      parameter.kind === 'type' ? implTraitsInBounds(parameter.bounds) : [],
    ),
    ...item.parameters.flatMap((parameter) => implTraitsIn(parameter.type)),
  ];
  const builtin = (['native', 'intrinsic'] as const).find((name) => hasAttribute(item, name));
  return {
    kind: 'fn',
    ...base,
    generics: declareGenerics(item.generics, scope, [...item.generics.parameters, ...implTraits]),
    syntax: item,
    builtin: builtin && base.crate.isLibrary ? builtin : null,
    isAsync: item.async,
    role: item.role,
    generated: item.generated,
  };
}

export function declareAdt(item: ast.StructItem | ast.EnumItem, scope: Scope): AdtDef {
  const isEnum = item.kind === 'enum';
  const adt: AdtDef = {
    kind: isEnum ? 'enum' : 'struct',
    isUnion: item.kind === 'union',
    ...declared(item, item.name, scope),
    generics: declareGenerics(item.generics, scope),
    parent: null,
    variants: [],
  };
  adt.variants = (isEnum ? item.variants : [{ discriminant: null, ...item }]).map((variant, index) => ({
    kind: 'variant',
    adt,
    index,
    name: variant.name.name,
    span: variant.name.span,
    attributes: variant.attributes,
    shape: variant.shape,
    discriminant: variant.discriminant,
    fields: variant.fields.map((field) => ({
      name: field.name.name,
      syntax: field,
      visibleIn: isEnum ? null : visibleIn(field.visibility, scope.module),
    })),
  }));
  return adt;
}

export function declareStatic(item: ast.StaticItem, scope: Scope): StaticDef {
  const { mutable, type, value } = item;
  const generics = declareGenerics(NO_GENERICS, scope);
  return {
    kind: 'static',
    ...declared(item, item.name, scope),
    generics,
    parent: null,
    mutable,
    type,
    value,
  };
}

export function declareTrait(item: ast.TraitItem, scope: Scope): TraitDef {
  const generics = declareGenerics(item.generics, scope, [null, ...item.generics.parameters]);
  generics.params[0].bounds = item.supertraits;
  return { kind: 'trait', ...declared(item, item.name, scope), generics, parent: null, syntax: item };
}

export function declareImpl(item: ast.ImplItem, scope: Scope): ImplDef {
  const base = declared(item, { name: 'impl', span: (item.trait ?? item.selfType).span }, scope);
  return {
    kind: 'impl',
    ...base,
    generics: declareGenerics(item.generics, scope),
    parent: null,
    syntax: item,
  };
}

export function declareAnonymousConst(value: ast.Expression, scope: Scope): ConstDef {
  const base = declared({ attributes: [], visibility: 'private' }, { name: '_', span: value.span }, scope);
  const generics = declareGenerics(NO_GENERICS, scope);
  return { kind: 'const', ...base, generics, parent: scope.owner, type: null, value };
}

/** A tuple struct or variant as a function. */
export const constructorOf = memoize((variant: VariantDef): FnDef => ({
  ...variant.adt,
  kind: 'fn',
  id: freshId(),
  name: variant.name,
  syntax: variant,
  builtin: null,
  isAsync: false,
  role: null,
  generated: true,
}));

interface Members {
  types: Map<string, MemberDef & { kind: 'alias' }>;
  values: Map<string, FnDef | ConstDef>;
}

export const membersOf = memoize((parent: ImplDef | TraitDef): Members => {
  const members: Members = { types: new Map(), values: new Map() };
  const scope = scopeOf(parent);
  function add(item: ast.AssociatedItem): void {
    if (item.kind === 'macro') return expandMacro('associatedItems', item.call, scope).forEach(add);
    const def = declareMember(item, scope, parent);
    const table: Map<string, GenericDef> = def.kind === 'alias' ? members.types : members.values;
    const code = parent.kind === 'trait' ? 'E0428' : parent.syntax.trait ? 'E0201' : 'E0592';
    if (table.has(def.name))
      return def.crate.error(def.span, messages.definedTwice({ name: def.name }, code));
    table.set(def.name, def);
    def.crate.definitions.push(def);
  }
  parent.syntax.items.forEach(add);
  return members;
});
