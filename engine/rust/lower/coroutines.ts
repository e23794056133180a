/**
 * Futures. One holds its state, its captures and its locals, and its body runs with the future as its frame.
 * Polling and dropping both go by the state: to the await at which it rests, or to the drops of what lives there.
 */
import { USER_FILE } from '../../text/diagnostic';
import { lang, resolveInstance, substitute } from '../queries';
import type { Expr, ExprOf } from '../typed';
import { adtType, pointerType, UNIT, type TypeOf } from '../types/type';
import { FRAME, FUTURE, Op, STATE, type Slot } from '../vm/instructions';
import type { CoroutineLayout, ResumePoint } from '../vm/program';
import { isUserCode } from './bodies';
import { Label } from './builder';
import { callInstance } from './calls';
import { Context, type Suspension } from './context';
import { lowerTailInto } from './control';
import { dropPlace } from './drops';
import { lowerInto } from './expressions';
import type { Linker } from './linker';
import { calleeOf, displayName, writtenName } from './names';
import { borrow, copyTo, slotOf, slotPlace, type Operand } from './places';
import { placeOf } from './scopes';

/** The tags of `Poll`. */
const READY = 0;
const PENDING = 1;
/** The arguments of a poll: a pointer to the future, and a `&mut Context`. A drop has only the first. */
const POLL_ARGUMENT_SIZE = 2;
const POINTER = pointerType(UNIT, true);

/** `into_future` gives a future back as it is, so the future is made where it will be polled. */
function withoutIntoFuture(cx: Context, expr: Expr): Expr {
  const isIdentity =
    expr.kind === 'call' &&
    calleeOf(expr)?.parent === lang.intoFuture &&
    cx.typeOf(expr.args[0]) === cx.typeOf(expr);
  return isIdentity ? expr.args[0] : expr;
}

export function lowerAwait(cx: Context, expr: ExprOf<'await'>, hint: Slot | null): Operand {
  const { code, image, scopes } = cx;
  const suspensions = cx.suspensions as Suspension[];
  const future = withoutIntoFuture(cx, expr.future);
  const type = cx.typeOf(future);
  const output = cx.typeOf(expr);
  const result = hint ?? cx.allocate(output);
  cx.locate(expr.span);
  const slot = cx.allocate(type);
  lowerInto(cx, future, slot);
  if (!code.reachable) return slotPlace(result);

  scopes.enter();
  const awaited = placeOf(scopes.own(cx, type, slot));
  cx.locate({ ...expr.span, start: expr.span.end - 1 });
  const callee = calleeOf(future);
  const call = callee && displayName(callee);
  const { site } = code;
  code.site = { ...site, call: site.call ?? call };
  const resume = code.here();
  const args = [borrow(cx, awaited, type), slotPlace(FRAME + FUTURE.context, 'stable')].map((operand) => ({
    operand,
    type: POINTER,
  }));
  const pollType = adtType(lang.pollEnum, [output]);
  const poll = slotOf(cx, callInstance(cx, resolveInstance(lang.poll, [type]), args, pollType, null));
  const ready = new Label();
  code.jumpIf(Op.JumpIfEqual, poll, image.word(READY), ready);

  code.move(FRAME + FUTURE.state, image.word(STATE.firstAwait + suspensions.length), 1);
  code.emit(Op.Return, 0, image.word(PENDING), 1);
  const cancel = code.entry();
  if (cx.isUser) code.emit(Op.Awaited, 0, 0, 0, 1).cost = 0;
  const values = scopes.snapshot();
  const line = cx.isUser ? site.line : null;
  suspensions.push({
    resume,
    cancel,
    describe: () => ({ pc: resume.resolved().pc, line, call, awaited: { type, slot }, values: values() }),
  });
  scopes.unwindTo(cx, 0);
  code.emit(Op.Return);

  code.place(ready);
  if (cx.isUser) code.emit(Op.Awaited).cost = 0;
  copyTo(cx, result, slotPlace(poll + 1), cx.sizeOf(output));
  scopes.leave(cx);
  code.site = site;
  return slotPlace(result);
}

/** Lowers a future's body, and defines the functions that poll it and drop it. */
export function lowerCoroutine(
  linker: Linker,
  type: TypeOf<'coroutine'>,
  functions: { poll: number; drop: number },
): CoroutineLayout {
  const { def, args } = type;
  const cx = new Context(linker, args, isUserCode(def), null, def);
  const { code, image, scopes } = cx;
  const suspensions: Suspension[] = (cx.suspensions = []);
  const output = substitute(def.result, args);
  cx.locate(def.span);
  code.emit(Op.Spend);

  code.allocate(FUTURE.captures);
  const captures = cx.layouts
    .fieldsOf(type)
    .map((field) => ({ type: field.type, slot: cx.allocate(field.type) }));
  const poll = code.allocate(1 + cx.sizeOf(output));
  const start = code.entry();
  scopes.enter();
  cx.upvars = captures.map((capture) => placeOf(scopes.own(cx, capture.type, capture.slot)));
  const finished = new Label();
  cx.targets.set('return', { depth: 0, result: poll + 1, label: finished });
  lowerTailInto(cx, def.body.value, poll + 1);
  scopes.leave(cx);
  code.place(finished);
  code.move(FRAME + FUTURE.state, image.word(STATE.returned), 1);
  code.move(poll, image.word(READY), 1);
  code.emit(Op.Return, 0, poll, 1 + cx.sizeOf(output));

  const resumedAgain = code.entry();
  cx.locate(def.span);
  cx.panic(image.string('`async fn` resumed after completion'));
  const dropUnresumed = code.entry();
  for (const capture of captures) dropPlace(cx, slotPlace(capture.slot, 'changing'), capture.type);
  const dropReturned = code.entry();
  code.emit(Op.Return);

  const pollEntry = dispatch(cx, [
    start,
    resumedAgain,
    ...suspensions.map((suspension) => suspension.resume),
  ]);
  const dropEntry = dispatch(cx, [
    dropUnresumed,
    dropReturned,
    ...suspensions.map((suspension) => suspension.cancel),
  ]);
  code.fillGaps();
  code.frame.size = POLL_ARGUMENT_SIZE;
  linker.assembler.assemble(code);
  linker.assembler.define(functions.poll, pollEntry, POLL_ARGUMENT_SIZE, code.frame.size);
  linker.assembler.define(functions.drop, dropEntry, 1, code.frame.size);

  const unresumed: ResumePoint = {
    pc: start.resolved().pc,
    line: cx.isUser && def.span.file === USER_FILE ? linker.lineOf(def.span) : null,
    call: null,
    awaited: null,
    values: captures.map((capture, index) => ({
      ...capture,
      name: writtenName(def.captures[index]),
      flag: null,
      parts: [],
    })),
  };
  const returned: ResumePoint = {
    pc: resumedAgain.resolved().pc,
    line: null,
    call: null,
    awaited: null,
    values: [],
  };
  return {
    size: code.highestTop,
    resumePoints: [unresumed, returned, ...suspensions.map((suspension) => suspension.describe())],
  };
}

function dispatch({ code }: Context, byState: Label[]): Label {
  const entry = code.entry();
  code.emit(Op.Resume, FRAME, FRAME + 1, 0, byState.length);
  for (const label of byState) {
    code.entry();
    code.jump(label);
  }
  return entry;
}
