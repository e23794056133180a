/** How the editor's services see what the checker makes of each name. */
import type { Context } from '../infer/context';
import type * as ast from '../syntax/ast';
import type { Local } from '../typed/tree';
import type { Type } from '../types/type';
import type { Def, FieldDef, Scope, VariantDef } from './definitions';

/** What a name can mean. */
export type Subject =
  Def | { kind: 'local'; local: Local } | { kind: 'field'; field: FieldDef; variant: VariantDef };

/** Where a name was sought. */
export type Site =
  /** The start of a path, or with a `container` the segment after it. */
  | { kind: 'path'; scope: Scope; container: Def | null; isImport: boolean }
  | { kind: 'locals'; context: Context }
  /** After `.`, on each of the types that the receiver dereferences to, or after `Type::`. */
  | { kind: 'dot' | 'associated'; context: Context; types: Type[] }
  | { kind: 'fields'; scope: Scope; variant: VariantDef };

export interface Observer {
  found(name: ast.Identifier, subject: Subject): void;
  missed(name: ast.Identifier, site: Site): void;
}
