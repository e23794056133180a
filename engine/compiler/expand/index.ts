export type { Cfg } from './cfg';
export { Expander, type MacroScope } from './expander';
export { parseFile } from './file';
export type { ResolvedMacro } from './rules/transcribe';
