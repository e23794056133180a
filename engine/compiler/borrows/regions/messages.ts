import { defineMessages } from '../../../base/message';

export const messages = defineMessages({
  lifetimeTooShort: { en: 'lifetime may not live long enough', zh: '生命周期可能不够长' },
  lifetimeDefinedHere: { en: 'lifetime `{{name}}` defined here', zh: '生命周期 `{{name}}` 在此定义' },
  lifetimeCalled: { en: "let's call this lifetime `{{name}}`", zh: '把这个生命周期称为 `{{name}}`' },
  requiredByReturn: {
    en: 'returning this value requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '返回这个值要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  requiredByArgument: {
    en: 'argument requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '实参要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  requiredByAssignment: {
    en: 'assignment requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '赋值要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  requiredByAnnotation: {
    en: 'type annotation requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '类型标注要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  requiredByCast: {
    en: 'conversion requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '类型转换要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  requiredHere: {
    en: 'this requires that `{{longer}}` must outlive `{{shorter}}`',
    zh: '此处要求 `{{longer}}` 不短于 `{{shorter}}`',
  },
  addOutlives: {
    en: 'Add the bound `{{longer}}: {{shorter}}`, or use one lifetime for both.',
    zh: '请加上约束 `{{longer}}: {{shorter}}`，或让两者使用同一个生命周期。',
  },
  shareLifetime: {
    en: "The signature says that these lifetimes have nothing to do with each other. Declare `<'a>`, and write it on both.",
    zh: "按照签名，这两个生命周期互不相干。请声明 `<'a>`，并把它同时标在两处。",
  },
  needsStaticHelp: {
    en: "Only what lives as long as the program is `'static`, and a task takes nothing less. Ask for `&'static` in the signature, and let the caller keep the value in a `static` or a `StaticCell`; or pass the value itself. A `Box<dyn Trait>` is `'static` unless it says `+ '_`.",
    zh: "只有和程序活得一样久的东西才是 `'static`，而任务只接受这样的借用。请在签名中要求 `&'static`，并让调用者把值放进 `static` 或 `StaticCell`；或者直接传递值本身。`Box<dyn Trait>` 不写 `+ '_` 时也是 `'static`。",
  },
  explicitLifetimeRequired: {
    rustc: 'E0621',
    en: 'explicit lifetime required in the type of `{{name}}`',
    zh: '`{{name}}` 的类型需要显式的生命周期',
  },
  lifetimeRequiredHere: { en: 'lifetime `{{lifetime}}` required', zh: '此处需要生命周期 `{{lifetime}}`' },
  addLifetime: {
    en: 'Add the lifetime `{{lifetime}}` to the type of `{{name}}`.',
    zh: '请在 `{{name}}` 的类型中加上生命周期 `{{lifetime}}`。',
  },
  escapesFunction: {
    rustc: 'E0521',
    en: 'borrowed data escapes outside of function',
    zh: '借用的数据逃逸到了函数之外',
  },
  onlyValidInside: {
    en: '`{{name}}` holds a borrow that is only valid in the function body',
    zh: '`{{name}}` 持有的借用只在函数体内有效',
  },
  escapesHere: {
    en: "`{{name}}` escapes here: the call requires that it is `'static`",
    zh: "`{{name}}` 在此逃逸：这个调用要求它是 `'static`",
  },
  escapesClosure: {
    rustc: 'E0521',
    en: 'borrowed data escapes outside of closure',
    zh: '借用的数据逃逸到了闭包之外',
  },
  escapesClosureHere: {
    en: 'a borrow that is only valid in the closure body escapes here',
    zh: '只在闭包体内有效的借用在此逃逸',
  },
  escapesClosureHelp: {
    en: 'What a closure is lent, as by `lock` or `critical_section::with`, lasts only for that call. Use it inside, or give out a copy of the value.',
    zh: '借给闭包的东西（例如 `lock` 或 `critical_section::with` 所借出的）只在那一次调用中有效。请在闭包内部使用它，或者把值复制出来。',
  },
  captureEscapes: {
    en: 'captured variable cannot escape `FnMut` closure body',
    zh: '捕获的变量不能逃逸出 `FnMut` 闭包体',
  },
  captureEscapesHelp: {
    en: 'A closure that can be called again cannot lend out what it captured. Give out a copy, or for a future that uses the captures, write `async || { .. }`.',
    zh: '可以再次调用的闭包不能把它捕获的东西借出去。请给出一份副本；如果要返回用到捕获变量的 future，请写成 `async || { .. }`。',
  },
  typeTooShort: {
    en: 'the type `{{type}}` may not live long enough: it must be valid for `{{lifetime}}`',
    zh: '类型 `{{type}}` 可能活得不够久：它必须在 `{{lifetime}}` 内一直有效',
  },
  addBound: { en: 'Add the bound `{{type}}: {{lifetime}}`.', zh: '请加上约束 `{{type}}: {{lifetime}}`。' },
  nameAndAddBound: {
    en: "Name that lifetime `'a`, and add the bound `{{type}}: 'a`.",
    zh: "请把那个生命周期命名为 `'a`，并加上约束 `{{type}}: 'a`。",
  },
  implNotGeneral: {
    en: 'implementation of `{{trait}}` is not general enough',
    zh: '`{{trait}}` 的实现不够通用',
  },
  typeNotGeneral: {
    rustc: 'E0308',
    en: 'mismatched types: one type is more general than the other',
    zh: '类型不匹配：其中一个类型比另一个更通用',
  },
  notGeneralHelp: {
    en: 'It must work for every lifetime, but works only for one. Write a closure where it is passed, or give its parameters their types, as in `|x: &u32|`.',
    zh: '它必须对任意生命周期都成立，却只对某一个成立。请把闭包直接写在传参的位置，或写出其参数的类型，例如 `|x: &u32|`。',
  },
  uncapturedLifetime: {
    rustc: 'E0700',
    en: 'the type behind `impl Trait` captures lifetime `{{lifetime}}`, which does not appear in its bounds',
    zh: '`impl Trait` 背后的类型捕获了生命周期 `{{lifetime}}`，但它没有出现在约束中',
  },
  uncapturedHelp: {
    en: 'Add `{{lifetime}}` to the `use<..>` bound, or give all that the result borrows from one lifetime.',
    zh: '请把 `{{lifetime}}` 加入 `use<..>` 约束，或让返回值所借用的东西都使用同一个生命周期。',
  },
  unusedLifetime: {
    rustc: 'E0392',
    en: 'lifetime parameter `{{name}}` is never used',
    zh: '生命周期参数 `{{name}}` 从未被使用',
  },
  unusedLifetimeHelp: {
    en: "Remove it, or use it in a field, such as a `PhantomData<&'a ()>`.",
    zh: "请删去它，或在某个字段中用到它，例如 `PhantomData<&'a ()>`。",
  },
  unconstrainedLifetime: {
    rustc: 'E0207',
    en: 'the lifetime parameter `{{name}}` is not constrained by the impl trait, self type, or predicates',
    zh: '生命周期参数 `{{name}}` 没有受到所实现的 trait、自身类型或约束的限定',
  },
  specializedDropLifetime: {
    rustc: 'E0366',
    en: 'a `Drop` impl cannot ask more of a lifetime than the type itself does',
    zh: '`Drop` 的实现对生命周期的要求不能多于类型本身',
  },
  missingRequiredBound: { en: 'missing required bound on `{{name}}`', zh: '`{{name}}` 缺少必需的约束' },
  addRequiredBound: { en: 'Add `where Self: {{lifetime}}`.', zh: '请加上 `where Self: {{lifetime}}`。' },
  unfulfilledLifetime: {
    rustc: 'E0477',
    en: 'the type `{{type}}` does not fulfill the required lifetime',
    zh: '类型 `{{type}}` 不满足所要求的生命周期',
  },
  unsatisfiedLifetime: { rustc: 'E0478', en: 'lifetime bound not satisfied', zh: '不满足生命周期约束' },
  referenceOutlivesData: {
    rustc: 'E0491',
    en: 'in type `{{type}}`, the reference has a longer lifetime than the data that it references',
    zh: '在类型 `{{type}}` 中，引用的生命周期比它所引用的数据更长',
  },
  lifetimesDiffer: {
    rustc: 'E0195',
    en: 'lifetime parameters or bounds on `{{name}}` do not match its declaration in trait `{{trait}}`',
    zh: '`{{name}}` 的生命周期参数或约束与 trait `{{trait}}` 中的声明不符',
  },
  stricterLifetimes: {
    rustc: 'E0276',
    en: '`{{name}}` has stricter lifetime requirements than in trait `{{trait}}`',
    zh: '`{{name}}` 对生命周期的要求比 trait `{{trait}}` 中的更严格',
  },
  signatureLifetimes: {
    en: "the lifetimes in the signature of `{{name}}` don't match those in trait `{{trait}}`",
    zh: '`{{name}}` 签名中的生命周期与 trait `{{trait}}` 中的不符',
  },
  incompatibleLifetimes: {
    rustc: 'E0308',
    en: '`{{name}}` is not compatible with trait `{{trait}}`: lifetime mismatch',
    zh: '`{{name}}` 与 trait `{{trait}}` 不兼容：生命周期不匹配',
  },
});
