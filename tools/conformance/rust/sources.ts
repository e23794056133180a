/** Takes programs out of the installed toolchain's documentation, and out of folders. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { findCases } from '../cases';
import { cached, hashOf } from './cache';
import { hasMain, withTestsCalled, type Program } from './program';
import { SYSROOT, VERSION } from './rustc';

const HTML = join(SYSROOT, 'share/doc/rust/html');
const BOOKS = ['book', 'reference', 'nomicon', 'error_codes'];
const CRATES = ['core', 'alloc'];

/** Copies of other pages, the Book's former editions, and what is unstable or for one CPU. */
const SKIPPED_PAGES = /^(print|index)\.html$|edition\/|^(arch|core_arch|simd|core_simd|intrinsics)\//;

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#x27': "'", '#39': "'" };

function plainText(html: string): string {
  return html.replace(/<[^>]*>/g, '').replace(/&([#\w]+);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}

function pagesOf(source: string): { page: string; html: string }[] {
  const folder = join(HTML, source);
  if (!existsSync(folder)) throw new Error('The documentation is missing: run tools/conformance/setup.sh.');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html') && !SKIPPED_PAGES.test(file))
    .sort()
    .map((file) => ({ page: `${source}/${file.slice(0, -5)}`, html: readFileSync(join(folder, file), 'utf8') }));
}

/** The Book's listings are files of a library. Other examples are statements, which rustdoc would wrap. */
function withMain(text: string, source: string): string {
  if (hasMain(text)) return text;
  if (source === 'book' && !/^let /m.test(text)) return `${text}\nfn main() {}\n`;
  const [attributes] = /^(\s*#!\[.*\n)*/.exec(text)!;
  return `${attributes}fn main() {\n${text.slice(attributes.length)}\n}\n`;
}

/** The playground has no edition 2015, so such an example is judged as one of the latest. */
function inEdition(text: string, flags: string): string {
const edition = /\bedition(2018|2021)\b/.exec(flags)?.[1];
return edition ? `${text}\n//@edition: ${edition}\n` : text;
}

/** mdBook keeps an example's hidden lines in the page, and its flags in the class. */
function examplesOfBook(source: string): Program[] {
  return pagesOf(source).flatMap(({ page, html }) =>
    [...html.matchAll(/<code class="language-(?:rust|no_run)\b([^"]*)">([^]*?)<\/code>/g)].map(
      ([, flags, code], index): Program => ({
        name: `${page}/${index + 1}`,
        text: inEdition(withMain(withTestsCalled(plainText(code)), source), flags),
        claim: /compile_fail|does_not_compile/.test(flags) ? 'fails' : null,
        runs: !flags.includes('no_run'),
      }),
    ),
  );
}

const SECTION_OR_EXAMPLE =
  /<section id="([^"]+)"|<div class="example-wrap([^"]*)">(?:(?!<\/div>)[^])*?href="https:[^"?]*\?(code=[^"]*)"/g;

/** rustdoc leaves hidden lines out of the page, but each example's "Run" link holds the whole program. */
function examplesOfCrate(source: string): Program[] {
  return pagesOf(source).flatMap(({ page, html }) => {
    let [section, count] = ['top', 0];
    const programs: Program[] = [];
    for (const [, id, flags, query] of html.matchAll(SECTION_OR_EXAMPLE)) {
      if (id) {
        [section, count] = [id.replace(/^\w+\./, ''), 0];
        continue;
      }
      const text = `${new URLSearchParams(plainText(query)).get('code')}\n`;
      const claims: Record<string, Program['claim']> = { '': 'passes', should_panic: 'builds', compile_fail: 'fails' };
      programs.push({ name: `${page}/${section}/${++count}`, text, claim: claims[flags.trim()] ?? null, runs: true });
    }
    return programs;
  });
}

/** One macro writes an example for every width of integer. A hash picks one of them, so that no method counts twelve times. */
function oneWidthEach(programs: Program[]): Program[] {
  const families = new Map<string, Program[]>();
  for (const program of programs) {
    const item = program.name.split('/').slice(-2).join().replace(/-\d+/, '');
    const shape = program.text.replace(/([iuIU])(8|16|32|64|128|size)\b/g, '$1').replace(/\b\d\w*(, \d\w*)*/g, '0');
    families.set(item + shape, [...(families.get(item + shape) ?? []), program]);
  }
  return [...families].map(([key, family]) => family[parseInt(hashOf(key).slice(0, 6), 16) % family.length]);
}

function distinct(programs: Program[]): Program[] {
  const seen = new Set<string>();
  return programs.filter(({ text }) => !seen.has(text) && seen.add(text));
}

export function documentationExamples(): Program[] {
  const readers = ['sources', 'program'].map((file) => readFileSync(`tools/conformance/rust/${file}.ts`, 'utf8'));
  return cached('examples', [VERSION, ...readers].join(), () =>
    distinct([...BOOKS.flatMap(examplesOfBook), ...oneWidthEach(CRATES.flatMap(examplesOfCrate))]),
  );
}

/** The files that have a `main`. One under `fail/` with an `ERROR` comment is taken to be a test of miri's. */
export function programsIn(path: string): Program[] {
  return findCases([path]).flatMap((file): Program[] => {
    const text = withTestsCalled(readFileSync(file, 'utf8'));
    const name = join(basename(resolve(path)), relative(path, file)).replace(/\.rs$/, '');
    const isMisuse = /\bfail\//.test(file) && /\/\/(~|@).*error/i.test(text);
    return hasMain(text) ? [{ name, text, claim: isMisuse ? 'misuse' : null, runs: true }] : [];
  });
}
