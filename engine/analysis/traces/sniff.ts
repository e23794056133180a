/** Each of the three formats has one of these in every hook's line. */
export const HOOK_MARK = /embassy-trace\[|embassy executor tracer|@EVENT_EMBASSY_/;

/** How much of a file's start `isTraceFile` should be given. */
export const SNIFFED_BYTES = 1_000_000;

const RUST_FUNCTION = /\bfn \w+\s*[(<]/;

/** A program may mention the marks too: the one that prints them does. */
export function looksLikeTrace(text: string): boolean {
  return HOOK_MARK.test(text) && !RUST_FUNCTION.test(text);
}

/** Goes by the file's name, or where that does not say, by the start of its text. */
export function isTraceFile(name: string, start: string): boolean {
  if (/\.rs$/i.test(name)) return false;
  if (/\.(log|trace)$/i.test(name) || (/\.txt$/i.test(name) && !RUST_FUNCTION.test(start))) return true;
  // In UTF-16, which PowerShell writes, every other byte of ASCII text is zero.
  return looksLikeTrace(start.replaceAll('\0', ''));
}
