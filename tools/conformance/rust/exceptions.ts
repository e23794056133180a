/** The programs whose run on the host says nothing of their run on a chip. Each is still built, and judged on that. */
import type { Program } from './program';

/** They show what not to do, and the documentation does not run them either. */
const UNDEFINED_BEHAVIOUR = new Set([
  'alloc/ffi/c_str/struct.CString/as_ptr/1',
  'alloc/slice/fn.from_raw_parts/main-content/2',
  'core/ffi/c_str/struct.CStr/as_ptr/1',
  'core/mem/fn.zeroed/main-content/2',
  'core/mem/struct.ManuallyDrop/main-content/4',
  'core/mem/union.MaybeUninit/assume_init/2',
  'core/mem/union.MaybeUninit/assume_init_read/2',
  'core/mem/union.MaybeUninit/main-content/1',
  'core/mem/union.MaybeUninit/zeroed/2',
  'core/option/enum.Option/unwrap_unchecked/2',
  'core/primitive.char/main-content/3',
  'core/primitive.pointer/offset_from-1/2',
  'core/primitive.pointer/offset_from/2',
  'core/ptr/fn.from_mut/main-content/2',
  'core/ptr/fn.from_ref/main-content/2',
  'core/ptr/fn.write_bytes/main-content/1',
  'core/ptr/struct.NonNull/new_unchecked/2',
  'core/ptr/struct.NonNull/offset_from/2',
  'core/result/enum.Result/unwrap_err_unchecked/1',
  'core/result/enum.Result/unwrap_unchecked/2',
  'core/slice/fn.from_raw_parts/main-content/2',
  'miri/pass/disable-alignment-check',
]);

const DEPEND_ON_THE_HOST = new Set([
  // It asks `cfg!(unix)`.
  'reference/conditional-compilation/5',
  // A `repr(C)` enum has four bytes for its tag on i686, and on a Cortex-M as few as it needs.
  'reference/type-layout/8',
]);

export function withExceptions(program: Program): Program {
  if (UNDEFINED_BEHAVIOUR.has(program.name)) return { ...program, claim: 'misuse' };
  const isLibrary = /#!\[crate_type\b/.test(program.text);
  return isLibrary || DEPEND_ON_THE_HOST.has(program.name) ? { ...program, runs: false } : program;
}
