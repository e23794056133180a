// Runs three-wakes.rs on the real std executor, and records its passes. Its timers are real: use an idle machine.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './reference/cargo';
import { cargoInProbes } from './reference/probes';

const CASE = 'conformance/cases/three-wakes';

const program = join(CACHE, 'on-std.rs');
mkdirSync(CACHE, { recursive: true });
// An included file can have no inner attributes, and this one is to have `std` and a `main`.
writeFileSync(program, readFileSync(`${CASE}.rs`, 'utf8').replace(/^(#|\/\/)!.*$/gm, ''));
const passes = cargoInProbes('run', ['-p', 'on-std'], { PROGRAM: program });
writeFileSync(`${CASE}.std-passes`, passes);
console.log(passes);
