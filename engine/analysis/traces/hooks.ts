/** embassy-executor's seven trace hooks. */
export const HOOKS = [
  'poll_start',
  'executor_idle',
  'task_new',
  'task_ready_begin',
  'task_exec_begin',
  'task_exec_end',
  'task_end',
] as const;

export type Hook = (typeof HOOKS)[number];

/** One line of a board's log. Tasks and executors are addresses, or `NONE` where the line has none. */
export interface LogEntry {
  /** `log` is a line that is not a hook's. */
  kind: Hook | 'log';
  line: number;
  /** As the board gave it, or NaN. */
  micros: number;
  core: number;
  executor: number;
  task: number;
  text: string;
}

/** A board's log, as it was read. */
export interface BoardLog {
  entries: LogEntry[];
  /** The names that the log gives to tasks, by address. */
  names: Map<number, string>;
  /** The cores that have an executor, in rising order. */
  cores: number[];
  /** The core on which each executor polls, by address. */
  homes: Map<number, number>;
  /** Lines that are part of a hook's line, and were left out. */
  damaged: number;
  /** Hooks' calls with no timestamp, and with one in whole seconds. */
  unstamped: number;
  coarse: number;
}

/** Whether only the executor's own `poll` calls the hook. A spawn or a wake may come from anywhere. */
export function isCalledByPoll(kind: LogEntry['kind']): boolean {
  return kind !== 'task_new' && kind !== 'task_ready_begin' && kind !== 'log';
}
