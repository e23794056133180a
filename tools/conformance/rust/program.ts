/** A program that others wrote, and what can be told from its text. */

export interface Program {
  /** Such as `book/ch04-01-what-is-ownership/3`. It starts with the name of its source. */
  name: string;
  text: string;
  /**
   * What its source says of it. Rust's own tests hold `passes` (it runs to its end) and `builds` for edition 2024, so
   * those are believed until we disagree. `misuse` has undefined behaviour, so there is no run to compare with.
   */
  claim: 'passes' | 'builds' | 'fails' | 'misuse' | null;
  /** False if it is not meant to be run. */
  runs: boolean;
}

export function sourceOf({ name }: { name: string }): string {
  return name.split('/')[0];
}

const withoutComments = (text: string): string => text.replace(/\/\/.*/g, '');

/** Stable rustc refuses these whatever else they say, so they are left out. */
export function isUnstable({ text }: Program): boolean {
  return /#!\[(cfg_attr\([^\]]*)?feature\(/.test(withoutComments(text));
}

const STD_MODULES = 'backtrace|env|fs|io|net|os|path|process|thread|arch';
const BEYOND_ALLOC = [
  new RegExp(`\\bstd::(${STD_MODULES})\\b|\\bstd::\\{[^;]*\\b(${STD_MODULES})\\b`),
  /\b(Hash(Map|Set)|hash_(map|set)|DefaultHasher|RandomState|Instant|SystemTime|OsStr|OsString|System)\b/,
  /\bstd::[^;]*\b(Mutex|RwLock|Condvar|Barrier|Once|OnceLock|LazyLock|mpsc)\b/,
  /\b(catch_unwind|resume_unwind|set_hook|take_hook|panic_any|thread_local|is_\w+_feature_detected)\b/,
  // The host's instructions, and functions that a linker would have to find.
  /\b(core::arch|asm!|global_asm!|naked_asm!)|\bextern\s*("[\w-]+"\s*)?\{/,
];

/**
 * Whether it names nothing that only `std` has, no assembly and no foreign function. Printing counts as `core`, and so
 * does whatever `std` only re-exports.
 */
export function needsOnlyAlloc({ text }: Program): boolean {
  const code = withoutComments(text);
  return !BEYOND_ALLOC.some((pattern) => pattern.test(code));
}

export function hasMain(text: string): boolean {
  return /\bfn\s+main\s*[(<]/.test(withoutComments(text));
}

/** Makes `main` call the tests of a `mod tests`, but for those that should panic. No line moves. */
export function withTestsCalled(text: string): string {
  const testModule = /^#\[cfg\(test\)\](?=\s*mod tests\b)/m;
  if (!testModule.test(text)) return text;
  const calls: string[] = [];
  const opened = text
    .replace(testModule, '')
    .replace(/^ {4}#\[test\](\s*)fn (\w+)/gm, (_, space: string, name: string) => {
      calls.push(`    let _ = tests::${name}();\n`);
      return `${space}pub fn ${name}`;
    })
    .replace(/^fn main\(/m, () => {
      calls.unshift('    let _ = main_before_tests();\n');
      return 'fn main_before_tests(';
    });
  return `${opened}\nfn main() {\n${calls.join('')}}\n`;
}
