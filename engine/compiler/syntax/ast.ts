/**
 * Rust's syntax tree. By the time that a caller sees it, `#[cfg]` has removed what is off, and derives and
 * attribute macros have been applied. Calls of `name!(..)` macros remain, since their names need resolving.
 * A node of kind `error` stands for text whose fault has been reported already.
 */
export type * from './ast/common';
export type * from './ast/expressions';
export type * from './ast/items';
export type * from './ast/patterns';
export type * from './ast/types';
