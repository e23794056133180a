/** The programs whose run on the host says nothing of their run on a chip. Each is still built, and judged on that. */
import type { Program } from './program';

/** They show what not to do. The documentation does not run them either, and miri only with a check turned off or changed. */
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
  'miri/pass/enum_discriminant_ptr_value',
  'miri/pass/issues/issue-miri-1050-1',
  'miri/pass/issues/issue-miri-1050-2',
  'miri/pass/tree_borrows/sb_fails',
]);

const DEPEND_ON_THE_HOST = new Set([
  // It asks `cfg!(unix)`.
  'reference/conditional-compilation/5',
  // A `repr(C)` enum has four bytes for its tag on i686, and on a Cortex-M as few as it needs.
  'reference/type-layout/8',
  // They depend on where variables happen to lie.
  'miri/pass/address-reuse',
  'miri/pass/adjacent-allocs',
  'miri/pass/intptrcast',
]);

/** These do not build for a Cortex-M with overflow checks, so they are left out. */
const BUILT_FOR_THE_HOST = [
  /^miri\/pass\/shims\/x86\//,
  /^miri\/pass\/overflow_checks_off$/,
  // They transmute an `i32` to a `repr(C)` enum.
  /^miri\/fail\/validity\/invalid_enum_(op|tag)$/,
];

export function isForTheHost({ name }: Program): boolean {
  return BUILT_FOR_THE_HOST.some((pattern) => pattern.test(name));
}

export function withExceptions(program: Program): Program {
  if (UNDEFINED_BEHAVIOUR.has(program.name)) return { ...program, claim: 'misuse' };
  const isLibrary = /#!\[crate_type\b/.test(program.text);
  return isLibrary || DEPEND_ON_THE_HOST.has(program.name) ? { ...program, runs: false } : program;
}
