import type { Position } from '../../history/position';
import type { Machine } from '../../machine/machine';
import type { Message } from '../../base/message';

const SEVERITIES = {
  panic: 'error',
  fault: 'error',
  'no-init': 'warning',
  deadlock: 'warning',
  'lost-wake': 'warning',
  'waker-fight': 'warning',
  'blocking-poll': 'warning',
  cancelled: 'note',
  overtaken: 'note',
  'leftover-timer': 'note',
  'ticker-catch-up': 'note',
} as const;

export type DiagnosisCode = keyof typeof SEVERITIES;

/** One arrow of a deadlock: the task waits for a value, which only the next task of the cycle can free. */
export interface CycleLink {
  task: number;
  waitsFor: string;
  line: number | null;
}

export interface Diagnosis {
  code: DiagnosisCode;
  line: number | null;
  /** The one at fault comes first. */
  tasks: number[];
  /** The moment that shows it. */
  position: Position;
  message: Message;
  fix: Message | null;
  cycle?: CycleLink[];
}

export function severityOf({ code }: Diagnosis): (typeof SEVERITIES)[DiagnosisCode] {
  return SEVERITIES[code];
}

/** The gravest first, and one for each code and line: the tasks of a pool would otherwise say the same in turn. */
export function inOrder(diagnoses: Diagnosis[]): Diagnosis[] {
  const rank = ({ code }: Diagnosis): number => Object.keys(SEVERITIES).indexOf(code);
  return diagnoses
    .toSorted((a, b) => rank(a) - rank(b) || a.position.step - b.position.step)
    .filter(
      ({ code, line }, index, all) =>
        all.findIndex((other) => other.code === code && other.line === line) === index,
    );
}

/** The end of the step that is under way, for use while it sends an event. */
export function endOfStep({ steps, cpu }: Machine): Position {
  return { step: steps + 1, cycle: cpu.now };
}

export function namesOf({ tasks }: Machine, ids: Iterable<number>): string {
  return [...ids].map((id) => `\`${tasks[id].name}\``).join(', ');
}

export function millisecondsOf({ settings }: Machine, cycles: number): number {
  return Number(((1000 * cycles) / settings.cpuHz).toPrecision(3));
}
