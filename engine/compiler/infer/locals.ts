import type { Span } from '../../base/diagnostic';
import type { Module } from '../resolve/definitions';
import { lookUpMember } from '../resolve/names';
import type * as ast from '../syntax/ast';
import type { Local } from '../typed/tree';
import type { Type } from '../types/type';
import type { Context } from './context';
import { localNamesIn } from '../resolve/unknown';

/** The locals in scope, latest first. */
export interface LocalChain {
  name: string;
  hygiene: ast.Hygiene | null;
  /** Null where a block with items begins. */
  local: Local | null;
  /** That block. Its items hide the earlier locals of their names. */
  block: Module | null;
  earlier: LocalChain | null;
}

export function hideLocalsBehind(context: Context, block: Module): void {
  context.scope = { ...context.scope, module: block };
  context.locals = { name: '', hygiene: null, local: null, block, earlier: context.locals };
}

export function declareLocal(
  context: Context,
  { name, hygiene }: Pick<ast.Identifier, 'name' | 'hygiene'>,
  local: Local,
): void {
  context.locals = { name, hygiene, local, block: null, earlier: context.locals };
  if (context.crate.isUser) localNamesIn(context.owner).add(name);
}

export function findLocal(context: Context, identifier: ast.Identifier): Local | null {
  let { hygiene } = identifier;
  let visible = context.locals;
  for (;;) {
    for (let entry = visible; entry; entry = entry.earlier) {
      if (entry.name === identifier.name && entry.hygiene === hygiene) return entry.local;
      if (entry.block && lookUpMember(entry.block, identifier.name, 'value')) return null;
    }
    if (!hygiene) return null;
    if (hygiene.macro) visible = context.localsAtMacro.get(hygiene.macro) ?? null;
    hygiene = hygiene.parent;
  }
}

export function localNames(context: Context): string[] {
  const names: string[] = [];
  for (let entry = context.locals; entry; entry = entry.earlier)
    if (entry.local && !entry.hygiene) names.push(entry.name);
  return names;
}

/** Runs `work`, and forgets the locals and items that it declared. */
export function inScope<Result>(context: Context, work: () => Result): Result {
  const { locals, scope } = context;
  const result = work();
  context.locals = locals;
  context.scope = scope;
  return result;
}

export function hiddenLocal(name: string, type: Type, span: Span): Local {
  return { name: `#${name}`, type, mutable: true, span };
}
