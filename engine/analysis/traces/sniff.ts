import { COLOUR_CODE, readHooks } from './formats';

/** How much of a file's start `isTraceFile` should be given. */
export const SNIFFED_BYTES = 1_000_000;

/** A function of the text's own. One that a compiler or a log quotes has something else before it on its line. */
const RUST_FUNCTION =
  /^[ \t]*(?:#\[[^\]\n]{0,200}\] *)*(?:(?:pub(?:\(\w+\))?|const|async|unsafe|extern "C") +)*fn \w+ *[(<]/m;
/** How a Rust file starts: with a comment, an attribute, an item or a macro's call. */
const RUST_START =
  /^\s*(?:\/[/*]|#!?\[|[\w:]+!|(?:use|mod|pub|fn|async|unsafe|extern|const|static|type|struct|enum|trait|impl)\b)/;
const COMMENT = /^\s*\/\//;

/** In UTF-16, which PowerShell writes, every other byte of ASCII text is zero. */
function plain(text: string): string {
  return text.replaceAll('\0', '').replace(COLOUR_CODE, '');
}

/** Whether it records a hook's call, and is not a program that quotes one. Terminal output may quote a program. */
export function looksLikeTrace(text: string): boolean {
  const clean = plain(text);
  if (RUST_START.test(clean) && RUST_FUNCTION.test(clean)) return false;
  return clean.split(/[\r\n]/).some((line) => !COMMENT.test(line) && readHooks(line, 0).length > 0);
}

/** Goes by the file's name, or where that does not say, by the start of its text. */
export function isTraceFile(name: string, start: string): boolean {
  if (/\.rs$/i.test(name)) return false;
  if (/\.(log|trace)$/i.test(name) || looksLikeTrace(start)) return true;
  return /\.txt$/i.test(name) && !RUST_FUNCTION.test(plain(start));
}
