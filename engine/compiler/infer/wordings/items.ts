/** Of members, fields, impls and declarations. */
export const ITEM_WORDINGS = {
  notAValue: {
    rustc: 'E0423',
    en: 'expected a value, found `{{name}}`',
    zh: '此处需要值，但 `{{name}}` 不是值',
  },
  notAStruct: {
    rustc: 'E0574',
    en: 'expected a struct or variant, found `{{name}}`',
    zh: '此处需要结构体或枚举变体，但 `{{name}}` 不是',
  },
  noMethod: {
    rustc: 'E0599',
    en: 'no method named `{{name}}` found for `{{type}}`',
    zh: '`{{type}}` 没有名为 `{{name}}` 的方法',
  },
  noAssociatedItem: {
    rustc: 'E0599',
    en: 'no variant, function or constant named `{{name}}` found for `{{type}}`',
    zh: '`{{type}}` 没有名为 `{{name}}` 的变体、函数或常量',
  },
  noField: {
    rustc: 'E0609',
    en: 'no field `{{name}}` on type `{{type}}`',
    zh: '`{{type}}` 没有字段 `{{name}}`',
  },
  libraryLacksMember: {
    en: "the playground's `{{type}}` has no `{{name}}`",
    zh: '演练场中的 `{{type}}` 没有 `{{name}}`',
  },
  notInTrait: {
    rustc: 'E0407',
    en: '`{{name}}` is not a member of trait `{{type}}`',
    zh: '`{{name}}` 不是 trait `{{type}}` 的成员',
  },
  notAMethod: {
    rustc: 'E0599',
    en: '`{{name}}` takes no `self`: call it as `{{type}}::{{name}}`',
    zh: '`{{name}}` 没有 `self` 参数，请写成 `{{type}}::{{name}}`',
  },
  methodAsField: {
    rustc: 'E0615',
    en: '`{{name}}` is a method of `{{type}}`, not a field',
    zh: '`{{name}}` 是 `{{type}}` 的方法，不是字段',
  },
  methodAsFieldHelp: { en: 'Call it: `{{name}}()`.', zh: '请调用它：`{{name}}()`。' },
  unmetMemberBounds: {
    rustc: 'E0599',
    en: '`{{name}}` exists, but `{{type}}` does not meet its conditions',
    zh: '`{{name}}` 存在，但 `{{type}}` 不满足它的条件',
  },
  privateMember: {
    rustc: 'E0624',
    en: '`{{name}}` of `{{type}}` is private',
    zh: '`{{type}}` 的 `{{name}}` 是私有的',
  },
  privateFields: {
    rustc: 'E0423',
    en: 'cannot construct `{{name}}` here, because it has private fields',
    zh: '`{{name}}` 有私有字段，不能在这里构造',
  },
  ambiguousMember: {
    rustc: 'E0034',
    en: 'multiple applicable items named `{{name}}` are in scope',
    zh: '作用域中有多个可用的 `{{name}}`',
  },
  ambiguousNumber: {
    rustc: 'E0689',
    en: 'cannot call method `{{name}}` on ambiguous numeric type `{{type}}`',
    zh: '数值类型 `{{type}}` 尚不确定，不能调用方法 `{{name}}`',
  },
  ambiguousNumberHelp: {
    en: 'Give the number a type, as in `2u32` or `let x: f32 = 2.0`.',
    zh: '请给数值指定类型，例如 `2u32` 或 `let x: f32 = 2.0`。',
  },
  fieldTwice: {
    rustc: 'E0062',
    en: 'field `{{name}}` is specified more than once',
    zh: '字段 `{{name}}` 被重复指定',
  },
  missingFields: {
    rustc: 'E0063',
    en: 'missing {{fields}} in the initializer of `{{name}}`',
    zh: '初始化 `{{name}}` 时缺少 {{fields}}',
  },
  missingBody: { en: '`{{name}}` is declared without a definition', zh: '`{{name}}` 只有声明，没有定义' },
  libraryLacksImpl: {
    en: "the playground's library does not implement `{{trait}}` for `{{type}}`",
    zh: '演练场的库没有为 `{{type}}` 实现 `{{trait}}`',
  },
  missingBase: {
    rustc: 'E0797',
    en: '`..` needs a value to take the other fields from',
    zh: '`..` 后面需要一个值，用来提供其余的字段',
  },
  baseOfVariant: {
    rustc: 'E0436',
    en: 'only a struct can take its other fields from `..value`',
    zh: '只有结构体才能用 `..value` 提供其余的字段',
  },
} as const;
