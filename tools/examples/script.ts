// Reads a simple example as a person would, without the engine: a few statements, and then a loop of a few more.
import { PRESS_MS, RELEASE_MS, RUN_MS, type Shown } from './observe';

type Statement =
  | { kind: 'log'; text: string }
  | { kind: 'set'; pin: string; high: boolean }
  | { kind: 'sleep'; ms: number }
  | { kind: 'wait'; until: string };

const STATEMENT = new RegExp(
  [
    String.raw`info!\("(?<text>[^"{]*)"\)`,
    String.raw`(?<output>\w+)\.set_(?<level>high|low)\(\)`,
    String.raw`(?<created>\w+) = Output::new\([\w.]+, Level::(?<initial>High|Low)`,
    String.raw`Timer::after_(?<unit>secs|millis|ticks)\((?<count>\d+)\)`,
    String.raw`\.wait_for_(?<until>\w+)\(\)`,
  ].join('|'),
  'g',
);

const MS_PER_UNIT: Record<string, number> = { secs: 1000, millis: 1, ticks: 1000 / 32_768 };

/** An output that is made from a task's argument has the pin that `main` passes. */
function pinOf(source: string, variable: string): string {
  const direct = new RegExp(String.raw`\b${variable} = Output::new\(p\.(\w+)`).exec(source);
  return (direct ?? /p\.(\w+)\.into\(\)/.exec(source))?.[1] ?? variable;
}

export function statementsIn(code: string, source: string): Statement[] {
  return [...code.matchAll(STATEMENT)].map(({ groups = {} }): Statement => {
    const { text, output, level, created, initial, unit, count, until } = groups;
    if (text !== undefined) return { kind: 'log', text };
    if (unit) return { kind: 'sleep', ms: Number(count) * MS_PER_UNIT[unit] };
    if (until) return { kind: 'wait', until };
    return {
      kind: 'set',
      pin: pinOf(source, output ?? created),
      high: (level ?? initial).toLowerCase() === 'high',
    };
  });
}

/** Whether the example's button reads high, which it does at rest if it has a pull-up. */
export function isButtonHigh(source: string, ms: number): boolean {
  return source.includes('Pull::Up') !== (ms >= PRESS_MS && ms < RELEASE_MS);
}

function endOfWait(source: string, until: string, now: number): number {
  const wanted = { rising_edge: true, high: true, falling_edge: false, low: false }[until];
  const moments = [PRESS_MS, RELEASE_MS].filter((ms) => ms > now);
  if (!until.endsWith('edge')) moments.unshift(now);
  return moments.find((ms) => wanted === undefined || isButtonHigh(source, ms) === wanted) ?? Infinity;
}

/** What one function shows if its statements take no time. */
function perform(code: string, source: string): Shown[] {
  const [once, repeated = []] = code.split('loop {').map((part) => statementsIn(part, source));
  const shown: Shown[] = [];
  const highPins = new Set<string>();
  const queue = [...once];
  for (let ms = 0; ms < RUN_MS;) {
    if (queue.length === 0) queue.push(...repeated);
    const statement = queue.shift();
    if (!statement) break;
    if (statement.kind === 'log') shown.push({ text: statement.text, ms });
    else if (statement.kind === 'sleep') ms += statement.ms;
    else if (statement.kind === 'wait') ms = endOfWait(source, statement.until, ms);
    else if (statement.high !== highPins.has(statement.pin)) {
      highPins[statement.high ? 'add' : 'delete'](statement.pin);
      shown.push({ text: `${statement.pin} ${statement.high ? 'high' : 'low'}`, ms });
    }
  }
  return shown;
}

/** The log lines and edges of all of an example's functions, each of which is taken to start at reset. */
export function readAsScript(source: string): Shown[] {
  return source.split(/\bfn /).flatMap((code) => perform(code, source));
}
