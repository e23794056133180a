// Formats the Rust library with rustfmt. With `--check` it changes nothing, and fails if a file is not formatted.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LIBRARY = 'engine/library';
/** rustfmt leaves alone the macros that repeat something, so such functions are looked for here. */
const ONE_LINE_FUNCTION = /^[^/]*\bfn [$\w]+.*\{ .+ \}$/;

const isCheck = process.argv.includes('--check');
const paths = readdirSync(LIBRARY, { recursive: true })
  .filter((path) => path.endsWith('.rs'))
  .map((path) => join(LIBRARY, path));

/** Through its input, since rustfmt would follow each `mod` of a file, and some modules are generated. */
function formatted(path, text) {
  const { stdout, stderr, status, error } = spawnSync('rustfmt', [], {
    cwd: LIBRARY,
    input: text,
    encoding: 'utf8',
  });
  if (error) throw error;
  if (status !== 0) throw new Error(`${path}: ${stderr}`);
  return stdout;
}

if (spawnSync('rustfmt', ['--version']).status !== 0) {
  console.error(
    'The Rust library was not checked: rustfmt is missing. `rustup component add rustfmt` installs it.',
  );
  process.exit(isCheck && !process.env.CI ? 0 : 1);
}

for (const path of paths) {
  const text = readFileSync(path, 'utf8');
  const wanted = formatted(path, text);
  const line = wanted.split('\n').findIndex((each) => ONE_LINE_FUNCTION.test(each));
  if (!isCheck && wanted !== text) writeFileSync(path, wanted);
  const fault =
    isCheck && wanted !== text
      ? `${path}: not formatted; run \`npm run format\``
      : line >= 0 && `${path}:${line + 1}: a whole function on one line`;
  if (fault) {
    console.error(fault);
    process.exitCode = 1;
  }
}
