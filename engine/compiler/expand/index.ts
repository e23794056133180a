export type { Cfg } from './base/cfg';
export { Expander, type MacroScope } from './expander';
export { parseFile } from './file';
export type { ResolvedMacro } from './rules/transcribe';
