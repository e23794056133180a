import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readScenario, type Scenario } from '#engine';
import { logOf, pollsOf, traceFromText, traceToText, type Trace } from './trace';

export const CASE_FOLDERS = ['conformance/cases'];

/** The `.rs` files that these paths are or contain. */
export function findCases(paths: string[]): string[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  return paths
    .flatMap((path) => (statSync(path).isDirectory() ? inFolder(path) : path))
    .filter((file) => file.endsWith('.rs'))
    .sort();
}

/** A case runs for a second unless it says otherwise. One without settings has the reference board's 4 MHz, and a 1 kHz SysTick. */
export function scenarioOfCase(text: string): Scenario {
  const scenario = readScenario(text);
  const hasHeader = scenario.source !== text;
  return {
    ...scenario,
    settings: hasHeader ? scenario.settings : { ...scenario.settings, cpuHz: 4_000_000, timeDriver: 'systick', tickHz: 1000 },
    until: scenario.until ?? '1s',
  };
}

export function readCase(file: string): Scenario {
  return scenarioOfCase(readFileSync(file, 'utf8'));
}

function beside(file: string, extension: string): string {
  return file.replace(/rs$/, extension);
}

export function recordedTrace(file: string): Trace {
  return traceFromText(readFileSync(beside(file, 'trace'), 'utf8'));
}

/** The files that record a case, with their text. A few cases also keep what the command line should print. */
export function recordingsOf(file: string, trace: Trace): [file: string, text: string][] {
  const printed: [string, string][] = [
    [beside(file, 'log'), traceToText(logOf(trace))],
    [beside(file, 'polls'), traceToText(pollsOf(trace))],
  ];
  return [[beside(file, 'trace'), traceToText(trace)], ...printed.filter(([path]) => existsSync(path))];
}
