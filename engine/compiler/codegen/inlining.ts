/** Whether a body is compiled into its caller. That changes no step, and saves only the cycles of the call. */

import type { Body } from '../mir/body';
import type { FnDef } from '../resolve/definitions';
import type { ClosureDef } from '../typed/tree';
import type { Type } from '../types/type';
import { callFunction, type Argument } from './abi';
import type { Frame } from './frame';
import { summaryOf } from './summary';
import type { Value } from './values';

/** In statements. A closure is mostly called from one place, so a larger one is worth it. */
const INLINE_SIZE = { function: 30, closure: 120 };
const INLINE_DEPTH = 12;
/** A function that has this many instructions has nothing more inlined into it. */
const INLINE_HOST_SIZE = 5000;

function shouldInline(frame: Frame, def: FnDef | ClosureDef, body: Body): boolean {
  // All that an `async fn` does when called is to put its arguments into its future.
  if (def.kind === 'fn' && 'syntax' in def && (def.isAsync || def.syntax.kind === 'variant')) return true;
  if (frame.depth >= INLINE_DEPTH || frame.code.length > INLINE_HOST_SIZE) return false;
  for (let outer: Frame | null = frame; outer; outer = outer.caller)
    if (outer.body === body && body.isStepped) return false;
  const { size, loops } = summaryOf(body);
  return 'syntax' in def
    ? !def.crate.isUser && !loops && size <= INLINE_SIZE.function
    : size <= INLINE_SIZE.closure;
}

/** The first argument of a closure is the closure: itself if it is called once, else a pointer to it. */
export function callBody(
  frame: Frame,
  def: FnDef | ClosureDef,
  generics: readonly Type[],
  args: Argument[],
  result: Type,
): Value {
  const { code } = frame;
  const { linker } = code;
  const body = linker.mirOf(def);
  if (shouldInline(frame, def, body)) return linker.inline(code, body, generics, args, frame);
  return callFunction(code, code.image.word(linker.functionWithBody(def, generics)), args, result);
}
