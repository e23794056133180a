// Shows that the random programs can catch a wrong engine: bundles it with one fault at a time, and counts the
// recorded programs on which it then differs from real firmware. Needs neither Rust nor QEMU.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForNode } from '../bundle.js';

/** How many programs to try, which the first argument may say. */
const PROGRAMS = Number(process.argv[2] ?? 500);

/** Each patch is a file of `engine/machine`, a text in it, and what to put in its place. */
const FAULTS = {
  'no fault': [],
  'a FIFO run queue': [
    [
      'executor/run-queue.ts',
      'const taken = executor.head;',
      'const taken = listFrom(machine, executor.head).reduce((next, id) => ((machine.tasks[id].next = next), id), NONE);',
    ],
  ],
  'wakes that do not coalesce': [
    ['executor/wake.ts', 'if (already) {', 'if (already) { task.pollsOwed = (task.pollsOwed ?? 0) + 1;'],
    [
      'executor/poll.ts',
      "machine.onEvent?.({ kind: 'pending',",
      `if (task.pollsOwed > 0 && !task.runQueued) {
         task.pollsOwed--;
         machine.cpu.frames.push({ routine: 'wake_task', at: 'runEnqueue', task: task.id, executor: NONE, wasMasked: false, dueAt: 0 });
       }
       machine.onEvent?.({ kind: 'pending',`,
    ],
  ],
  'a sorted timer list': [
    ['time-driver/timer-queue.ts', 'queue.unshift({ task, at });', '{ queue.push({ task, at }); queue.sort((a, b) => a.at - b.at); }'],
  ],
};

function plant([file, text, replacement]) {
  return {
    name: 'plant-fault',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith(`engine/machine/${file}`)) return null;
      if (!code.includes(text)) throw new Error(`engine/machine/${file} no longer contains: ${text}`);
      return code.replace(text, replacement);
    },
  };
}

for (const [index, [fault, patches]] of Object.entries(FAULTS).entries()) {
  const folder = resolve('.cache/planted-faults', String(index));
  await bundleForNode({ digests: 'tools/conformance/random/digests.ts' }, folder, patches.map(plant));
  const { readDigests, seedsThatDiffer } = await import(pathToFileURL(`${folder}/digests.js`).href);
  const caught = seedsThatDiffer(readDigests().slice(0, PROGRAMS)).length;
  console.log(`With ${fault}, ${caught} of ${PROGRAMS} programs differ from real firmware.`);
  if (caught > 0 !== patches.length > 0) process.exitCode = 1;
}
