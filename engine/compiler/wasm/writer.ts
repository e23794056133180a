/** WebAssembly's binary format, as far as it is used here. */

export const Wasm = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  br_if: 0x0d,
  br_table: 0x0e,
  return: 0x0f,
  call: 0x10,
  call_indirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  local_get: 0x20,
  local_set: 0x21,
  local_tee: 0x22,

  i32_load: 0x28,
  i64_load: 0x29,
  i32_load8_u: 0x2d,
  i32_load16_u: 0x2f,
  i32_store: 0x36,
  i64_store: 0x37,
  i32_store8: 0x3a,
  i32_store16: 0x3b,
  i32_const: 0x41,
  i64_const: 0x42,

  i32_eqz: 0x45,
  i32_eq: 0x46,
  i32_ne: 0x47,
  i32_lt_s: 0x48,
  i32_lt_u: 0x49,
  i32_gt_s: 0x4a,
  i32_gt_u: 0x4b,
  i32_le_s: 0x4c,
  i32_ge_s: 0x4e,
  i32_ge_u: 0x4f,
  i64_eqz: 0x50,
  i64_eq: 0x51,
  i64_ne: 0x52,
  i64_lt_s: 0x53,
  i64_lt_u: 0x54,
  i64_gt_u: 0x56,
  i64_le_s: 0x57,
  i64_le_u: 0x58,
  i64_ge_u: 0x5a,
  f64_eq: 0x61,
  f64_ne: 0x62,
  f64_lt: 0x63,
  f64_le: 0x65,

  i32_add: 0x6a,
  i32_sub: 0x6b,
  i32_mul: 0x6c,
  i32_div_u: 0x6e,
  i32_rem_u: 0x70,
  i32_and: 0x71,
  i32_or: 0x72,
  i32_xor: 0x73,
  i32_shl: 0x74,
  i32_shr_s: 0x75,
  i32_shr_u: 0x76,
  i64_clz: 0x79,
  i64_ctz: 0x7a,
  i64_popcnt: 0x7b,
  i64_add: 0x7c,
  i64_sub: 0x7d,
  i64_mul: 0x7e,
  i64_div_s: 0x7f,
  i64_div_u: 0x80,
  i64_rem_s: 0x81,
  i64_rem_u: 0x82,
  i64_and: 0x83,
  i64_or: 0x84,
  i64_xor: 0x85,
  i64_shl: 0x86,
  i64_shr_s: 0x87,
  i64_shr_u: 0x88,
  f64_add: 0xa0,
  f64_sub: 0xa1,
  f64_mul: 0xa2,
  f64_div: 0xa3,
  f64_min: 0xa4,
  f64_max: 0xa5,

  i32_wrap_i64: 0xa7,
  i64_extend_i32_s: 0xac,
  i64_extend_i32_u: 0xad,
  f32_convert_i64_s: 0xb4,
  f32_convert_i64_u: 0xb5,
  f32_demote_f64: 0xb6,
  f64_convert_i64_s: 0xb9,
  f64_convert_i64_u: 0xba,
  f64_promote_f32: 0xbb,
  i32_reinterpret_f32: 0xbc,
  i64_reinterpret_f64: 0xbd,
  f32_reinterpret_i32: 0xbe,
  f64_reinterpret_i64: 0xbf,
} as const;

/** The instructions that follow the prefix 0xfc, with their immediates. */
export const Prefixed = {
  i64_trunc_sat_f64_s: [0xfc, 6],
  i64_trunc_sat_f64_u: [0xfc, 7],
  memory_copy: [0xfc, 10, 0, 0],
  memory_fill: [0xfc, 11, 0],
} as const;

export const ValueType = { none: 0x40, i32: 0x7f, i64: 0x7e, f64: 0x7c, funcref: 0x70 } as const;

export class Writer {
  private buffer = new Uint8Array(1024);
  length = 0;

  /** Valid until more is written. */
  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  byte(value: number): this {
    if (this.length === this.buffer.length) this.grow(1);
    this.buffer[this.length++] = value;
    return this;
  }

  append(bytes: ArrayLike<number>): this {
    if (this.length + bytes.length > this.buffer.length) this.grow(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** These three write LEB128. */
  unsigned(value: number): this {
    for (; value > 0x7f; value >>>= 7) this.byte(value | 0x80);
    return this.byte(value);
  }

  signed(value: number): this {
    for (; value < -64 || value > 63; value >>= 7) this.byte(value | 0x80);
    return this.byte(value & 0x7f);
  }

  signed64(value: bigint): this {
    for (; value < -64n || value > 63n; value >>= 7n) this.byte(Number(value & 0x7fn) | 0x80);
    return this.byte(Number(value & 0x7fn));
  }

  /** Some bytes, after their number. */
  sized(bytes: ArrayLike<number>): this {
    return this.unsigned(bytes.length).append(bytes);
  }

  op(opcode: number): this {
    return this.byte(opcode);
  }

  i32(value: number): this {
    return this.byte(Wasm.i32_const).signed(value | 0);
  }

  i64(value: bigint): this {
    return this.byte(Wasm.i64_const).signed64(BigInt.asIntN(64, value));
  }

  get(local: number): this {
    return this.byte(Wasm.local_get).byte(local);
  }

  set(local: number): this {
    return this.byte(Wasm.local_set).byte(local);
  }

  tee(local: number): this {
    return this.byte(Wasm.local_tee).byte(local);
  }

  /** A load or a store, which promises no alignment. */
  access(opcode: number, offset: number): this {
    return this.byte(opcode).byte(0).unsigned(offset);
  }

  private grow(by: number): void {
    const grown = new Uint8Array(2 * (this.length + by));
    grown.set(this.buffer);
    this.buffer = grown;
  }
}
