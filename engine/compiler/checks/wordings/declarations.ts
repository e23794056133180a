/** Of types, functions and their generic parameters. */
export const DECLARATION_WORDINGS = {
  infiniteSize: {
    rustc: 'E0072',
    en: 'recursive type `{{name}}` has infinite size',
    zh: '递归类型 `{{name}}` 的大小是无限的',
  },
  infiniteSizeHelp: { en: 'Hold the inner one by reference.', zh: '请通过引用来持有内层的值。' },
  repeatedDiscriminant: {
    rustc: 'E0081',
    en: 'discriminant value `{{value}}` is assigned more than once',
    zh: '判别值 `{{value}}` 被重复使用',
  },
  unconstrainedParameter: {
    rustc: 'E0207',
    en: 'the parameter `{{name}}` is not constrained by the trait or type of this impl',
    zh: '参数 `{{name}}` 没有受到这个 impl 的 trait 或类型的约束',
  },
  notDynCompatible: {
    rustc: 'E0038',
    en: 'the trait `{{trait}}` is not dyn compatible, because of `{{name}}`',
    zh: '由于 `{{name}}`，trait `{{trait}}` 不能用作 `dyn`',
  },
  repeatedHere: {
    en: 'assigned again here',
    zh: '在这里再次被赋予',
  },
  unstable: {
    en: '`{{what}}` needs nightly Rust, and is not supported',
    zh: '`{{what}}` 需要 nightly 版的 Rust，这里不支持',
  },
  unmetBound: {
    rustc: 'E0277',
    en: 'the trait `{{trait}}` is not implemented for `{{type}}`',
    zh: '`{{type}}` 没有实现 trait `{{trait}}`',
  },
  wrongAssociatedType: {
    rustc: 'E0271',
    en: '`{{type}}` implements `{{trait}}`, but with another associated type than is required',
    zh: '`{{type}}` 实现了 `{{trait}}`，但它的关联类型不是所要求的那个',
  },
  boundNotInLibrary: {
    en: "the playground's library does not implement `{{trait}}` for `{{type}}`",
    zh: '演练场的库没有为 `{{type}}` 实现 `{{trait}}`',
  },
  unsized: {
    rustc: 'E0277',
    en: 'the size of `{{type}}` is not known at compile time',
    zh: '`{{type}}` 的大小在编译时无法确定',
  },
  unsizedHelp: {
    en: 'Put it behind a reference or in a `Box`.',
    zh: '请改用它的引用，或把它放进 `Box`。',
  },
  parameterTwice: {
    rustc: 'E0403',
    en: 'the name `{{name}}` is already used for a generic parameter',
    zh: '名字 `{{name}}` 已经被另一个泛型参数使用',
  },
  relaxedTwice: {
    rustc: 'E0203',
    en: '`?Sized` is written more than once',
    zh: '`?Sized` 写了不止一次',
  },
  defaultNotLast: {
    en: 'generic parameters with a default must come last',
    zh: '带默认值的泛型参数必须放在最后',
  },
  misplacedDefault: {
    en: 'only the generic parameters of types and traits can have defaults',
    zh: '只有类型和 trait 的泛型参数可以有默认值',
  },
  forwardDefault: {
    rustc: 'E0128',
    en: "a parameter's default can name only the parameters before it",
    zh: '泛型参数的默认值只能用到排在它前面的参数',
  },
  genericConstType: {
    rustc: 'E0770',
    en: 'the type of a const parameter must not depend on other generic parameters',
    zh: 'const 参数的类型不能依赖其他泛型参数',
  },
  constParameterType: {
    en: '`{{type}}` cannot be the type of a const parameter: only integers, `bool` and `char` can',
    zh: '`{{type}}` 不能作为 const 参数的类型：只有整数、`bool` 和 `char` 可以',
  },
  unusedParameter: {
    rustc: 'E0392',
    en: 'the parameter `{{name}}` is never used',
    zh: '参数 `{{name}}` 从未被使用',
  },
  unusedParameterHelp: {
    en: 'Remove it, or use it in a field, such as a `PhantomData`.',
    zh: '请删掉它，或在某个字段里用到它，例如 `PhantomData`。',
  },
  variantTwice: {
    rustc: 'E0428',
    en: 'the variant `{{name}}` is defined multiple times',
    zh: '变体 `{{name}}` 被重复定义',
  },
  fieldDeclaredTwice: {
    rustc: 'E0124',
    en: 'the field `{{name}}` is already declared',
    zh: '字段 `{{name}}` 已经声明过',
  },
  needlessVisibility: {
    rustc: 'E0449',
    en: '`pub` is not permitted here',
    zh: '这里不允许写 `pub`',
  },
  discriminantNeedsRepr: {
    rustc: 'E0732',
    en: 'an enum with both discriminants and fields needs a `#[repr]` of an integer type',
    zh: '既有判别值又有字段的枚举需要用 `#[repr]` 指定整数类型',
  },
  misplacedRepr: {
    rustc: 'E0517',
    en: '`#[repr({{name}})]` cannot be applied to this kind of type',
    zh: '`#[repr({{name}})]` 不能用于这种类型',
  },
  conflictingRepr: {
    rustc: 'E0566',
    en: 'the `#[repr]`s of this type conflict',
    zh: '这个类型的几个 `#[repr]` 互相冲突',
  },
  reprOfEmptyEnum: {
    rustc: 'E0084',
    en: 'an enum without variants cannot have this `#[repr]`',
    zh: '没有变体的枚举不能使用这个 `#[repr]`',
  },
  packedHoldsAligned: {
    rustc: 'E0588',
    en: 'a packed type cannot contain a type with `#[repr(align)]`',
    zh: 'packed 类型不能包含带 `#[repr(align)]` 的类型',
  },
  transparentEnum: {
    rustc: 'E0731',
    en: 'a transparent enum needs exactly one variant',
    zh: 'transparent 枚举必须恰好有一个变体',
  },
  transparentFields: {
    rustc: 'E0690',
    en: 'a transparent type can have at most one field that takes up space',
    zh: 'transparent 类型最多只能有一个占用空间的字段',
  },
  returnsDyn: {
    rustc: 'E0746',
    en: 'a function cannot return a bare `dyn`: write `impl`, or return a reference or a `Box`',
    zh: '函数不能直接返回 `dyn`：请写 `impl`，或返回引用或 `Box`',
  },
  constAndAsync: {
    en: 'a function cannot be both `const` and `async`',
    zh: '函数不能同时是 `const` 和 `async`',
  },
  constInTrait: {
    rustc: 'E0379',
    en: 'a function of a trait cannot be `const`',
    zh: 'trait 的函数不能是 `const`',
  },
  unknownAbi: {
    rustc: 'E0703',
    en: 'there is no ABI named `{{abi}}`',
    zh: '没有名为 `{{abi}}` 的 ABI',
  },
  trackCallerAbi: {
    rustc: 'E0737',
    en: "`#[track_caller]` needs Rust's own ABI",
    zh: '`#[track_caller]` 要求使用 Rust 自己的 ABI',
  },
  patternWithoutBody: {
    rustc: 'E0642',
    en: 'a function without a body cannot have patterns as parameters',
    zh: '没有函数体的函数不能用模式作参数',
  },
  mutWithoutBody: {
    en: 'a function without a body cannot have `mut` parameters',
    zh: '没有函数体的函数不能有 `mut` 参数',
  },
  argumentTwice: {
    rustc: 'E0415',
    en: '`{{name}}` is bound more than once in this parameter list',
    zh: '`{{name}}` 在参数列表里被绑定了不止一次',
  },
  selfOutsideImpl: {
    en: '`self` is only allowed in a function of an `impl` or a trait',
    zh: '只有 `impl` 或 trait 里的函数才能有 `self` 参数',
  },
  invalidReceiver: {
    rustc: 'E0307',
    en: '`self` cannot have the type `{{type}}`: it must be `Self`, or a reference, `Box`, `Rc`, `Arc` or `Pin` of it',
    zh: '`self` 的类型不能是 `{{type}}`：它必须是 `Self`，或指向 `Self` 的引用、`Box`、`Rc`、`Arc`、`Pin`',
  },
  mainSignature: {
    rustc: 'E0580',
    en: '`main` must be a plain `fn main()`, without parameters or generics',
    zh: '`main` 必须是普通的 `fn main()`，不带参数和泛型',
  },
  mainResult: {
    rustc: 'E0277',
    en: '`main` cannot return `{{type}}`',
    zh: '`main` 不能返回 `{{type}}`',
  },
  asyncMain: {
    rustc: 'E0752',
    en: '`main` cannot be `async` by itself, since nothing would poll it',
    zh: '`main` 自己不能是 `async`，因为没有谁会去轮询它',
  },
  asyncMainHelp: {
    en: 'Put `#[embassy_executor::main]` before it, and take `spawner: Spawner`.',
    zh: '请在它前面加上 `#[embassy_executor::main]`，并接收参数 `spawner: Spawner`。',
  },
  privateReexport: {
    rustc: 'E0364',
    en: '`{{name}}` is less visible than this `use`, so it cannot be re-exported',
    zh: '`{{name}}` 的可见范围比这条 `use` 小，不能被重新导出',
  },
  emptyUnion: { en: 'a union must have a field', zh: '联合体至少要有一个字段' },
  unionFieldDrops: {
    rustc: 'E0740',
    en: 'a field of a union must be `Copy`, or be wrapped in `ManuallyDrop`',
    zh: '联合体的字段必须实现 `Copy`，或者包在 `ManuallyDrop` 里',
  },
  lintForbidden: {
    rustc: 'E0453',
    en: '`{{lint}}` is forbidden further out, so it cannot be allowed here',
    zh: '外层已经 forbid 了 `{{lint}}`，这里不能再放宽它',
  },
  misplacedRelaxation: {
    en: '`?` is only allowed as `?Sized`, on a type parameter or an associated type',
    zh: '`?` 只能写成 `?Sized`，而且只能用于类型参数或关联类型',
  },
  needsName: {
    en: 'this item needs a name other than `_`',
    zh: '这个条目需要 `_` 以外的名字',
  },
  boundsWithoutEffect: {
    en: "only a trait's associated type can have bounds",
    zh: '只有 trait 的关联类型可以带约束',
  },
  unsafeItemDenied: {
    en: 'the `unsafe_code` lint denies an `unsafe` item here',
    zh: '`unsafe_code` lint 禁止在这里使用 `unsafe` 条目',
  },
} as const;
