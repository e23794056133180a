import { messages, stop } from '../faults';
import type { Native } from '../natives';
import { floatFromText, floatToText, NOTATIONS, piecesOf } from './float-text';

const FLOAT_LITERAL = /^[+-]?(inf(inity)?|nan|(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?)$/i;

/** What `{:?}` writes as `\u{…}`: controls, unassigned codes, separators but the space, and combining marks. */
const UNPRINTABLE = /(?! )[\p{C}\p{Z}\p{Grapheme_Extend}]/u;

export const natives: Record<string, Native> = {
  float_to_text(_machine, call) {
    const notation = NOTATIONS[call.u32(2)]!;
    const precision = call.i32(3) < 0 ? null : call.i32(3);
    const text = floatToText(call.f64(0), call.u32(1) === 1, notation, precision);
    call.returnWord(call.writeText(4, text));
  },

  float_piece_length(_machine, call) {
    call.returnWord(piecesOf(call.str(0), call.u32(1) === 1)[call.u32(2)].length);
  },

  refuse_unstable_order(machine, call) {
    stop(machine, 'unsupported', messages.unstableOrder({ short: call.u32(0) }));
  },

  refuse_selection(machine, call) {
    stop(machine, 'unsupported', messages.unstableSelection({ short: call.u32(0) }));
  },

  change_case(_machine, call) {
    const text = call.str(0);
    call.returnWord(call.writeText(2, call.u32(1) ? text.toUpperCase() : text.toLowerCase()));
  },

  is_float_text(_machine, call) {
    call.returnWord(FLOAT_LITERAL.test(call.str(0)));
  },

  float_from_text(_machine, call) {
    call.returnF64(floatFromText(call.str(0), call.u32(1) === 1));
  },

  is_printable(_machine, call) {
    call.returnWord(!UNPRINTABLE.test(String.fromCodePoint(call.u32(0))));
  },

  has_property(_machine, call) {
    const property = new RegExp(`\\p{${call.str(1)}}`, 'u');
    call.returnWord(property.test(String.fromCodePoint(call.u32(0))));
  },
};
