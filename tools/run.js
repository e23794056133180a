// Runs a TypeScript program of this checkout: `node tools/run.js SCRIPT.ts [arguments]`.
// The engine loads its Rust library through vite, so the script is bundled first, and again whenever a source changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = dirname(import.meta.dirname);
const script = resolve(process.argv.splice(2, 1)[0]);
const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

const sources = ['engine', 'app', 'tools']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
  )
  .filter((file) => /\.(ts|rs|md)$/.test(file));
const stamps = [script, join(root, 'package-lock.json'), ...sources].map(
  (file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`,
);
const folder = join(root, '.cache', `${basename(script, '.ts')}-${hash(script)}`);
const bundle = join(folder, `${hash(stamps.join())}.js`);

if (!existsSync(bundle)) {
  const { bundleForNode } = await import('./bundle.js');
  const outDir = `${folder}-${process.pid}`;
  await bundleForNode({ main: script }, outDir);
  mkdirSync(folder, { recursive: true });
  // Another process may be about to load a recent bundle.
  const isOld = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs < Date.now() - 60_000;
  for (const file of readdirSync(folder).map((name) => join(folder, name)))
    if (isOld(file)) rmSync(file, { force: true });
  renameSync(join(outDir, 'main.js'), bundle);
  rmSync(outDir, { recursive: true });
}
await import(pathToFileURL(bundle).href);
