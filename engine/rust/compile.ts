import { chipOf } from '../board/chips';
import { explainOlderSpellings } from '../crates/older-spellings';
import type { Firmware } from '../machine/firmware';
import type { Settings } from '../machine/settings';
import { Refusal, stopsTheBuild, type Diagnostic } from '../text/diagnostic';
import { lowerProgram } from './lower/program';
import { checkProgram } from './queries';
import { remarksOn } from './remarks';
import { createFirmware } from './vm/firmware';

export interface Compilation {
  /** Null if one of the diagnostics stops the build. */
  firmware: Firmware | null;
  diagnostics: Diagnostic[];
}

export function compile(source: string, settings: Settings): Compilation {
  const { program, diagnostics: checked } = checkProgram(source, settings.features);
  if (!program) return { firmware: null, diagnostics: explainOlderSpellings(source, checked) };
  const { diagnostics: remarks, ...needs } = remarksOn(program, settings);
  const diagnostics = [...checked, ...remarks];
  if (diagnostics.some(stopsTheBuild)) return { firmware: null, diagnostics };

  const chip = chipOf(program.crates);
  try {
    const firmware = createFirmware(lowerProgram(program, source, chip, settings), chip);
    return { firmware: { ...firmware, ...needs }, diagnostics };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { firmware: null, diagnostics: [...diagnostics, error.diagnostic] };
  }
}
