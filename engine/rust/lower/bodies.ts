/** The bodies of functions and closures: inlined into their callers, or as functions of their own. */
import { bodyOf } from '../queries';
import type { BodyOwner, FnDef } from '../resolve/definitions';
import type { Body, ClosureDef } from '../typed';
import type { Type, TypeOf } from '../types/type';
import type { Slot } from '../vm/instructions';
import { lowerTail } from './blocks';
import { Label } from './builder';
import type { Argument } from './calls';
import { Context } from './context';
import { lowerTailInto } from './control';
import { displayName } from './names';
import { bindValue } from './patterns';
import { dereference, project, slotPlace, type Operand, type Place } from './places';
import { adopt, inScope } from './temporaries';
import { summaryOf } from './summary';

/** In expressions. A closure is mostly called from one place, so a larger one is worth it. */
const INLINE_SIZE = { function: 40, closure: 160 };
const INLINE_DEPTH = 10;
/** A function that has this many instructions has nothing more inlined into it. */
const INLINE_HOST_SIZE = 5000;

export interface Callable {
  def: FnDef | ClosureDef;
  args: readonly Type[];
  body: Body;
  /** If set, the first argument is the closure: itself if it is called once, else a pointer to it. */
  closure: TypeOf<'closure'> | null;
}

export function functionCallable(def: FnDef, args: readonly Type[]): Callable {
  return { def, args, body: bodyOf(def), closure: null };
}

export function closureCallable(closure: TypeOf<'closure'>): Callable {
  return { def: closure.def, args: closure.args, body: closure.def.body, closure };
}

/** Whether people step through it: it is in their file, and neither a macro's nor a constructor. */
export function isUserCode(def: BodyOwner | ClosureDef): boolean {
  if ('owner' in def) return isUserCode(def.owner);
  return def.crate.isUser && (def.kind !== 'fn' || (!def.generated && def.syntax.kind === 'function'));
}

export function shouldInline(cx: Context, { def, body, closure }: Callable): boolean {
  // All that an `async fn` does when called is to put its arguments into its future.
  if ('syntax' in def && (def.isAsync || def.syntax.kind === 'variant')) return true;
  if (cx.inlineDepth >= INLINE_DEPTH || cx.code.length > INLINE_HOST_SIZE) return false;
  for (let outer: Context | null = cx; outer; outer = outer.caller) {
    if (outer.owner === def && outer.isUser) return false;
  }
  const { expressions, loops } = summaryOf(body);
  return closure
    ? expressions <= INLINE_SIZE.closure
    : !def.crate.isUser && !loops && expressions <= INLINE_SIZE.function;
}

export function inline(
  caller: Context,
  callable: Callable,
  args: Argument[],
  result: Type,
  hint: Slot | null,
): Operand {
  const { code, linker } = caller;
  const { site, isUser } = code;
  const cx = new Context(linker, callable.args, isUserCode(callable.def), caller, callable.def);
  const value = lowerBody(cx, callable, args, result, hint);
  code.site = site;
  code.isUser = isUser;
  return value;
}

export function lowerBody(
  cx: Context,
  { def, body, closure }: Callable,
  args: Argument[],
  type: Type,
  hint: Slot | null,
): Operand {
  const { code, scopes } = cx;
  if (cx.isUser) cx.locate(def.span);
  else {
    code.isUser = false;
    if ('syntax' in def && !def.crate.isUser)
      code.site = { ...code.site, call: code.site.call ?? displayName(def) };
  }

  const { depth } = scopes;
  const bindParameters = (): void => {
    if (closure) bindCaptures(cx, closure, args[0].operand);
    body.params.forEach((pattern, index) =>
      bindValue(cx, pattern, args[closure ? index + 1 : index].operand),
    );
  };
  if (!summaryOf(body).returns) {
    return inScope(cx, type, hint, () => {
      bindParameters();
      return lowerTail(cx, body.value, hint);
    });
  }
  const result = hint ?? cx.allocate(type);
  const label = new Label();
  cx.targets.set('return', { depth, result, label });
  scopes.enter();
  bindParameters();
  lowerTailInto(cx, body.value, result);
  scopes.leave(cx);
  code.place(label);
  return slotPlace(result);
}

function bindCaptures(cx: Context, closure: TypeOf<'closure'>, value: Operand): void {
  const place: Place =
    closure.def.kind === 'fnOnce' ? adopt(cx, value, closure, true) : dereference(cx, value, closure);
  cx.upvars = cx.layouts.fieldsOf(closure).map((field) => project(place, field.offset));
}
