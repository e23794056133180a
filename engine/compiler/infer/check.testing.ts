import type { Diagnostic } from '../../base/diagnostic';
import { checkProgram } from '../driver/check';

export function diagnose(source: string): Diagnostic[] {
  return checkProgram(source, []).diagnostics;
}

export function codesOf(source: string): string[] {
  return diagnose(source).map(({ message }) => message.code);
}
