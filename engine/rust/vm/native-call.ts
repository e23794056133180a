import type { NativeCall } from '../../crates/natives';
import { ADDRESS_MASK, decodeText, readBytes } from './memory';
import { readFloat, readInteger, readU64, writeFloat, writeInteger, writeU64, type Integer } from './numbers';

const U64: Integer = { kind: 'int', bits: 64, signed: false };
const encoder = new TextEncoder();

/** A native's arguments and result, where they lie in memory. */
export class MemoryCall implements NativeCall {
  constructor(
    private readonly words: Int32Array,
    private readonly result: number,
    private readonly firstArgument: number,
    private readonly offsets: number[],
  ) {}

  private addressOf(argument: number): number {
    return this.firstArgument + this.offsets[argument];
  }

  u32(argument: number): number {
    return this.i32(argument) >>> 0;
  }

  i32(argument: number): number {
    return this.words[this.addressOf(argument)];
  }

  u64(argument: number): number {
    return readU64(this.words, this.addressOf(argument));
  }

  exactU64(argument: number): bigint {
    return readInteger(this.words, this.addressOf(argument), U64);
  }

  f64(argument: number): number {
    return readFloat(this.words, this.addressOf(argument), 64);
  }

  str(argument: number): string {
    return decodeText(readBytes(this.words, this.addressOf(argument)));
  }

  bytes(argument: number): number[] {
    return [...readBytes(this.words, this.addressOf(argument))];
  }

  returnWord(value: number | boolean): void {
    this.words[this.result] = Number(value);
  }

  returnU64(value: number | bigint): void {
    if (typeof value === 'bigint') writeInteger(this.words, this.result, U64, value);
    else writeU64(this.words, this.result, value);
  }

  returnF64(value: number): void {
    writeFloat(this.words, this.result, 64, value);
  }

  writeText(argument: number, text: string): number {
    const address = this.addressOf(argument);
    const bytes = encoder.encode(text).subarray(0, this.words[address + 1]);
    this.words.set(bytes, this.words[address] & ADDRESS_MASK);
    return bytes.length;
  }
}
