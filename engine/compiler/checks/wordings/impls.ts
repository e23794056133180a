/** Of impls. */
export const IMPL_WORDINGS = {
  missingTraitItems: {
    rustc: 'E0046',
    en: 'not all trait items are implemented, missing: {{items}}',
    zh: 'trait 的条目没有全部实现，缺少：{{items}}',
  },
  notAsync: {
    en: '`{{name}}` should be `async` or return a future, as it is in `{{trait}}`',
    zh: '`{{name}}` 应该像 `{{trait}}` 中那样是 `async` 的，或者返回一个 future',
  },
  signatureMismatch: {
    rustc: 'E0053',
    en: '`{{name}}` does not match its declaration in trait `{{trait}}`',
    zh: '`{{name}}` 与它在 trait `{{trait}}` 中的声明不一致',
  },
  foreignInherentImpl: {
    rustc: 'E0116',
    en: 'cannot define an inherent `impl` for `{{type}}`, which is defined in another crate',
    zh: '`{{type}}` 定义在其他 crate 中，不能为它编写固有 `impl`',
  },
  orphanImpl: {
    rustc: 'E0117',
    en: 'cannot implement `{{trait}}` for `{{type}}`: neither is defined in this crate',
    zh: '不能为 `{{type}}` 实现 `{{trait}}`：两者都不是在本 crate 中定义的',
  },
  conflictingImpls: {
    rustc: 'E0119',
    en: 'conflicting implementations of trait `{{trait}}` for `{{type}}`',
    zh: '`{{type}}` 对 trait `{{trait}}` 的实现相互冲突',
  },
  uncoveredParameter: {
    rustc: 'E0210',
    en: '`{{trait}}` is defined in another crate, so it cannot be implemented for any `{{name}}` at all',
    zh: '`{{trait}}` 定义在别的 crate 里，不能为任意的 `{{name}}` 实现它',
  },
  indistinctImpls: {
    en: 'the playground cannot tell this impl of `{{trait}}` for `{{type}}` from another one',
    zh: '演练场无法把为 `{{type}}` 写的这个 `{{trait}}` 实现与另一个区分开',
  },
  memberTwice: {
    rustc: 'E0592',
    en: 'another `impl` of this type also defines `{{name}}`',
    zh: '这个类型的另一个 `impl` 也定义了 `{{name}}`',
  },
  unsafeInherentImpl: {
    rustc: 'E0197',
    en: 'an `impl` without a trait cannot be `unsafe`',
    zh: '不带 trait 的 `impl` 不能是 `unsafe`',
  },
  needlessUnsafeImpl: {
    rustc: 'E0199',
    en: '`{{trait}}` is not an unsafe trait, so its `impl` must not be `unsafe`',
    zh: '`{{trait}}` 不是 unsafe trait，它的 `impl` 不能写 `unsafe`',
  },
  missingUnsafeImpl: {
    rustc: 'E0200',
    en: 'the trait `{{trait}}` requires an `unsafe impl`',
    zh: 'trait `{{trait}}` 要求写成 `unsafe impl`',
  },
  implementedByCompiler: {
    rustc: 'E0371',
    en: 'the compiler itself decides whether `{{type}}` implements `{{trait}}`',
    zh: '`{{type}}` 是否实现 `{{trait}}` 由编译器自己决定',
  },
  onlyOwnTypes: {
    rustc: 'E0120',
    en: '`{{trait}}` can only be implemented for a struct, enum or union of this crate, and not for `{{type}}`',
    zh: '只能为本 crate 的结构体、枚举或联合体实现 `{{trait}}`，不能为 `{{type}}` 实现',
  },
  copyWithDrop: {
    rustc: 'E0184',
    en: '`{{type}}` has a destructor, so it cannot be `Copy`',
    zh: '`{{type}}` 有析构函数，不能是 `Copy`',
  },
  fieldNotCopy: {
    rustc: 'E0204',
    en: '`{{type}}` cannot be `Copy`, because `{{field}}` in it is not',
    zh: '`{{type}}` 不能是 `Copy`，因为它里面的 `{{field}}` 不是',
  },
  specializedDrop: {
    rustc: 'E0366',
    en: 'a `Drop` impl must cover every `{{name}}`, with the same parameters and bounds as the type',
    zh: '`Drop` 的实现必须覆盖所有的 `{{name}}`，参数和约束要与类型本身相同',
  },
  notTraitMember: {
    rustc: 'E0407',
    en: '`{{name}}` is not a member of trait `{{trait}}`',
    zh: '`{{name}}` 不是 trait `{{trait}}` 的成员',
  },
  libraryTraitLacks: {
    en: "the playground's `{{trait}}` has no `{{name}}`",
    zh: '演练场的 `{{trait}}` 没有 `{{name}}`',
  },
  stricterImpl: {
    rustc: 'E0276',
    en: '`{{name}}` requires `{{bound}}` here, but not in the trait',
    zh: '`{{name}}` 在这里要求 `{{bound}}`，而 trait 里没有这个要求',
  },
  privateTypeInImpl: {
    rustc: 'E0446',
    en: 'the private type `{{type}}` cannot be an associated type of a more public impl',
    zh: '私有类型 `{{type}}` 不能作为更公开的 impl 的关联类型',
  },
} as const;
