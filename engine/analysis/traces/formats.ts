import { NONE } from '../../cpu/frame';
import { HOOKS, type Hook, type LogEntry } from './hooks';

const SNIPPET = /embassy-trace\[(\d{1,16}) (\d{1,3}) (\w+) (\d{1,10}) (\d{1,10})\]/;
const SNIPPET_NAME = /embassy-trace\[name (\d{1,10}) (.{1,64})\]/;
const WATCHTOWER = /embassy executor tracer - \[(\d{1,16}), (\d{1,3}), (\w+), (\d{1,10})(?:, (\d{1,10}))?\]/;
const RUSTMETER =
  /@EVENT_EMBASSY_(\w+)\(executor_id=(\d{1,10}), core_id=(\d{1,3})(?:, task_id=(\d{1,10}))?\)/;
/** defmt's timestamp, in seconds or as a time of day. */
const STAMP = /^[\s[]*(?:(\d{1,6}):(\d\d):)?(\d{1,10}\.\d+)/;

/** The snippet spells a hook as embassy does, watchtower in Pascal case, and rustmeter in capitals. */
const SPELLINGS = new Map<string, Hook>([
  ...HOOKS.flatMap((hook) => {
    const pascal = hook.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
    return [hook, pascal, hook.toUpperCase()].map((spelling) => [spelling, hook] as const);
  }),
  ['ExecutorPollStart', 'poll_start'],
]);

/** The hook's call that a line records in any of the formats, or null. */
export function readHookLine(text: string, line: number): LogEntry | null {
  const listed = SNIPPET.exec(text) ?? WATCHTOWER.exec(text);
  if (listed) return entryOf(line, Number(listed[1]), listed[2], listed[3], listed[4], listed[5]);
  const keyed = RUSTMETER.exec(text);
  return keyed && entryOf(line, stampOf(text), keyed[3], keyed[1], keyed[2], keyed[4]);
}

export function readNameLine(text: string): { task: number; name: string } | null {
  const match = SNIPPET_NAME.exec(text);
  return match && { task: Number(match[1]), name: match[2] };
}

function stampOf(text: string): number {
  const match = STAMP.exec(text);
  if (!match) return NaN;
  return Math.round((3600 * Number(match[1] ?? 0) + 60 * Number(match[2] ?? 0) + Number(match[3])) * 1e6);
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
