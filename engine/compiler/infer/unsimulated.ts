/**
 * A library struct marked `#[any_fields]` stands for settings that differ between the chips of a family and that
 * change nothing in a run, such as an STM32's clock tree. It is empty, and takes any field with any value. The HAL's
 * names in such a value are not checked, since they differ between chips too. The program's own code in it is run.
 */
import { parseTokens } from '../expand/base/quote';
import { hasAttribute, type VariantDef } from '../resolve/definitions';
import { lookUpFirst } from '../resolve/names';
import type * as ast from '../syntax/ast';
import { attempt } from '../syntax/errors';
import { parseExpression } from '../syntax/grammar/expressions';
import type { Expr, Statement } from '../typed/tree';
import { shallow } from '../types/table';
import type { Type } from '../types/type';
import { blockExpr, constructExpr } from './build';
import type { Context } from './context';
import { findLocal } from './locals';

/** The struct's one variant, or null for any other type. */
export function unsimulatedSettings(unresolved: Type): VariantDef | null {
  const type = shallow(unresolved);
  return type.kind === 'adt' && hasAttribute(type.def, 'any_fields') ? type.def.variants[0] : null;
}

export function checkSettingsValue(
  context: Context,
  value: ast.Expression,
  variant: VariantDef,
  type: Type,
): Expr {
  const { span } = value;
  const statements = partsToRun(context, value).map((part): Statement => ({
    kind: 'expr',
    expr: context.check(part),
    span: part.span,
  }));
  return blockExpr(statements, constructExpr(variant, [], type, span), span);
}

/** The parts of a value that may do something: all but names, literals and what is built from them. */
function partsToRun(context: Context, value: ast.Expression): ast.Expression[] {
  const within = (...parts: ast.Expression[]): ast.Expression[] =>
    parts.flatMap((part) => partsToRun(context, part));
  switch (value.kind) {
    case 'literal':
    case 'path':
      return [];
    case 'parenthesized':
      return within(value.inner);
    case 'field':
      return within(value.base);
    case 'binary':
      return value.operator === '&&' || value.operator === '||' ? [value] : within(value.left, value.right);
    case 'struct':
      return within(...value.fields.map((field) => field.value), ...(value.base ? [value.base] : []));
    case 'call':
      return namesLibrary(context, value.callee) ? within(...value.arguments) : [value];
    case 'methodCall':
    case 'macro': {
      const call = unwrapped(value);
      return call?.kind === 'call' && namesLibrary(context, call.callee) ? within(call) : [value];
    }
    default:
      return [value];
  }
}

/** The `x` of `x.unwrap()` or `unwrap!(x)`, as around `PllMul::try_from(240)`. */
function unwrapped(value: ast.Expression & { kind: 'methodCall' | 'macro' }): ast.Expression | null {
  if (value.kind === 'methodCall') return value.method.name === 'unwrap' ? value.receiver : null;
  const { path, input, span } = value.call;
  if (path.segments.at(-1)?.name !== 'unwrap') return null;
  return attempt([], () => parseTokens(input.tokens, span, parseExpression)) ?? null;
}

function namesLibrary(context: Context, callee: ast.Expression): boolean {
  if (callee.kind !== 'path' || callee.path.qualifier) return false;
  const { segments, global } = callee.path;
  if (segments.length === 1 && findLocal(context, segments[0])) return false;
  const def = lookUpFirst(segments[0], global, segments.length === 1 ? 'value' : 'type', context.scope);
  const named = def?.kind === 'variant' ? def.adt : def;
  return !named || ('crate' in named && named.crate.isLibrary);
}
