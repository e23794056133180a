/** Of patterns, control flow, moves and mutability. */
export const FLOW_WORDINGS = {
  misplacedRest: { en: '`..` is not allowed here', zh: '此处不能使用 `..`' },
  boundTwice: {
    rustc: 'E0416',
    en: 'identifier `{{name}}` is bound more than once in the same pattern',
    zh: '标识符 `{{name}}` 在同一个模式中被多次绑定',
  },
  notBoundEverywhere: {
    rustc: 'E0408',
    en: 'variable `{{name}}` is not bound in all patterns',
    zh: '变量 `{{name}}` 没有在所有模式中绑定',
  },
  notAPattern: {
    rustc: 'E0532',
    en: '`{{name}}` cannot be matched in this form',
    zh: '不能以这种形式匹配 `{{name}}`',
  },
  notAConstant: {
    rustc: 'E0029',
    en: 'this pattern needs a constant number or character',
    zh: '这个模式需要常量数值或字符',
  },
  patternArity: {
    rustc: 'E0023',
    en: 'this pattern has {{found}} field(s), but the value has {{expected}}',
    zh: '这个模式有 {{found}} 个字段，但被匹配的值有 {{expected}} 个',
  },
  unmentionedFields: {
    rustc: 'E0027',
    en: 'pattern does not mention {{fields}}',
    zh: '模式中没有提到 {{fields}}',
  },
  slicePattern: {
    rustc: 'E0529',
    en: 'this pattern does not fit `{{type}}`',
    zh: '这个模式与 `{{type}}` 不符',
  },
  emptyRange: {
    rustc: 'E0030',
    en: 'the lower bound of a range pattern must not be above its upper bound',
    zh: '范围模式的下界不能大于上界',
  },
  notExhaustive: {
    rustc: 'E0004',
    en: 'non-exhaustive patterns: `{{pattern}}` not covered',
    zh: '模式不完备：没有覆盖 `{{pattern}}`',
  },
  notExhaustiveHelp: {
    en: 'Add an arm for it, or `_ => ...` for all the rest.',
    zh: '请为它添加分支，或用 `_ => ...` 处理其余情况。',
  },
  refutable: {
    rustc: 'E0005',
    en: 'refutable pattern: `{{pattern}}` not covered',
    zh: '这个模式可能匹配失败：没有覆盖 `{{pattern}}`',
  },
  refutableHelp: { en: 'Use `if let`, or `let ... else`.', zh: '请改用 `if let` 或 `let ... else`。' },
  elseMustDiverge: {
    rustc: 'E0308',
    en: 'the `else` of `let ... else` must not run on: end it with `return`, `break`, `continue` or a panic',
    zh: '`let ... else` 的 `else` 不能继续往下执行：请以 `return`、`break`、`continue` 或 panic 结束',
  },
  returnOutsideFunction: { rustc: 'E0572', en: '`return` outside of a function', zh: '`return` 不在函数内' },
  outsideLoop: { rustc: 'E0268', en: '`{{keyword}}` outside of a loop', zh: '`{{keyword}}` 不在循环内' },
  unknownLabel: {
    rustc: 'E0426',
    en: 'use of undeclared label `{{name}}`',
    zh: '使用了未声明的标签 `{{name}}`',
  },
  breakWithValue: {
    rustc: 'E0571',
    en: '`break` with a value can only leave a `loop` or a labelled block',
    zh: '带值的 `break` 只能用于 `loop` 或带标签的块',
  },
  bindingNamedAsVariant: {
    rustc: 'E0170',
    en: '`{{name}}` here is a new variable that matches anything, not the variant of that name',
    zh: '这里的 `{{name}}` 是一个能匹配任何值的新变量，而不是同名的变体',
  },
  qualifyVariant: { en: 'Write `{{path}}`.', zh: '请写成 `{{path}}`。' },
  bindingShadowsItem: {
    rustc: 'E0530',
    en: 'a variable cannot be named `{{name}}`, as a static, constant or tuple struct has that name',
    zh: '变量不能叫 `{{name}}`，因为已经有同名的静态变量、常量或元组结构体',
  },
  explicitUnderImplicitBorrow: {
    en: '`mut`, `ref` and `&` are not allowed inside a pattern that borrows implicitly',
    zh: '隐式借用的模式里不允许写 `mut`、`ref` 和 `&`',
  },
  explicitUnderImplicitBorrowHelp: {
    en: 'Match the reference too, with a `&` before the outer pattern.',
    zh: '请在外层模式前加上 `&`，把引用也匹配掉。',
  },
  genericConstantPattern: {
    rustc: 'E0158',
    en: '`{{name}}` depends on a generic parameter, so it cannot be a pattern',
    zh: '`{{name}}` 依赖泛型参数，不能用作模式',
  },
  notStructural: {
    en: '`{{name}}` cannot be a pattern: its types must have `#[derive(PartialEq)]`, and it must hold no NaN',
    zh: '`{{name}}` 不能用作模式：它的类型必须带有 `#[derive(PartialEq)]`，而且不能含有 NaN',
  },
  needsLabel: {
    rustc: 'E0695',
    en: '`{{keyword}}` needs a label here',
    zh: '这里的 `{{keyword}}` 需要带标签',
  },
  emptyReturn: {
    rustc: 'E0069',
    en: '`return` needs a value here, as the function returns `{{type}}`',
    zh: '函数返回 `{{type}}`，所以这里的 `return` 需要带值',
  },
} as const;
