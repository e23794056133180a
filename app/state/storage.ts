import type * as z from 'zod/mini';
import { notify } from './notices';
import { text } from './text';

// All that the page keeps in the browser goes through here, as JSON, so that no failure passes in silence.

const PREFIX = 'embassy-playground/';

/** `sessionStorage` belongs to one tab. */
type Area = 'localStorage' | 'sessionStorage';

/** Null if there is nothing under the key, or nothing that fits the schema. */
export function readStored<T>(key: string, schema: z.ZodMiniType<T>, area: Area = 'localStorage'): T | null {
  const json = access(area, (storage) => storage.getItem(PREFIX + key));
  if (json === null) return null;
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    notify({ message: text.phrase('unreadable', { key }) });
    return null;
  }
}

/** Returns false, having told the user, if the value could not be kept. */
export function writeStored(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  return access(area, (storage) => storage.setItem(PREFIX + key, JSON.stringify(value))) !== null;
}

export function removeStored(key: string): void {
  access('localStorage', (storage) => storage.removeItem(PREFIX + key));
}

export function storedKeys(folder: string): string[] {
  const keys = access('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
}

/** Calls back with the key of whatever another tab changes. */
export function watchStored(onChange: (key: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
}

function access<T>(area: Area, action: (storage: Storage) => T): T | null {
  try {
    return action(globalThis[area]);
  } catch (error) {
    const full = (error as Error).name === 'QuotaExceededError';
    notify({ message: text.phrase(full ? 'storageFull' : 'storageBlocked') });
    return null;
  }
}
