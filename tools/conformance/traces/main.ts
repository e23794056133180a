// Runs the snippet of docs/traces.md on QEMU, and records the log that it prints.
import { readFileSync, writeFileSync } from 'node:fs';
import { readScenario } from '#engine';
import { referenceFor } from '../reference/reference';

const read = (name: string): string => readFileSync(`conformance/traces/${name}`, 'utf8');

const { errors, runs } = referenceFor(readScenario(read('program.rs') + read('hooks.rs')), 'ownHooks', [8]);
if (errors.length > 0) throw new Error(errors.map(({ line, message }) => `${line}: ${message}`).join('\n'));
if (runs[0].some((record) => 'panic' in record)) throw new Error('The program panicked.');
const lines = runs[0].flatMap((record) => ('text' in record ? `${record.text}\n` : []));
writeFileSync('conformance/traces/program.log', lines.join(''));
console.log(`Recorded ${lines.length} lines.`);
