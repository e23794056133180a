import { chipOf } from '../board/chips';
import { explainOlderSpellings } from '../crates/older-spellings';
import type { Firmware } from '../machine/firmware';
import type { Settings } from '../machine/settings';
import { Refusal, stopsTheBuild, type Diagnostic } from '../text/diagnostic';
import { lowerProgram } from './lower/program';
import { messages } from './messages';
import { checkProgram } from './queries';
import { remarksOn } from './remarks';
import { Library } from './resolve/crate';
import { START_OF_FILE } from './types/limits';
import { createFirmware } from './vm/firmware';

export interface Compilation {
  /** Null if one of the diagnostics stops the build. */
  firmware: Firmware | null;
  diagnostics: Diagnostic[];
}

/** Never throws: a fault of the compiler's own is a diagnostic too. */
export function compile(source: string, settings: Settings): Compilation {
  try {
    return checkAndLower(source, settings);
  } catch (error) {
    // The library's caches may be half filled.
    Library.forget();
    const fault: Diagnostic = {
      severity: 'unsupported',
      span: START_OF_FILE,
      message: messages.internalFault({ detail: String(error) }),
      help: messages.internalFaultHelp(),
    };
    return { firmware: null, diagnostics: [fault] };
  }
}

function checkAndLower(source: string, settings: Settings): Compilation {
  const { program, diagnostics: checked } = checkProgram(source, settings.features);
  if (!program) return { firmware: null, diagnostics: explainOlderSpellings(source, checked) };
  const { diagnostics: remarks, ...needs } = remarksOn(program, settings);
  const diagnostics = [...checked, ...remarks];
  if (diagnostics.some(stopsTheBuild)) return { firmware: null, diagnostics };

  const chip = chipOf(program.crates);
  try {
    const firmware = createFirmware(
      lowerProgram(program, source, chip, settings),
      chip,
      settings.cpuHz ?? 4_000_000,
    );
    return { firmware: { ...firmware, ...needs }, diagnostics };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { firmware: null, diagnostics: [...diagnostics, error.diagnostic] };
  }
}
