import { readFileSync } from 'node:fs';
import type { RealHeader } from './measure';

export const SIZES_FILE = 'conformance/sizes.json';

export interface RealSizes {
  rustc: string;
  headers: RealHeader[];
  /** By case, and then by task: the bytes of its whole pool, with `metadata-name` on. */
  pools: Record<string, Record<string, number>>;
}

export function recordedSizes(): RealSizes {
  return JSON.parse(readFileSync(SIZES_FILE, 'utf8')) as RealSizes;
}
