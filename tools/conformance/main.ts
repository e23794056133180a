// Runs every case as real firmware on QEMU, records what it does, and compares the engine with that.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { program } from 'commander';
import { CASE_FOLDERS, findCases, readCase, recordingsOf } from './cases';
import { disagreement } from './our-trace';
import { realTraces } from './reference/real-trace';
import { difference } from './trace';

function problemWith(file: string, checkOnly: boolean): string | null {
  const scenario = readCase(file);
  const { slow, fast } = realTraces(scenario);
  const unstable = difference(slow, fast);
  if (unstable) return `QEMU at 4 MHz (-) differs from QEMU at 16 MHz (+) ${unstable}`;
  for (const [path, text] of recordingsOf(file, slow)) {
    if (!checkOnly) writeFileSync(path, text);
    else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) return `${path} is out of date`;
  }
  const wrong = disagreement(slow, scenario);
  return wrong && `QEMU (-) differs from the engine (+) ${wrong}`;
}

program
  .name('npm run conformance --')
  .argument('[paths...]', 'programs, or folders of them', CASE_FOLDERS)
  .option('--check', 'fail on a recording that is out of date, and write none')
  .action((paths: string[], { check = false }: { check?: boolean }) => {
    const files = findCases(paths);
    let agreed = 0;
    for (const file of files) {
      const problem = problemWith(file, check);
      if (problem) console.log(`${file}: ${problem}\n`);
      else agreed++;
    }
    console.log(`${agreed} of ${files.length} cases agree with real firmware.`);
    if (agreed < files.length) process.exitCode = 1;
  })
  .parse();
