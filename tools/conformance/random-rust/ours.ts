/** What the playground makes of a case, in the form of rustc's verdicts. This needs no Rust. */
import { ourResult } from '../rust/ours';
import { crateOf, listErrors, moduleName, type Family } from './family';

const MAIN = {
  run: `fn main() { ${moduleName(0)}::run() }`,
  errors: 'fn main() {}',
  facts: `fn main() { for fact in ${moduleName(0)}::FACTS { print!("{fact} ") } }`,
};

/** The case as a whole program. */
export function programOf(family: Family, text: string): { text: string; starts: number[] } {
  return crateOf(family, [text], MAIN[family.judged]);
}

export function ourVerdict(family: Family, text: string): string {
  const { judged } = family;
  const program = programOf(family, text);
  const [start] = program.starts;
  const ours = ourResult({ name: '', text: program.text, claim: null, runs: judged !== 'errors' });
  if (ours.kind === 'ran') return (ours.run.output + ours.run.end.replace(/^exit 0$/, '')).trimEnd();
  if (!('complaints' in ours)) return ours.kind === 'built' ? 'valid' : ours.kind;
  if (ours.kind === 'error' && judged === 'errors')
    return listErrors(ours.complaints.map(({ line, rustc }) => ({ line, code: rustc })), start);
  const [{ line, text: message }] = ours.complaints;
  return `${ours.kind} on line ${line - start + 1}: ${message}`;
}
