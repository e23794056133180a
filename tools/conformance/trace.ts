/**
 * What both sides are compared on: a line for each thing that happened, in order.
 *
 * - `new TASK on N`, `ready TASK`, `begin TASK`, `end TASK`, `leave TASK`: the hooks `task_new`, `task_ready_begin`,
 *   `task_exec_begin`, `task_end` and `task_exec_end`. Executors are numbered as they first appear.
 * - `info TEXT` and the other levels, `print TEXT`, `panic TEXT`: the program's output.
 * - `refused LINE TEXT`: a compile error. TEXT is rustc's code or lint, or else the words that a macro of embassy's chose.
 */
export type Trace = string[];

export function outputLine(kind: string, text: string): string {
  return `${kind} ${text.replaceAll('\n', '\\n')}`;
}

export function isRefusal(trace: Trace): boolean {
  return trace.some((line) => line.startsWith('refused'));
}

/** Gives each thing the next number when it is first seen. */
export function numbering(): (thing: number) => number {
  const seen: number[] = [];
  return (thing) => (seen.includes(thing) ? seen.indexOf(thing) : seen.push(thing) - 1);
}

export function traceToText(trace: Trace): string {
  return trace.map((line) => `${line}\n`).join('');
}

export function traceFromText(text: string): Trace {
  return text.split(/\r?\n/).slice(0, -1);
}

/** As `run --print log` prints it. */
export function logOf(trace: Trace): Trace {
  return trace.flatMap((line) => /^(?:trace|debug|info|warn|error|print) (.*)/.exec(line)?.[1] ?? []);
}

/** As `run --print polls` prints it. */
export function pollsOf(trace: Trace): Trace {
  return trace.flatMap((line) => /^begin (.*)/.exec(line)?.[1] ?? []);
}

/** Where two traces part, with the lines before; null if they are the same. */
export function difference(expected: Trace, actual: Trace): string | null {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at++;
  if (at === expected.length && at === actual.length) return null;
  const excerpt = (mark: string, lines: Trace): Trace =>
    (lines.length > 0 ? lines : ['(nothing)']).map((line) => `  ${mark} ${line}`);
  return [
    `at line ${at + 1}:`,
    ...excerpt(' ', expected.slice(Math.max(0, at - 4), at)),
    ...excerpt('-', expected.slice(at, at + 3)),
    ...excerpt('+', actual.slice(at, at + 3)),
  ].join('\n');
}
