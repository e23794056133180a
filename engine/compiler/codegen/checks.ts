/** Checks on what the user's `unsafe` code does with places. They cost no cycles, and safe code has none. */

import { layoutOf, sizeOf } from '../layout/layouts';
import { isEnum, unsizedTail } from '../layout/properties';
import { roundUp } from '../layout/layout';
import { typeBefore, type Place, type Statement, type Terminator } from '../mir/body';
import { forEachUse, type Use } from '../mir/visit';
import { isUnion } from '../resolve/lang';
import { pointerType, refType, type Type } from '../types/type';
import { Op, type Trap } from '../vm/instructions';
import { uninitMark, type Memory } from '../vm/memory';
import { hasInvalidValues, misaligned, Validator } from '../vm/validity';
import type { Argument } from './abi';
import { partOf, scalarOf, wordOf, wordOfSlot, write } from './access';
import type { Code } from './code';
import type { Frame } from './frame';
import { findPlace, pointerToPlace, valueIn } from './places';
import { bytesAt, newSlot, NOTHING, shifted, startOf, type Value } from './values';

/** It is given the address of each argument. */
export type Check = (memory: Memory, addresses: number[]) => Trap | null;

/** Has the host look at some values while the program runs. */
export function emitCheck(code: Code, args: Argument[], check: Check): void {
  let size = 0;
  const offsets = args.map(({ type }) => (size += roundUp(sizeOf(type), 4)) - roundUp(sizeOf(type), 4));
  const slot = newSlot(Math.max(size, 4), 4, true);
  code.asBookkeeping(() => {
    write(
      code,
      startOf(slot),
      args.flatMap(({ value }, index) => shifted(value, offsets[index])),
    );
    code.compute(
      (_words, _a, b, _c, memory) =>
        check(
          memory,
          offsets.map((offset) => 4 * b + offset),
        ),
      { b: wordOfSlot(code, slot) },
    );
  });
}

/** Stops the run unless the word is 0. The test needs no host. */
export function stopUnlessZero(code: Code, word: number, trap: Trap): void {
  const [stop, goOn] = [code.label(), code.label()];
  code.branch(word, stop, goOn);
  code.place(stop);
  code.compute(() => trap, {});
  code.place(goOn);
}

function validate(
  code: Code,
  argument: Argument,
  check: (validator: Validator, address: number) => Trap | null,
): void {
  const { readOnlyStatics } = code.linker.constants;
  emitCheck(code, [argument], (memory, [address]) => check(new Validator(memory, readOnlyStatics), address));
}

export function checkValue(code: Code, { value, type }: Argument): void {
  if (hasInvalidValues(type) || (code.image.memory.uninit && sizeOf(type) > 0))
    validate(code, { value, type }, (validator, address) => validator.value(address, type));
}

export function checkAligned(code: Code, pointer: Value, target: Type): void {
  const { align } = layoutOf(target);
  if (align === 1) return;
  const address = wordOf(code, scalarOf(code, partOf(code, pointer, 0, 4)));
  stopUnlessZero(code, code.result(Op.And, address, code.image.word(align - 1)), misaligned(target, align));
}

/** A write to a constant traps by itself, but a `static` lies among those that may change. */
export function checkWritable(code: Code, pointer: Value, target: Type): void {
  if (!code.linker.unsafeUses.hasReadOnlyStatics || unsizedTail(target)) return;
  const size = sizeOf(target);
  const { readOnlyStatics } = code.linker.constants;
  emitCheck(code, [{ value: pointer, type: pointerType(target, true) }], (memory, [address]) =>
    new Validator(memory, readOnlyStatics).writable(memory.words[address >> 2], size),
  );
}

/** Bytes with no value. Only a program that may read them has them marked. */
export function uninitValue(code: Code, size: number): Value {
  const { blame, crate, unsafeUses } = code.linker;
  if (!unsafeUses.uninitLines || size === 0) return NOTHING;
  const mark = uninitMark(unsafeUses.uninitLines, crate.sourceMap.lineOf(blame));
  const slot = { ...newSlot(size, 4, true), isUninit: true };
  code.compute((_words, a, _b, _c, { uninit }) => void uninit?.fill(mark, 4 * a, 4 * a + size), {
    a: wordOfSlot(code, slot),
  });
  return bytesAt(startOf(slot), size);
}

/** Comes before a statement or terminator of the user's. */
export function checkUnsafePlaces(frame: Frame, node: Statement | Terminator): void {
  forEachUse(frame.body, node, (place, use) => {
    if (place.projection.length > 0) frame.code.asBookkeeping(() => checkPlace(frame, place, use));
  });
}

function checkPlace(frame: Frame, place: Place, use: Use): void {
  const { code, body } = frame;
  const { local, projection } = place;
  const bases = projection.map((_, index) => typeBefore(body, place, index));
  const isRaw = (index: number): boolean =>
    bases[index].kind === 'pointer' && !(index === 0 && body.locals[local].static);
  const raws = [...bases.keys()].filter(isRaw);
  if (raws.length === 0 && !bases.some(isUnion)) return;

  const lastDeref = projection.findLastIndex(({ kind }) => kind === 'deref');
  const onlyNames = use === 'rawConst' || use === 'rawMut';
  for (const index of raws.filter((each) => !onlyNames || each !== lastDeref)) {
    const pointer = findPlace(frame, { local, projection: projection.slice(0, index), type: bases[index] });
    checkAligned(code, valueIn(code, pointer), pointer.type.args[0]);
  }

  const isThroughRaw = raws.includes(lastDeref);
  const target = findPlace(frame, place);
  const { type } = target;
  if (use === 'copy' || use === 'move') {
    if (!target.metadata) checkValue(code, { value: valueIn(code, target), type });
  } else if (use === 'inspect') {
    if (isEnum(type))
      validate(code, { value: valueIn(code, target), type }, (validator, address) =>
        validator.variant(address, type),
      );
  } else if (isThroughRaw && use === 'store') {
    checkWritable(code, pointerToPlace(target), type);
  } else if (isThroughRaw && (use === 'shared' || use === 'mutable' || use === 'twoPhase')) {
    checkValue(code, { value: pointerToPlace(target), type: refType(type, use !== 'shared') });
  }
}
