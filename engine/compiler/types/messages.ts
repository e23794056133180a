import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  notAType: {
    rustc: 'E0573',
    en: 'expected a type, found `{{name}}`',
    zh: '此处需要类型，但 `{{name}}` 不是类型',
  },
  notATrait: {
    rustc: 'E0404',
    en: 'expected a trait, found `{{name}}`',
    zh: '此处需要 trait，但 `{{name}}` 不是 trait',
  },
  traitAsType: {
    en: 'Write `impl {{name}}` or `&dyn {{name}}`.',
    zh: '请写成 `impl {{name}}` 或 `&dyn {{name}}`。',
  },
  genericArgumentCount: {
    rustc: 'E0107',
    en: '`{{name}}` takes {{expected}} generic argument(s), but {{found}} were supplied',
    zh: '`{{name}}` 需要 {{expected}} 个泛型参数，但提供了 {{found}} 个',
  },
  ownHasher: {
    en: "the playground's `{{name}}` takes no hasher",
    zh: '演练场的 `{{name}}` 不接受自定义的哈希器',
  },
  placeholder: {
    rustc: 'E0121',
    en: 'the placeholder `_` is not allowed in the signature of an item',
    zh: '条目的签名中不能使用占位符 `_`',
  },
  misplacedImplTrait: {
    rustc: 'E0562',
    en: "`impl Trait` is only allowed in a function's arguments and result",
    zh: '`impl Trait` 只能用于函数的参数和返回类型',
  },
  unknownAssociatedType: {
    rustc: 'E0220',
    en: 'associated type `{{name}}` not found for `{{type}}`',
    zh: '`{{type}}` 没有关联类型 `{{name}}`',
  },
  missingAssociatedType: {
    rustc: 'E0191',
    en: 'the value of the associated type `{{name}}` must be specified',
    zh: '必须指定关联类型 `{{name}}` 的值',
  },
  severalTraitsInDyn: {
    rustc: 'E0225',
    en: 'only auto traits can be used as additional traits in a trait object',
    zh: 'trait 对象中，附加的 trait 只能是自动 trait',
  },
  cycle: {
    rustc: 'E0391',
    en: 'cycle detected: `{{name}}` is defined in terms of itself',
    zh: '检测到循环：`{{name}}` 的定义依赖于它自身',
  },
  tooComplex: {
    en: 'the types here are too large or too deeply nested to check',
    zh: '此处的类型过大或嵌套过深，无法检查',
  },
  tooComplexHelp: {
    en: 'Look for a type or trait bound that contains itself, or split the code into smaller functions.',
    zh: '请检查是否有包含自身的类型或 trait 约束，或把代码拆成更小的函数。',
  },
  genericConstant: {
    en: 'generic parameters may not be used in const operations',
    zh: '常量运算中不能使用泛型参数',
  },
  discriminantOverflow: { rustc: 'E0370', en: 'enum discriminant overflowed', zh: '枚举的判别值溢出了' },
  constantTooHard: {
    en: 'this cannot be evaluated in an array length, const argument, discriminant or pattern',
    zh: '在数组长度、常量参数、判别值或模式中，无法对此求值',
  },
  lendingClosure: {
    en: 'calling this async closure by value is not supported, as its future borrows what it captured',
    zh: '不支持按值调用这个 async 闭包，因为它的 future 借用了它捕获的值',
  },
  lendingClosureHelp: {
    en: 'Write `move || async move { ... }`.',
    zh: '请改写为 `move || async move { ... }`。',
  },
  misplacedConstraint: {
    rustc: 'E0229',
    en: 'only a trait bound can say what an associated type is, or take arguments in parentheses',
    zh: '只有 trait 约束才能指定关联类型，或用圆括号写参数',
  },
  takesNoArguments: {
    rustc: 'E0109',
    en: '`{{name}}` takes no generic arguments',
    zh: '`{{name}}` 不接受泛型参数',
  },
  ambiguousAssociatedType: {
    rustc: 'E0221',
    en: 'more than one bound of `{{type}}` has an associated type `{{name}}`',
    zh: '`{{type}}` 的约束里有不止一个带有关联类型 `{{name}}`',
  },
  constrainedTwice: {
    rustc: 'E0719',
    en: 'the associated type `{{name}}` is already specified',
    zh: '关联类型 `{{name}}` 已经指定过',
  },
  selfDefaultInDyn: {
    rustc: 'E0393',
    en: 'the parameter `{{name}}` defaults to `Self`, so a `dyn` must specify it',
    zh: '参数 `{{name}}` 的默认值是 `Self`，所以 `dyn` 必须写明它',
  },
  nestedImplTrait: {
    rustc: 'E0666',
    en: 'an `impl Trait` cannot be an argument of another',
    zh: '`impl Trait` 不能作为另一个 `impl Trait` 的参数',
  },
  constParameterMismatch: {
    en: 'the constant `{{name}}` is not of type `{{type}}`',
    zh: '常量 `{{name}}` 的类型不是 `{{type}}`',
  },
});
