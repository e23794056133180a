import { NONE } from '../../machine/cpu/frame';
import { HOOKS, type Hook, type LogEntry } from './hooks';
import { stampOf } from './stamps';

const SNIPPET = /embassy-trace\[(\d{1,16}) (\d{1,3}) (\w+) (\d{1,10}) (\d{1,10})\]/;
const SNIPPET_NAME = /embassy-trace\[name (\d{1,10}) ((?:(?!embassy-trace\[).){1,64})\]/g;
const WATCHTOWER = /embassy executor tracer - \[(\d{1,16}), (\d{1,3}), (\w+), (\d{1,10})(?:, (\d{1,10}))?\]/;
const RUSTMETER =
  /@EVENT_EMBASSY_(\w+)\(executor_id=(\d{1,10}), core_id=(\d{1,3})(?:, task_id=(\d{1,10}))?\)/;
const ANY_FORMAT = new RegExp([SNIPPET, WATCHTOWER, RUSTMETER].map(({ source }) => source).join('|'), 'g');

/** Each of the three formats has one of these in every hook's line. */
export const HOOK_MARK = /embassy-trace\[|embassy executor tracer|@EVENT_EMBASSY_/;
// oxlint-disable-next-line no-control-regex -- A terminal's codes start with ESC.
export const COLOUR_CODE = /\x1b\[[\d;?]*[A-Za-z]/g;

/** The snippet spells a hook as embassy does, watchtower in Pascal case, and rustmeter in capitals. */
const SPELLINGS = new Map<string, Hook>([
  ...HOOKS.flatMap((hook) => {
    const pascal = hook.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
    return [hook, pascal, hook.toUpperCase()].map((spelling) => [spelling, hook] as const);
  }),
  ['ExecutorPollStart', 'poll_start'],
]);

/** A hook's call, and whether its time is given only in whole seconds. */
export interface HookCall {
  entry: LogEntry;
  isCoarse: boolean;
}

/** The calls that a line records, in any of the formats. There are several where a line's end was lost. */
export function readHooks(text: string, line: number): HookCall[] {
  const calls: HookCall[] = [];
  let from = 0;
  for (const { 0: call, index } of text.matchAll(ANY_FORMAT)) {
    const listed = SNIPPET.exec(call) ?? WATCHTOWER.exec(call);
    if (listed) {
      const entry = entryOf(line, Number(listed[1]), listed[2], listed[3], listed[4], listed[5]);
      if (entry) calls.push({ entry, isCoarse: false });
    } else {
      const keyed = RUSTMETER.exec(call)!;
      const { micros, isCoarse } = stampOf(text.slice(from, index));
      const entry = entryOf(line, micros, keyed[3], keyed[1], keyed[2], keyed[4]);
      if (entry) calls.push({ entry, isCoarse });
    }
    from = index + call.length;
  }
  return calls;
}

/** The tasks that a line names, as address and name. */
export function readNames(text: string): [number, string][] {
  return Array.from(text.matchAll(SNIPPET_NAME), ([, task, name]) => [Number(task), name]);
}

function entryOf(
  line: number,
  micros: number,
  core: string,
  spelling: string,
  executor: string,
  task?: string,
): LogEntry | null {
  const kind = SPELLINGS.get(spelling);
  const hasTask = kind !== 'poll_start' && kind !== 'executor_idle';
  if (!kind || (hasTask && task === undefined)) return null;
  return {
    kind,
    line,
    micros,
    core: Number(core),
    executor: Number(executor),
    task: hasTask ? Number(task) : NONE,
    text: '',
  };
}
