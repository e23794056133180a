/** Compares the playground with rustc on one program, asking rustc no more than it must. */
import { errorCodeOf, type CompileError } from '../reference/rustc';
import { ourResult, type Complaint, type Ours } from './ours';
import { needsOnlyAlloc, type Program } from './program';
import { rustcErrors, rustcRun, type Run } from './rustc';

export const OUTCOMES = {
  runs: 'valid: runs as with rustc, or builds if it is not meant to run',
  unsupported: 'valid: called unsupported',
  endless: 'valid: still running at the limit of steps',
  'called-error': 'valid: called an error',
  'runs-wrongly': 'valid: prints or ends otherwise than with rustc',
  refused: "must fail: each of our errors has the line and code of one of rustc's",
  'other-code': 'must fail: refused at the right lines, with another code',
  'other-line': 'must fail: refused, with an error where rustc has none',
  undecided: 'must fail: called unsupported',
  accepted: 'must fail: accepted',
  'misuse-stopped': 'undefined behaviour: the run is stopped',
  'misuse-missed': 'undefined behaviour: the run goes on',
  'misuse-unsupported': 'undefined behaviour: called unsupported',
  crash: 'the playground throws or hangs',
} as const;

export type Outcome = keyof typeof OUTCOMES;

export interface Result {
  name: string;
  outcome: Outcome;
  needsOnlyAlloc: boolean;
  /** What the summary groups by: the name of our message, or rustc's code. */
  kind: string;
  /** Those of rustc's errors and of ours, and the names of our messages. */
  codes: string[];
  detail: string;
}

type Finding = Pick<Result, 'outcome'> & Partial<Pick<Result, 'kind' | 'detail'>>;

const describeOurs = ({ line, code, rustc, text }: Complaint): string =>
  `we, line ${line}: ${code}${rustc ? ` ${rustc}` : ''}: ${text}`;
const describeRustc = ({ line, code, message }: CompileError): string =>
  `rustc, line ${line}: ${code ?? 'no code'}: ${message}`;



function errorsOf({ text, claim }: Program, ours: Ours): CompileError[] {
  if ((claim === 'passes' || claim === 'builds') && ours.kind !== 'error') return [];
  const errors = rustcErrors(text, 'metadata');
  return errors.length === 0 && (claim === 'fails' || ours.kind === 'error') ? rustcErrors(text, 'obj') : errors;
}

function judgeRefused(errors: CompileError[], ours: Ours): Finding {
  const [first] = errors;
  const kind = first.code ?? first.message.replace(/`[^`]*`/g, '_');
  if (ours.isBuilt) return { outcome: 'accepted', kind, detail: describeRustc(first) };
  const found = (outcome: Outcome, complaint: Complaint, error = first): Finding => ({
    outcome,
    kind,
    detail: `${describeRustc(error)}\n${describeOurs(complaint)}`,
  });
  if (ours.kind !== 'error') return found('undecided', ours.complaints[0]);
  const beside = (complaint: Complaint): CompileError[] => errors.filter(({ line }) => line === complaint.line);
  const stray = ours.complaints.find((complaint) => beside(complaint).length === 0);
  if (stray) return found('other-line', stray);
  const miscoded = ours.complaints.find((complaint) => !beside(complaint).map(errorCodeOf).includes(complaint.rustc));
  return miscoded ? found('other-code', miscoded, beside(miscoded)[0]) : found('refused', ours.complaints[0]);
}

/** Addresses and the file's name are the machine's own. */
function comparable(text: string): string {
  return text.replace(/0x[0-9a-f]{5,}/g, '0x…').replace(/<anon>|(src\/)?main\.rs/g, 'FILE');
}

function judgeRun({ text, claim }: Program, ours: Run): Finding {
  if (claim === 'passes' && ours.end === 'exit 0' && ours.output === '') return { outcome: 'runs' };
  const real = rustcRun(text);
  if (!real) return { outcome: 'accepted', kind: 'linking', detail: 'rustc cannot build it to the end' };
  const linesOf = ({ output, end }: Run): string[] => comparable(real.varies ? end : `${output}\n${end}`).split('\n');
  const [expected, actual] = [linesOf(real), linesOf(ours)];
  if (expected.join('\n') === actual.join('\n')) return { outcome: 'runs' };
  const at = expected.findIndex((line, index) => line !== actual[index]);
  const detail = `rustc: ${expected.at(at)} (${real.end})\nwe: ${actual.at(at)} (${ours.end})`;
  return { outcome: 'runs-wrongly', kind: real.end === ours.end ? 'output' : 'end', detail };
}

function judgeValid(program: Program, ours: Ours): Finding {
  const isMisuse = program.claim === 'misuse';
  if (!('complaints' in ours)) {
    if (isMisuse) return { outcome: 'misuse-missed', kind: program.name.split('/').at(-2) };
    if (ours.kind === 'ran') return judgeRun(program, ours.run);
    return { outcome: ours.kind === 'built' ? 'runs' : 'endless' };
  }
  const outcomes: Record<typeof ours.kind, Outcome> = {
    error: 'called-error',
    unsupported: isMisuse ? 'misuse-unsupported' : 'unsupported',
    misuse: isMisuse ? 'misuse-stopped' : 'runs-wrongly',
    crash: 'crash',
  };
  const [first] = ours.complaints;
  return { outcome: outcomes[ours.kind], kind: first.code, detail: describeOurs(first) };
}

export function judge(program: Program): Result {
  const ours = ourResult(program);
  const errors = errorsOf(program, ours);
  const mustFail = errors.length > 0 && ours.kind !== 'crash';
  const { outcome, kind = '', detail = '' } = mustFail ? judgeRefused(errors, ours) : judgeValid(program, ours);
  const ourCodes = 'complaints' in ours ? ours.complaints.flatMap(({ code, rustc }) => [code, rustc]) : [];
  const codes = [...new Set([...errors.map(({ code }) => code), ...ourCodes])].filter((code) => code !== null);
  return { name: program.name, outcome, needsOnlyAlloc: needsOnlyAlloc(program), kind, codes, detail };
}

/** Both sides in full, for one who studies a program. */
export function explain(program: Program): string {
  const ours = ourResult(program);
  const lines = program.text.split('\n').map((line, index) => `${String(index + 1).padStart(4)}  ${line}`);
  const said = 'complaints' in ours ? ours.complaints.map(describeOurs) : [`we: ${JSON.stringify(ours)}`];
  return [`== ${program.name}`, ...lines, ...errorsOf(program, ours).map(describeRustc), ...said].join('\n');
}
