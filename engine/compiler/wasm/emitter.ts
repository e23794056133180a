import { FRAME, HEADER, HEADER_WORDS, isRegister, REGISTER, type Word } from '../vm/instructions';
import { CONTROL, HOST_FUNCTION, Local } from './abi';
import { ValueType, Wasm, Writer } from './writer';

/** Writes one function: where its words lie, and how it leaves. */
export class Emitter extends Writer {
  /** The address behind the instruction in hand. */
  pc = 0;
  /** How many blocks a branch must leave to get to the loop that dispatches on `pc`. The exit is one further. */
  toDispatch = 0;

  constructor(
    readonly valueAt: (word: Word) => number | null,
    readonly marksUninit = false,
  ) {
    super();
  }

  /** Pushes the value of a word. */
  read(word: Word): this {
    if (isRegister(word)) return this.get(Local.firstRegister + word - REGISTER);
    const known = this.valueAt(word);
    return known === null ? this.base(word).access(Wasm.i32_load, offsetOf(word)) : this.i32(known);
  }

  /** Comes before the value that `endWrite` takes. */
  beginWrite(word: Word): this {
    return isRegister(word) ? this : this.base(word);
  }

  endWrite(word: Word): this {
    if (isRegister(word)) return this.set(Local.firstRegister + word - REGISTER);
    return this.access(Wasm.i32_store, offsetOf(word));
  }

  /** Pushes what `offsetOf` a word counts from. */
  base(word: Word): this {
    return word < 0 ? this.get(Local.fp) : this.i32(0);
  }

  plus(value: number): this {
    return value === 0 ? this : this.i32(value).op(Wasm.i32_add);
  }

  /** Pushes the address at which the caller wants the result. */
  resultAddress(): this {
    return this.get(Local.fp)
      .plus(-4 * HEADER_WORDS)
      .access(Wasm.i32_load, 4 * HEADER.result);
  }

  readControl(word: number): this {
    return this.i32(0).access(Wasm.i32_load, 4 * word);
  }

  writeControl(word: number, local: number): this {
    return this.i32(0)
      .get(local)
      .access(Wasm.i32_store, 4 * word);
  }

  loadBudget(): this {
    return this.readControl(CONTROL.cycles).set(Local.cycles).readControl(CONTROL.steps).set(Local.steps);
  }

  storeBudget(): this {
    return this.writeControl(CONTROL.cycles, Local.cycles).writeControl(CONTROL.steps, Local.steps);
  }

  beginIf(): this {
    this.toDispatch++;
    return this.op(Wasm.if).byte(ValueType.none);
  }

  endIf(): this {
    this.toDispatch--;
    return this.op(Wasm.end);
  }

  /** Leaves for the host to carry out the instruction in hand. */
  leave(): this {
    return this.exitWith(this.pc);
  }

  trap(): this {
    return this.exitWith(-this.pc);
  }

  /** These two take a condition. */
  leaveIf(): this {
    return this.beginIf().leave().endIf();
  }

  trapIf(): this {
    return this.beginIf().trap().endIf();
  }

  /** Has the host carry out the instruction in hand, without leaving. */
  callHost(): this {
    return this.i32(this.pc).get(Local.fp).op(Wasm.call).byte(HOST_FUNCTION).trapIf();
  }

  private exitWith(status: number): this {
    return this.i32(status)
      .op(Wasm.br)
      .unsigned(this.toDispatch + 1);
  }
}

export function offsetOf(word: Word): number {
  return 4 * (word < 0 ? word - FRAME : word);
}
