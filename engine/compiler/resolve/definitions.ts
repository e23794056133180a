/** What names refer to. A definition holds syntax only: its types are worked out on demand, in `types/`. */
import type { Span } from '../../base/diagnostic';
import type * as ast from '../syntax/ast';
import type { Crate } from './crate';

export type { Crate };

export type Namespace = 'type' | 'value' | 'macro';

/** The `macro_rules!` in textual scope, latest first. */
export interface MacroChain {
  def: MacroDef;
  earlier: MacroChain | null;
}

/** Where a piece of syntax stands, which decides what its names mean. */
export interface Scope {
  module: Module;
  macros: MacroChain | null;
  /** The item whose generic parameters and `Self` can be named. */
  owner: GenericDef | null;
}

export interface Declared {
  id: number;
  name: string;
  span: Span;
  crate: Crate;
  attributes: ast.Attribute[];
  module: Module;
  macros: MacroChain | null;
  /** Null when it is `pub`. */
  visibleIn: Module | null;
}

export interface Binding {
  def: Def;
  visibleIn: Module | null;
}

export interface Import {
  syntax: ast.Import;
  scope: Scope;
  visibleIn: Module | null;
  resolved: Partial<Record<Namespace, Def | null>>;
}

/** A module, or a block that declares items. */
export interface Module {
  kind: 'module';
  name: string;
  crate: Crate;
  attributes: ast.Attribute[];
  parent: Module | null;
  isBlock: boolean;
  /** For a block, whose body it stands in. */
  owner: BodyOwner | null;
  /** A macro that could not be expanded may have declared anything, so unknown names go unreported. */
  isIncomplete: boolean;
  /** Fills the tables below. Null once it has been called. */
  load: (() => void) | null;
  names: Record<Namespace, Map<string, Binding>>;
  /** By the name that they bind, which may be `_`, or `*` for globs. */
  imports: Map<string, Import[]>;
}

export interface GenericParam {
  kind: 'param';
  id: number;
  crate: Crate;
  name: string;
  index: number;
  bounds: ast.Bound[];
  /** Null for a trait's `Self`. An `impl Trait` argument is a parameter too. */
  syntax: ast.GenericParameter | (ast.Type & { kind: 'impl' }) | null;
}

export interface Generics {
  /** Those of the parent come first. A trait's first is `Self`. */
  params: GenericParam[];
  parentCount: number;
  predicates: ast.WherePredicate[];
  /** Types have no lifetimes. The borrow checker reads them here. */
  syntax: ast.Generics;
}

export interface FnDef extends Declared {
  kind: 'fn';
  generics: Generics;
  parent: ImplDef | TraitDef | null;
  /** A tuple struct or variant, used as a function, has its variant here. */
  syntax: ast.FunctionItem | VariantDef;
  builtin: 'native' | 'intrinsic' | null;
  isAsync: boolean;
  role: ast.FunctionRole | null;
  generated: boolean;
}

export interface AdtDef extends Declared {
  kind: 'struct' | 'enum';
  /** A union is a struct whose fields all lie at its start. */
  isUnion: boolean;
  generics: Generics;
  parent: null;
  /** A struct has one. */
  variants: VariantDef[];
}

export interface VariantDef {
  kind: 'variant';
  adt: AdtDef;
  index: number;
  name: string;
  span: Span;
  attributes: ast.Attribute[];
  shape: ast.Fields['shape'];
  fields: FieldDef[];
  discriminant: ast.Expression | null;
}

export interface FieldDef {
  name: string;
  syntax: ast.Field;
  visibleIn: Module | null;
}

export interface ConstDef extends Declared {
  kind: 'const';
  generics: Generics;
  parent: GenericDef | null;
  /** Null for one without a name: an array's length, a const argument, a discriminant, a `const` block. */
  type: ast.Type | null;
  value: ast.Expression | null;
}

export interface StaticDef extends Declared {
  kind: 'static';
  generics: Generics;
  parent: null;
  mutable: boolean;
  type: ast.Type;
  value: ast.Expression | null;
}

/** A type alias or an associated type. */
export interface AliasDef extends Declared {
  kind: 'alias';
  generics: Generics;
  parent: ImplDef | TraitDef | null;
  syntax: ast.TypeAliasItem;
}

export type AssocTypeDef = AliasDef & { parent: TraitDef };

export interface TraitDef extends Declared {
  kind: 'trait';
  generics: Generics;
  parent: null;
  syntax: ast.TraitItem;
}

export interface ImplDef extends Declared {
  kind: 'impl';
  generics: Generics;
  parent: null;
  syntax: ast.ImplItem;
}

export interface MacroDef {
  kind: 'macro';
  name: string;
  crate: Crate;
  attributes: ast.Attribute[];
  syntax: ast.MacroRules;
}

/** An `impl Trait` in a result, or the future of an `async fn`. It has its owner's generic parameters. */
export interface OpaqueDef {
  id: number;
  crate: Crate;
  owner: FnDef;
  /** Null for an `async fn`'s future. */
  bounds: ast.Bound[] | null;
}

export type MemberDef = FnDef | ConstDef | AliasDef;
export type BodyOwner = FnDef | ConstDef | StaticDef;
export type GenericDef = MemberDef | StaticDef | AdtDef | TraitDef | ImplDef;

export type Def =
  | Exclude<GenericDef, ImplDef>
  | Module
  | VariantDef
  | MacroDef
  | GenericParam
  | { kind: 'primitive'; name: string }
  /** `Self` in an impl, struct or enum. */
  | { kind: 'self'; owner: ImplDef | AdtDef }
  /** Has been reported already, or will be. */
  | { kind: 'error' };

export function scopeOf(def: GenericDef): Scope {
  return { module: def.module, macros: def.macros, owner: def };
}

export function hasAttribute(holder: { attributes: ast.Attribute[] }, name: string): boolean {
  return holder.attributes.some((attribute) => attribute.name === name);
}

/** Marked `#[doc(hidden)]`: public for the library's own macros only. */
export function isDocHidden(holder: { attributes: ast.Attribute[] }): boolean {
  return holder.attributes.some((attribute) => attribute.name === 'doc' && attribute.arguments !== null);
}

export function isVisible(item: { visibleIn: Module | null }, from: Module): boolean {
  if (!item.visibleIn) return true;
  for (let module: Module | null = from; module; module = module.parent) {
    if (module === item.visibleIn) return true;
  }
  return false;
}

/** The `mod` that a block stands in. */
export function namedModule(module: Module): Module {
  return module.isBlock && module.parent ? namedModule(module.parent) : module;
}

export function modulePath(module: Module): string {
  const { parent, name } = namedModule(module);
  return parent ? `${modulePath(parent)}::${name}` : name;
}

/** The path through the module that declares it, such as `core::mem::ManuallyDrop`. */
export function pathOf(def: Declared): string {
  return `${modulePath(def.module)}::${def.name}`;
}

export function fnSyntax(def: FnDef): ast.FunctionItem | null {
  return def.syntax.kind === 'function' ? def.syntax : null;
}

/** A function as people know it: `block_for`, or `Signal::wait`. */
export function displayName({ parent, name }: FnDef): string {
  if (!parent) return name;
  if (parent.kind === 'trait') return `${parent.name}::${name}`;
  const { selfType } = parent.syntax;
  return selfType.kind === 'path' ? `${selfType.path.segments.at(-1)?.name}::${name}` : name;
}
