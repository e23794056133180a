import type { Span } from '../../../base/diagnostic';
import type { Edition } from '../../../base/edition';
import type { Group } from '../tokens';
import type { Attribute, Identifier, MacroCall, Path, Visibility } from './common';
import type { Block, Expression } from './expressions';
import type { Pattern } from './patterns';
import type { Bound, Bounds, Generics, Lifetime, Type } from './types';

export interface ItemHeader {
  attributes: Attribute[];
  visibility: Visibility;
  span: Span;
}

export interface Parameter {
  pattern: Pattern;
  type: Type;
}

/** What an attribute macro made of a function. */
export type FunctionRole =
  /** Where the program starts: `#[entry]`, or what `#[embassy_executor::main]` adds. */
  | { kind: 'entry' }
  | { kind: 'interrupt' | 'exception'; name: string }
  /** The function that claims a slot of a task's pool, and returns the `SpawnToken`. */
  | { kind: 'task'; name: string; poolSize: Expression }
  /** The `async fn` that the user wrote for a task, which people know as `name`. */
  | { kind: 'taskBody'; name: string };

export interface FunctionItem extends ItemHeader {
  kind: 'function';
  name: Identifier;
  const: boolean;
  async: boolean;
  unsafe: boolean;
  abi: string | null;
  generics: Generics;
  /** If set, the first parameter binds `self`, with its type written out: `&mut self` is `self: &mut Self`. */
  hasSelf: boolean;
  parameters: Parameter[];
  result: Type | null;
  /** Always gives the same block. A library's is parsed on the first call, which throws if it is faulty. */
  body: (() => Block) | null;
  role: FunctionRole | null;
  /** Written by a derive or an attribute macro: its spans are the user's, but it is not stepped through. */
  generated: boolean;
}

/** A tuple's fields are named `0`, `1` and so on. */
export interface Field extends ItemHeader {
  name: Identifier;
  type: Type;
}

export interface Fields {
  shape: 'named' | 'tuple' | 'unit';
  fields: Field[];
}

export interface StructItem extends ItemHeader, Fields {
  kind: 'struct' | 'union';
  name: Identifier;
  generics: Generics;
}

export interface Variant extends Fields {
  attributes: Attribute[];
  name: Identifier;
  discriminant: Expression | null;
  span: Span;
}

export interface EnumItem extends ItemHeader {
  kind: 'enum';
  name: Identifier;
  generics: Generics;
  variants: Variant[];
}

/** Its name may be `_`. */
export interface ConstItem extends ItemHeader {
  kind: 'const';
  name: Identifier;
  type: Type;
  value: Expression | null;
}

export interface StaticItem extends ItemHeader {
  kind: 'static';
  name: Identifier;
  mutable: boolean;
  type: Type;
  value: Expression | null;
}

/** An alias, or an associated type. */
export interface TypeAliasItem extends ItemHeader, Bounds {
  kind: 'typeAlias';
  name: Identifier;
  generics: Generics;
  type: Type | null;
}

export interface TraitItem extends ItemHeader {
  kind: 'trait';
  name: Identifier;
  unsafe: boolean;
  /** `auto trait`, for the library's `Send`, `Sync` and `Unpin`. */
  auto: boolean;
  generics: Generics;
  supertraits: Bound[];
  outlives: Lifetime[];
  /** A library's are parsed when first read. */
  readonly items: AssociatedItem[];
}

export interface ImplItem extends ItemHeader {
  kind: 'impl';
  unsafe: boolean;
  /** `impl !Send for T`. */
  negative: boolean;
  /** Written by a `#[derive]`. */
  derived: boolean;
  generics: Generics;
  trait: Path | null;
  selfType: Type;
  /** A library's are parsed when first read. */
  readonly items: AssociatedItem[];
}

export interface ModuleItem extends ItemHeader {
  kind: 'module';
  name: Identifier;
  /** Null for `mod name;`, whose items are in another file. */
  items: Item[] | null;
}

/** One leaf of a `use` tree. `use a::{self}` arrives as `use a`. */
export interface Import {
  global: boolean;
  segments: Identifier[];
  /** The name that it binds, which may be `_`. Null for `*`. */
  binding: Identifier | null;
  span: Span;
}

export interface UseItem extends ItemHeader {
  kind: 'use';
  imports: Import[];
}

export interface ExternCrateItem extends ItemHeader {
  kind: 'externCrate';
  crate: Identifier;
  binding: Identifier;
}

/** `extern "C" { .. }`. */
export interface ForeignBlockItem extends ItemHeader {
  kind: 'foreignBlock';
  items: Item[];
}

export interface MacroRules extends ItemHeader {
  kind: 'macroRules';
  name: Identifier;
  rules: Group;
  /** That of its crate, which decides what `$x:pat` and `$x:expr` match. */
  edition?: Edition;
}

export interface MacroCallItem extends ItemHeader {
  kind: 'macro';
  call: MacroCall;
}

export type AssociatedItem = FunctionItem | ConstItem | TypeAliasItem | MacroCallItem;

export type Item =
  | AssociatedItem
  | StructItem
  | EnumItem
  | StaticItem
  | TraitItem
  | ImplItem
  | ModuleItem
  | UseItem
  | ExternCrateItem
  | ForeignBlockItem
  | MacroRules;
