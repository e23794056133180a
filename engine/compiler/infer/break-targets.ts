import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import type { Type } from '../types/type';
import { Merge } from './coerce';
import type { Context, BreakTarget } from './context';
import { inScope } from './locals';

export function withBreakTarget(
  context: Context,
  kind: BreakTarget['kind'],
  name: ast.Identifier | null,
  expected: Type | null,
  work: (target: BreakTarget) => Expr,
): Expr {
  const target = {
    kind,
    name,
    label: { name: name?.name ?? null },
    values: new Merge(context, expected),
    isLeft: false,
  };
  context.frame.targets.push(target);
  const expr = inScope(context, () => work(target));
  context.frame.targets.pop();
  return expr;
}
