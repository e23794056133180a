/** Consts, statics and promoted borrows. Each is lowered as a function and run once, in the image. */
import { bodyOf, resolveConst, substitute, typeOfValue } from '../queries';
import type { ConstDef, StaticDef } from '../resolve/definitions';
import type { Expr } from '../typed';
import type { Type } from '../types/type';
import { addressOf, Op, WIDTH, type Slot } from '../vm/instructions';
import { interpret, type Trap } from '../vm/interpreter';
import { CONSTANTS_START } from '../vm/memory';
import type { StaticValue } from '../vm/program';
import { enter } from '../vm/stack';
import { closeText, openText, writeText, type OpenText } from '../vm/text';
import { Context } from './context';
import { lowerValue } from './expressions';
import { instanceKey, type Linker } from './linker';
import { messages } from './messages';
import { slotOf } from './places';
import { reject, unsupported } from './refuse';
import { inScope } from './temporaries';

const STEP_LIMIT = 10_000_000;

export class Constants {
  readonly staticValues: StaticValue[] = [];
  readonly initializers: number[] = [];
  /** Null while it is being evaluated. */
  private readonly consts = new Map<string, Slot | null>();
  private readonly statics = new Map<StaticDef | Type, Slot>();

  /** Where the stack is free: one evaluation may be in the middle of another. */
  private stackTop: number | null = null;

  constructor(private readonly linker: Linker) {}

  valueOf(written: ConstDef, writtenArgs: readonly Type[], type: Type): Slot {
    const { def, args } = resolveConst(written, writtenArgs);
    const key = instanceKey(def, args);
    let slot = this.consts.get(key);
    if (slot === null) reject(messages.constantCycle());
    if (slot === undefined) {
      this.consts.set(key, null);
      slot = this.linker.nested(def.span, () => this.evaluate(bodyOf(def).value, args, type, null));
      this.consts.set(key, slot);
    }
    return slot;
  }

  addressOf(def: StaticDef): Slot {
    const { linker } = this;
    return (
      this.statics.get(def) ??
      linker.nested(def.span, () => {
        if (!def.value) unsupported(messages.noDefinition({ name: def.name }));
        const type = substitute(typeOfValue(def), []);
        const address = linker.image.allocateStatic(linker.layouts.sizeOf(type));
        this.statics.set(def, address);
        this.staticValues.push({ name: def.name, type, address, isUser: def.crate.isUser });
        return this.evaluate(bodyOf(def).value, [], type, address);
      })
    );
  }

  genericStatic(type: Type): Slot {
    const { image, layouts } = this.linker;
    const address = this.statics.get(type) ?? image.allocateStatic(layouts.sizeOf(type));
    this.statics.set(type, address);
    return address;
  }

  promote(cx: Context, expr: Expr): Slot {
    return this.evaluate(expr, cx.args, cx.typeOf(expr), null);
  }

  /** Puts the value at `address`, or else among the constants. */
  private evaluate(expr: Expr, args: readonly Type[], type: Type, address: Slot | null): Slot {
    const { linker } = this;
    const { image } = linker;
    const size = linker.layouts.sizeOf(type);
    const cx = new Context(linker, args);
    cx.isInitializer = true;
    const entry = cx.code.entry();
    const value = slotOf(
      cx,
      inScope(cx, type, address, () => lowerValue(cx, expr, address)),
    );
    if (address === null && cx.code.length === 0 && image.isConstant(value)) return value;

    const result = address ?? image.allocateConstant(size);
    cx.code.emit(Op.Return, 0, value, size);
    const callee = linker.reserveFunction();
    linker.finish(callee, cx.code, entry, 0);
    this.initializers.push(callee);
    const trap = this.run(callee, result);
    if (trap)
      reject(trap.kind === 'panic' ? messages.constantPanicked({ message: trap.message }) : trap.message);
    return result;
  }

  private run(callee: number, result: Slot): Trap | null {
    const { assembler, image } = this.linker;
    const { memory } = image;
    const registers = { pc: 0, fp: 0, sp: this.stackTop ?? image.stackStart };
    const budget = { cycles: STEP_LIMIT * 50, steps: STEP_LIMIT, awaitedAt: 0, stopsAtAwaits: false };
    const texts: OpenText[] = [];
    const overflow = enter(assembler, memory, registers, callee, [], result);
    if (overflow) return overflow;
    for (;;) {
      const trap = interpret(assembler, memory, registers, budget, CONSTANTS_START);
      const at = registers.pc - WIDTH;
      const op = assembler.instructions[at] & 0xff;
      const operand = (index: number): number => addressOf(assembler.instructions[at + index], registers.fp);
      // A function is lowered only when it turns out to be called, and the call is then made again.
      if (op === Op.Call && this.lowerAbove(registers.sp, memory.words[operand(3)])) {
        registers.pc = at;
        continue;
      }
      if (trap) return trap;
      switch (op) {
        case Op.Exit:
          return null;
        case Op.Step:
          return { kind: 'fault', message: messages.constantTooSlow() };
        case Op.TextBegin:
          texts.push(openText(0));
          break;
        case Op.TextWrite:
          writeText(texts[texts.length - 1], memory.words, operand(2));
          break;
        case Op.TextPanic:
          return { kind: 'panic', message: closeText(texts) };
        default:
          return { kind: 'fault', message: messages.notConstant() };
      }
    }
  }

  private lowerAbove(sp: number, callee: number): boolean {
    const { stackTop } = this;
    this.stackTop = sp;
    const wasWaiting = this.linker.lowerWaiting(callee);
    this.stackTop = stackTop;
    if (!wasWaiting && !this.linker.assembler.isDefined(callee)) reject(messages.constantCycle());
    return wasWaiting;
  }
}
