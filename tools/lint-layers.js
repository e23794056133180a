// Fails if folders import each other's values, at any depth. A folder's own files count as one, beside its subfolders.
// oxlint's `import/no-cycle` does the same for files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';

const ROOTS = ['engine', 'app'];
/** Each may import values only from those after it. */
const APP_LAYERS = ['cli', 'screens', 'features', 'panels', 'session', 'kit'].map((name) => `app/${name}`);
/** The command line has no React, so it takes nothing from the layers that draw. */
const DRAWING = APP_LAYERS.slice(1, 4);

const files = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true }).map((file) => posix.join(root, file.replaceAll('\\', '/'))),
).filter((file) => /\.tsx?$/.test(file) && !/\btest(ing)?\b/.test(file));
const modules = new Set(files.map((file) => file.replace(/\.tsx?$/, '')));

function importedBy(file) {
  const { staticImports, staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  const requests = [
    ...staticImports.filter(({ entries }) => entries.length === 0 || entries.some(({ isType }) => !isType)),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .filter(({ moduleRequest, isType }) => moduleRequest && !isType),
  ].map(({ moduleRequest }) => posix.join(file, '..', moduleRequest.value));
  return requests.flatMap((path) => [path, `${path}/index`].find((each) => modules.has(each)) ?? []);
}

/** The two sides of an import, where their paths part. */
function sidesOf(from, to) {
  const paths = [from, to].map((path) => [...path.split('/').slice(0, -1), '*']);
  const fork = paths[0].findIndex((part, index) => part !== paths[1][index]);
  return fork < 0 ? null : paths.map((path) => path.slice(0, fork + 1).join('/'));
}

/** From folder to folder, with one import as an example. */
const edges = new Map();
for (const file of files) {
  for (const imported of importedBy(file)) {
    const [from, to] = sidesOf(file, imported) ?? [];
    if (from) edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${imported}`));
  }
}

const finished = new Set();
function visit(path) {
  const folder = path.at(-1);
  if (finished.has(folder)) return;
  for (const next of edges.get(folder)?.keys() ?? []) {
    if (!path.includes(next)) visit([...path, next]);
    else reportRing([...path.slice(path.indexOf(next)), next]);
  }
  finished.add(folder);
}

function reportRing(ring) {
  console.error(`These folders import each other: ${ring.join(' > ')}`);
  for (let index = 1; index < ring.length; index++)
    console.error(`  ${edges.get(ring[index - 1]).get(ring[index])}`);
  process.exitCode = 1;
}

function checkOrder(from, to, example) {
  const [upper, lower] = [from, to].map((folder) => APP_LAYERS.indexOf(folder));
  const isStray = /^app\/\w[\w-]*$/.test(from) && upper < 0;
  const goesUp = lower >= 0 && lower < upper;
  if (!isStray && !goesUp && !(from === 'app/cli' && DRAWING.includes(to))) return;
  console.error(`${from} may not import ${to}. The layers are ${APP_LAYERS.join(' > ')}\n  ${example}`);
  process.exitCode = 1;
}

for (const [from, imports] of edges) {
  visit([from]);
  for (const [to, example] of imports) checkOrder(from, to, example);
}
