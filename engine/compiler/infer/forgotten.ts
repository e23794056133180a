/** A future that stands where its value should: an `.await` has been forgotten, or a `#[task]`. */
import type { Span, TextEdit } from '../../base/diagnostic';
import { type Advice } from '../resolve/crate';
import type { FnDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { mayHold } from '../types/goals';
import { implementing } from '../types/predicates';
import { declaredResultOf } from '../types/signatures';
import { shallow } from '../types/table';
import { NEVER, UNIT, type Type } from '../types/type';
import type { Context } from './context';
import { messages } from './messages';

/** A call or an async block of the user's, which may have made a future. */
export interface Made {
  span: Span;
  type: Type;
  /** Whether an `.await` may stand after it. */
  inAsync: boolean;
}

/** How far before a call its `let` or `spawn` is looked for. */
const LOOK_BACK = 80;

export function noteMade(context: Context, expr: Expr): Expr {
  if (context.crate.isUser)
    context.made.push({ span: expr.span, type: expr.type, inAsync: context.frame.isAsync });
  return expr;
}

export function isFuture(context: Context, type: Type): boolean {
  const { kind } = shallow(type);
  return kind !== 'infer' && kind !== 'error' && mayHold(context.solver, implementing(lang.future, type));
}

/** The text of the file that the body is in. */
export function sourceOf({ crate, owner }: Context): string {
  return crate.isUser ? crate.sourceMap.files[owner.span.file].text : '';
}

function textBefore(context: Context, { start }: Span): string {
  return sourceOf(context).slice(Math.max(0, start - LOOK_BACK), start);
}

/** Where the future that is misused at `span` was made: there, or in the `let` of the variable that is there. */
function originOf(context: Context, future: Type, span: Span): Made | undefined {
  const { solver, made } = context;
  const source = sourceOf(context);
  const unawaited = made.filter(
    (each) =>
      each.span.file === span.file &&
      solver.resolve(each.type) === solver.resolve(future) &&
      !/^\s*\.\s*await\b/.test(source.slice(each.span.end, each.span.end + LOOK_BACK)),
  );
  const variable = /^[&*\s]*(\w+)$/.exec(source.slice(span.start, span.end))?.[1];
  const earlier = unawaited.filter((each) => each.span.end <= span.end);
  const isBound = (each: Made): boolean =>
    /(\w+)\s*=\s*$/.exec(textBefore(context, each.span))?.[1] === variable;
  // A pattern is written before the value that it matches, but checked after it.
  const isMatched = (each: Made): boolean => /^\s*=\s*$/.test(source.slice(span.end, each.span.start));
  // A bound that an argument fails is blamed on the function's name.
  const isArgument = (each: Made): boolean => /^\([^;]*$/.test(source.slice(span.end, each.span.start));
  if (variable && earlier.some(isBound)) return earlier.findLast(isBound);
  return unawaited.findLast(isMatched) ?? earlier.at(-1) ?? unawaited.find(isArgument);
}

/** The user's own `async fn` whose future this is, if `#[task]` can go on it. */
function plainFunctionOf(unresolved: Type): FnDef | null {
  const type = shallow(unresolved);
  const def = type.kind === 'opaque' ? type.def.owner : null;
  return def?.crate.isUser && def.isAsync && !def.parent && !def.role ? def : null;
}

/** The edit that makes a task of the function that this future is from. */
export function taskAttribute(context: Context, future: Type): TextEdit | null {
  const def = plainFunctionOf(future);
  const before = def && sourceOf(context).slice(0, def.span.start);
  const head =
    before &&
    /([ \t]*)((?:pub(?:\([^()]*\))?\s+)?async\s+(?:unsafe\s+)?fn\s+)$/.exec(before.slice(-LOOK_BACK));
  if (!head) return null;
  const start = before.length - head[2].length;
  const lineEnd = before.includes('\r\n') ? '\r\n' : '\n';
  return { start, end: start, text: `#[embassy_executor::task]${lineEnd}${head[1]}` };
}

/**
 * The advice for a value that is misused at `span`, if it is a future or a reference to one. Where it is used
 * `asResult`, as a task's call is, and awaiting it would give nothing, it was meant to be a task.
 */
export function futureAdvice(
  context: Context,
  used: Type,
  span: Span,
  { asResult = false } = {},
): Advice | undefined {
  const type = shallow(used);
  if (type.kind === 'ref') return futureAdvice(context, type.args[0], span);
  if (!isFuture(context, type)) return undefined;
  const origin = originOf(context, type, span);
  const def = asResult && plainFunctionOf(type);
  const isSpawned = origin && /spawn\(\s*([\w:]+!\(\s*)?$/.test(textBefore(context, origin.span));
  if (def && (isSpawned || [UNIT, NEVER].includes(declaredResultOf(def)))) {
    const edit = taskAttribute(context, type);
    return { help: messages.addTaskAttribute({ name: def.name }), fix: edit ? [edit] : undefined };
  }
  const fix = origin?.inAsync
    ? [{ start: origin.span.end, end: origin.span.end, text: '.await' }]
    : undefined;
  return { help: messages.addAwait(), fix };
}
