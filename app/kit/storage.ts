import type * as z from 'zod/mini';
import { notify, withdraw } from './notices';
import { text } from './notices-text';

// All that the page keeps in the browser goes through here, as JSON, so that no failure passes in silence.

const PREFIX = 'embassy-playground/';
const NOTICE = 'storage';
const RETRY_MS = 2000;

/** `sessionStorage` belongs to one tab. */
type Area = 'localStorage' | 'sessionStorage';

/** The writes that failed, each with what it was to replace. They are tried again until they succeed. */
const waiting: Record<Area, Map<string, { json: string; replaces: string | null }>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};
let retryTimer: ReturnType<typeof setTimeout> | undefined;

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

/** Returns false, having told the user, if the value could not be kept yet. */
export function writeStored(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  const json = JSON.stringify(value);
  const written = access(area, (storage) => storage.setItem(PREFIX + key, json)) !== null;
  if (written) settle(area, key);
  else {
    waiting[area].set(key, { json, replaces: peek(area, key) });
    retryTimer ??= setTimeout(retry, RETRY_MS);
  }
  return written;
}

export function removeStored(key: string): void {
  access('localStorage', (storage) => storage.removeItem(PREFIX + key));
  settle('localStorage', key);
}

/** Whether this tab has a newer value for the key than storage has taken. */
export function isUnsaved(key: string): boolean {
  return waiting.localStorage.get(key)?.replaces === peek('localStorage', key);
}

export function storedKeys(folder: string): string[] {
  const keys = access('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
}

/** Calls back with the key of whatever another tab changes. */
export function watchStored(onChange: (key: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
}

/** What has just been written or removed may have made room for what waits. */
function settle(area: Area, key: string): void {
  waiting[area].delete(key);
  if (retryTimer !== undefined) retry();
}

function retry(): void {
  clearTimeout(retryTimer);
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    for (const [key, { json, replaces }] of waiting[area]) {
      // What another tab has written since is never overwritten: the key's owner hears of it, and decides.
      const isOvertaken = peek(area, key) !== replaces;
      if (isOvertaken || access(area, (storage) => storage.setItem(PREFIX + key, json), 'quiet') !== null)
        waiting[area].delete(key);
    }
  }
  const allSaved = Object.values(waiting).every(({ size }) => size === 0);
  retryTimer = allSaved ? undefined : setTimeout(retry, RETRY_MS);
  if (allSaved) withdraw(NOTICE);
}

function peek(area: Area, key: string): string | null {
  return access(area, (storage) => storage.getItem(PREFIX + key), 'quiet');
}

function access<T>(area: Area, action: (storage: Storage) => T, quiet?: 'quiet'): T | null {
  try {
    return action(globalThis[area]);
  } catch (error) {
    const full = (error as Error).name === 'QuotaExceededError';
    if (!quiet) notify({ id: NOTICE, message: text.phrase(full ? 'storageFull' : 'storageBlocked') });
    return null;
  }
}
