import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE } from '../reference/cargo';

export const RUST_CACHE = process.env.RUST_CORPUS_CACHE ?? join(CACHE, 'rust');

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function readJson<T>(file: string): T | null {
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as T) : null;
}

/** Another process never sees half a file. */
export function writeJson(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(value));
  renameSync(`${file}.${process.pid}`, file);
}

/** `key` must hold all that the answer depends on. */
export function cached<T>(kind: string, key: string, compute: () => T): T {
  const file = join(RUST_CACHE, kind, `${hashOf(key)}.json`);
  const known = readJson<T>(file);
  if (known !== null) return known;
  const value = compute();
  writeJson(file, value);
  return value;
}
