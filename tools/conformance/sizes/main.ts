// Measures task headers and the pools of every case with real rustc, and says how far off the estimates are.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CASE_FOLDERS, findCases, readCase } from '../cases';
import { accuracyOf, compareFutures } from './errors';
import { measureHeaders, measurePools } from './measure';
import { SIZES_FILE, type RealSizes } from './recording';

const pools = findCases(CASE_FOLDERS)
  .map((file) => [file, measurePools(readCase(file))] as const)
  .filter(([, sizes]) => sizes.length > 0);
const sizes: RealSizes = {
  rustc: execFileSync('rustc', ['--version'], { encoding: 'utf8' }).trim(),
  headers: measureHeaders(),
  pools: Object.fromEntries(pools.map(([file, tasks]) => [file, Object.fromEntries(tasks)])),
};
writeFileSync(SIZES_FILE, `${JSON.stringify(sizes, null, 2)}\n`);
console.log(accuracyOf(compareFutures(sizes)));
