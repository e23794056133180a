/** The bytes of embassy's `TaskHeader`, which hang on the target and on the executor's features. */
import type { Settings } from '../machine/settings';
import { plain, roundUp, RUST_REPR, THUMB, type DataLayout } from '../compiler/layout/layout';
import { structLayout } from '../compiler/layout/structs';
import type { Footprint } from './footprints';

export interface HeaderField extends Footprint {
  name: 'state' | 'run_queue_item' | 'executor' | 'poll_fn' | 'timer_queue_item' | 'metadata';
}

export interface Header extends Footprint {
  fields: HeaderField[];
}

/** embassy-time-queue-utils reserves this in every header, whichever timer queue is chosen. */
const TIMER_ITEM = { words: 6, align: 8 };

const BYTE: Footprint = { size: 1, align: 1 };

function scalar(size: number, { widestAlign }: DataLayout): Footprint {
  return { size, align: Math.min(size, widestAlign) };
}

export function packStruct(fields: Footprint[]): Footprint {
  const { size, align } = structLayout(
    fields.map((field) => plain(field.size, field.align)),
    RUST_REPR,
    'sized',
  );
  return { size, align };
}

export function dataLayoutOf(platform: Settings['platform']): DataLayout {
  if (platform === 'avr') return { pointerSize: 2, widestAlign: 1 };
  return platform === 'std' ? { pointerSize: 8, widestAlign: 16 } : THUMB;
}

/** `named` says whether the `metadata-name` feature is on. */
export function headerOf(
  { platform, scheduler }: Pick<Settings, 'platform' | 'scheduler'>,
  named: boolean,
): Header {
  const target = dataLayoutOf(platform);
  const pointer = scalar(target.pointerSize, target);
  const u32 = scalar(4, target);
  const metadata = packStruct([
    ...(named ? [pointer, pointer] : []),
    ...(scheduler.includes('priority') ? [BYTE] : []),
    ...(scheduler.includes('deadline') ? [u32, u32] : []),
  ]);
  const { words, align } = TIMER_ITEM;
  const fields: HeaderField[] = [
    { name: 'state', ...(platform === 'avr' ? BYTE : u32) },
    { name: 'run_queue_item', ...pointer },
    { name: 'executor', ...pointer },
    { name: 'poll_fn', ...pointer },
    { name: 'timer_queue_item', size: roundUp(words * pointer.size, align), align },
    { name: 'metadata', ...metadata },
  ];
  return { ...packStruct(fields), fields };
}
