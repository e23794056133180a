/** Where the bytes of a task's future go. */

import type { Layouts } from '../compiler/layout/layouts';
import { fieldsOf } from '../compiler/layout/properties';
import type { Local } from '../compiler/mir/body';
import { runtimeMirOf, savedLocalsOf } from '../compiler/mir/transform/queries';
import { substitute } from '../compiler/types/instances';
import { printType } from '../compiler/types/print';
import type { Type } from '../compiler/types/type';
import { writtenName } from './values';

export interface Footprint {
  size: number;
  align: number;
}

export interface FuturePart extends Footprint {
  role: 'state' | 'argument' | 'local' | 'temporary' | 'awaited';
  name: string | null;
  type: string;
}

export interface FutureFootprint extends Footprint {
  /** What it holds at the await that needs the most room. Drop flags count as part of its state. */
  parts: FuturePart[];
}

export function footprintOf(layouts: Layouts, future: Type): FutureFootprint {
  function part(role: FuturePart['role'], name: string | null, type: Type): FuturePart {
    const { size, align } = layouts.of(type);
    return { role, name, type: printType(type), size, align };
  }
  const { size, align } = layouts.of(future);
  if (future.kind !== 'coroutine') return { size, align, parts: [part('awaited', null, future)] };

  const { def, args } = future;
  const { locals, blocks } = runtimeMirOf(def);
  const { state, promoted } = layouts.ofCoroutine(future);
  function saved(local: Local): FuturePart {
    const { kind, variable, type } = locals[local];
    const awaiter = blocks
      .map(({ terminator }) => terminator)
      .find((each) => each.kind === 'await' && each.future === local);
    if (awaiter?.kind === 'await') return part('awaited', awaiter.call, substitute(type, args));
    const name = writtenName(variable);
    return part(
      kind === 'dropFlag' ? 'state' : name === null ? 'temporary' : 'local',
      name,
      substitute(type, args),
    );
  }
  const total = (parts: FuturePart[]): number => parts.reduce((sum, each) => sum + each.size, 0);
  const variants = savedLocalsOf(def).points.map((point) =>
    point.saved.filter((local) => !promoted.has(local)).map(saved),
  );
  const [largest = []] = variants.sort((a, b) => total(b) - total(a));
  const held = [...[...promoted].sort((a, b) => a - b).map(saved), ...largest];
  const flags = total(held.filter(({ role }) => role === 'state'));
  const parts: FuturePart[] = [
    { role: 'state', name: null, type: '', size: state.size + flags, align: 1 },
    ...fieldsOf(future)[0].map((type, index) => part('argument', writtenName(def.captures[index]), type)),
    ...held.filter(({ role }) => role !== 'state'),
  ];
  return { size, align, parts };
}
