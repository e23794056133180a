import { Refusal, stopsTheBuild, USER_FILE, type Diagnostic, type Span } from '../../text/diagnostic';
import { Library, UserCrate } from '../resolve/crate';
import type { Crate } from '../resolve/definitions';
import { findByPath } from '../resolve/names';
import { checkImport } from '../resolve/paths';
import type { CheckedProgram } from '../typed';
import { messages as typeMessages } from '../types/messages';
import { checkDefinition } from './items';

export interface CheckOptions {
  /** The program's own Cargo features. */
  features: readonly string[];
  /** The features that the library's crates are built with. */
  libraryCfg: readonly string[];
}

/** Runs one check, so that a refusal stops no other. */
function guarded(span: Span, onRefusal: (diagnostic: Diagnostic) => void, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) onRefusal(error.diagnostic);
    // The stack overflows on a long enough chain of items that each need the next.
    else if (error instanceof RangeError)
      onRefusal({ severity: 'unsupported', span, message: typeMessages.tooComplex() });
    else throw error;
  }
}

/** Checks every import and definition of a crate, those too that come to light inside bodies. */
export function checkCrate(crate: Crate, onRefusal: (diagnostic: Diagnostic) => void): void {
  const { modules, definitions } = crate;
  let [checkedModules, checkedDefinitions] = [0, 0];
  while (checkedModules < modules.length || checkedDefinitions < definitions.length) {
    guarded({ file: USER_FILE, start: 0, end: 0 }, onRefusal, () => crate.loadAll());
    const imports = modules.slice(checkedModules).flatMap((module) => [...module.imports.values()].flat());
    checkedModules = modules.length;
    for (const entry of imports) guarded(entry.syntax.span, onRefusal, () => checkImport(entry));
    const def = definitions.at(checkedDefinitions);
    if (!def) continue;
    checkedDefinitions++;
    guarded(def.span, onRefusal, () => checkDefinition(def));
  }
}

export function checkUserCrate(source: string, options: CheckOptions): UserCrate {
  const crate = new UserCrate(source, options.features, Library.withFeatures(options.libraryCfg));
  if (!crate.diagnostics.some(stopsTheBuild)) checkCrate(crate, (diagnostic) => crate.report(diagnostic));
  return crate;
}

/** `program` is null if anything stops the build. */
export function checkProgram(
  source: string,
  options: CheckOptions,
): { program: CheckedProgram | null; diagnostics: Diagnostic[] } {
  const crate = checkUserCrate(source, options);
  const diagnostics = crate.diagnostics.toSorted((a, b) => a.span.start - b.span.start);
  if (diagnostics.some(stopsTheBuild)) return { program: null, diagnostics };
  const program: CheckedProgram = {
    functions: crate.definitions.filter((def) => def.kind === 'fn'),
    statics: crate.definitions.filter((def) => def.kind === 'static'),
    crates: crate.namedCrates,
    findFunction(path) {
      const [crateName, ...segments] = path.split('::');
      const root = crate.library.crate(crateName)?.root;
      const def = root && findByPath(root, segments, 'value');
      if (def?.kind !== 'fn') throw new Error(`the library lacks ${path}`);
      return def;
    },
  };
  return { program, diagnostics };
}
