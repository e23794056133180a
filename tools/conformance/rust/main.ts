// Compares the playground with rustc on programs that others wrote: see docs/fidelity.md.
import { join } from 'node:path';
import { program as command } from 'commander';
import { hashOf, readJson, RUST_CACHE, writeJson } from './cache';
import { explain, judge, OUTCOMES, type Outcome, type Result } from './judge';
import { isUnstable, needsOnlyAlloc, sourceOf, type Program } from './program';
import { byKind, describe, summary } from './report';
import { documentationExamples, programsIn } from './sources';
import { isForTheHost, withExceptions } from './exceptions';

/** Each of these breaks the playground's promise, whatever the program. */
const FAULTS: Outcome[] = ['called-error', 'runs-wrongly', 'crash'];

/** A checkout that has no results of its own starts from these. */
const LAST_FULL_RUN = join(RUST_CACHE, 'results.json');
const SAVE_EVERY = 200;

interface Options {
  source?: string[];
  name?: RegExp;
  text?: RegExp;
  outcome?: string[];
  code?: string[];
  onlyAlloc?: boolean;
  sample?: number;
  seed: string;
  results: string;
  last?: boolean;
  list?: boolean;
  kinds?: boolean;
  messages?: boolean;
  show?: boolean;
  print?: boolean;
}

function select(programs: Program[], known: Map<string, Result>, options: Options): Program[] {
  const { source, name, text, outcome, code, onlyAlloc, sample, seed } = options;
  const matching = programs.filter((program) => {
    const last = known.get(program.name);
    return (
      (!source || source.includes(sourceOf(program))) &&
      (!name || name.test(program.name)) &&
      (!text || text.test(program.text)) &&
      (!onlyAlloc || needsOnlyAlloc(program)) &&
      (!outcome || outcome.includes(last?.outcome ?? 'new')) &&
      (!code || code.some((one) => last?.codes.includes(one)))
    );
  });
  if (sample === undefined) return matching;
  const drawn = matching.map((program) => ({ program, lot: hashOf(seed + program.name) }));
  drawn.sort((a, b) => a.lot.localeCompare(b.lot));
  return drawn.slice(0, sample).map(({ program }) => program);
}

/** Saves as it goes, and names each program that was right and is not. */
function judgeAll(programs: Program[], known: Map<string, Result>, file: string): Result[] {
  return programs.map((program, index) => {
    const [before, result] = [known.get(program.name), judge(program)];
    const wasRight = before?.outcome === 'runs' || before?.outcome === 'refused';
    if (wasRight && result.outcome !== before.outcome) console.log(`was ${before.outcome}, is ${describe(result)}`);
    known.set(program.name, result);
    if ((index + 1) % SAVE_EVERY === 0 || index + 1 === programs.length) writeJson(file, [...known.values()]);
    return result;
  });
}

function main(paths: string[], options: Options): void {
  const all = [...documentationExamples(), ...paths.flatMap(programsIn)].filter((program) => !isUnstable(program) && !isForTheHost(program)).map(withExceptions);
  const saved = readJson<Result[]>(options.results) ?? readJson<Result[]>(LAST_FULL_RUN) ?? [];
  const known = new Map(saved.map((result) => [result.name, result]));
  const programs = select(all, known, options);
  if (programs.length === 0) command.error('No program matches.');
  if (options.print) return console.log(programs.map(({ text }) => text).join('\n'));
  if (options.show) return console.log(programs.map(explain).join('\n\n'));

  const results = options.last
    ? programs.flatMap(({ name }) => known.get(name) ?? [])
    : judgeAll(programs, known, options.results);
  if (!options.last && programs.length === all.length) writeJson(LAST_FULL_RUN, results);
  if (options.list) console.log(results.map(describe).join('\n'));
  if (options.kinds || options.messages) console.log(byKind(results, options.kinds ? 'kind' : 'detail'));
  console.log(summary(results));
  if (results.some(({ outcome }) => FAULTS.includes(outcome))) process.exitCode = 1;
}

const list = (text: string): string[] => text.split(',');
const pattern = (text: string): RegExp => new RegExp(text);
const meanings = Object.entries(OUTCOMES).map(([outcome, meaning]) => `  ${outcome.padEnd(20)}${meaning}`);

command
  .name('npm run conformance:rust --')
  .argument('[paths...]', 'more programs: files, or folders of them')
  .option('--source <names>', "of book,reference,nomicon,error_codes,core,alloc, or a folder's name", list)
  .option('--name <regex>', 'those whose name matches', pattern)
  .option('--text <regex>', 'those whose text matches', pattern)
  .option('--outcome <names>', 'those whose last outcome was one of these, or `new`', list)
  .option('--code <codes>', "those that last had one of these codes of rustc's, or names of our messages", list)
  .option('--only-alloc', 'those that need no more than core and alloc')
  .option('--sample <count>', 'so many of those that match', Number)
  .option('--seed <seed>', 'which sample', '1')
  .option('--results <file>', 'where the last outcomes are kept', '.cache/rust-results.json')
  .option('--last', 'run nothing, and report the last outcomes')
  .option('--list', 'name each program, with what was said of it')
  .option('--kinds', 'count the kinds of refusal')
  .option('--messages', 'count the messages')
  .option('--show', 'print each program with line numbers, and all that both sides say')
  .option('--print', "print each program's text alone")
  .addHelpText('after', `\nOutcomes:\n${meanings.join('\n')}\n\nRUST_CORPUS_CACHE moves the cache of rustc's answers.`)
  .action(main)
  .parse();
