import * as z from 'zod/mini';
import { readStored, storedKeys, writeStored } from '../state/storage';

const FOLDER = 'programs/';

const programSchema = z.object({
  version: z.literal(1),
  /** The file that it came from. Without one it is "My program". */
  name: z.nullable(z.string()),
  created: z.number(),
  /** A scenario file, playhead included. */
  text: z.string(),
});

/** One of the user's own programs. Each has a key of its own, so that tabs with different ones never collide. */
export type Program = z.infer<typeof programSchema>;

export function isProgram(entry: string): boolean {
  return entry.startsWith(FOLDER);
}

export function newProgramKey(): string {
  return FOLDER + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function readProgram(key: string): Program | null {
  return readStored(key, programSchema);
}

export function readPrograms(): Map<string, Program> {
  const programs = new Map<string, Program>();
  for (const key of storedKeys(FOLDER)) {
    const program = readProgram(key);
    if (program) programs.set(key, program);
  }
  return programs;
}

const PLACE = 'place';
const placeSchema = z.object({ version: z.literal(1), entry: z.string(), text: z.nullable(z.string()) });

/** What was open last. For a gallery entry, `text` keeps its settings, actions and playhead. */
type Place = z.infer<typeof placeSchema>;

/** A reload comes back to this tab's place, and a new tab opens at the latest of any. */
export function readPlace(): Place | null {
  return readStored(PLACE, placeSchema, 'sessionStorage') ?? readStored(PLACE, placeSchema);
}

export function writePlace(place: Place): void {
  writeStored(PLACE, place, 'sessionStorage');
  writeStored(PLACE, place);
}
