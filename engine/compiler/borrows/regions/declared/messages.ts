import { defineMessages } from '../../../../base/message';

export const messages = defineMessages({
  missingLifetime: { rustc: 'E0106', en: 'missing lifetime specifier', zh: '缺少生命周期标注' },
  nameTheLifetime: {
    en: "Name the lifetime: declare one as `<'a>`, and write `&'a T` or `Type<'a>`. For what lives as long as the program, such as a `static` or a peripheral, write `'static`.",
    zh: "请写出生命周期：先用 `<'a>` 声明，再写成 `&'a T` 或 `Type<'a>`。对于和程序活得一样久的东西（例如 `static` 或外设），请写 `'static`。",
  },
  nothingToBorrowFrom: {
    en: "The result is borrowed, but there is no argument to borrow it from. Return an owned value, or write `'static`.",
    zh: "返回值是借用，却没有可供借用的参数。请返回拥有所有权的值，或写上 `'static`。",
  },
  severalToBorrowFrom: {
    en: "The signature does not say which argument the result borrows from. Declare `<'a>`, and put it on that argument and on the result.",
    zh: "签名没有说明返回值借自哪个参数。请声明 `<'a>`，并把它标在那个参数和返回值上。",
  },
  unnamedReference: {
    rustc: 'E0637',
    en: '`&` without an explicit lifetime name cannot be used here',
    zh: '此处的 `&` 必须带有显式的生命周期名称',
  },
  unnamedInAssociatedType: { en: 'missing lifetime in associated type', zh: '关联类型中缺少生命周期' },
  misplacedUnderscore: { rustc: 'E0637', en: "`'_` cannot be used here", zh: "此处不能使用 `'_`" },
  hiddenLifetime: {
    rustc: 'E0726',
    en: 'implicit elided lifetime not allowed here',
    zh: '此处不允许隐式省略生命周期',
  },
  showHiddenLifetime: {
    en: "This type has a lifetime parameter. Write it as in `Output<'_>`, or in a task's arguments, `Output<'static>`.",
    zh: "这个类型带有生命周期参数。请写成 `Output<'_>` 这样的形式；在任务的参数中则写成 `Output<'static>`。",
  },
  elidedInImplTrait: {
    rustc: 'E0658',
    en: 'anonymous lifetimes in `impl Trait` are unstable',
    zh: '`impl Trait` 中的匿名生命周期尚未稳定',
  },
  undeclaredLifetime: {
    rustc: 'E0261',
    en: 'use of undeclared lifetime name `{{name}}`',
    zh: '使用了未声明的生命周期 `{{name}}`',
  },
  declareLifetime: {
    en: "Declare it after the item's name, or after `impl`: `<{{name}}>`.",
    zh: '请在条目名称或 `impl` 之后声明它：`<{{name}}>`。',
  },
  outerLifetime: {
    rustc: 'E0401',
    en: "can't use lifetime `{{name}}` of the outer item",
    zh: '不能使用外层条目的生命周期 `{{name}}`',
  },
  staticAsParameter: {
    rustc: 'E0262',
    en: "invalid lifetime parameter name: `'static`",
    zh: "`'static` 不能用作生命周期参数的名称",
  },
  lifetimeDeclaredTwice: {
    rustc: 'E0403',
    en: 'the name `{{name}}` is already used for a generic parameter',
    zh: '名称 `{{name}}` 已被另一个泛型参数使用',
  },
  shadowedLifetime: {
    rustc: 'E0496',
    en: 'lifetime name `{{name}}` shadows a lifetime name that is already in scope',
    zh: '生命周期 `{{name}}` 遮蔽了作用域中已有的同名生命周期',
  },
  lifetimeArgumentCount: {
    rustc: 'E0107',
    en: '`{{name}}` takes {{expected}} lifetime argument(s), but {{found}} were supplied',
    zh: '`{{name}}` 需要 {{expected}} 个生命周期参数，但提供了 {{found}} 个',
  },
  takesNoLifetimes: {
    rustc: 'E0109',
    en: 'lifetime arguments are not allowed on `{{name}}`',
    zh: '`{{name}}` 不能带生命周期参数',
  },
  nestedBinders: {
    rustc: 'E0316',
    en: 'nested quantification of lifetimes',
    zh: '生命周期的 `for<..>` 不能嵌套',
  },
  lateBoundArgument: {
    rustc: 'E0794',
    en: 'cannot specify lifetime arguments explicitly if late bound lifetime parameters are present',
    zh: '函数带有晚绑定的生命周期参数时，不能显式指定生命周期实参',
  },
  boundOnlyInResult: {
    rustc: 'E0581',
    en: 'this type references lifetime `{{name}}`, which does not appear in the input types',
    zh: '这个类型引用了生命周期 `{{name}}`，但它没有出现在输入类型中',
  },
  capturesBoundLifetime: {
    rustc: 'E0657',
    en: "`impl Trait` cannot capture the lifetime of a `for<'a>`",
    zh: "`impl Trait` 不能捕获 `for<'a>` 所声明的生命周期",
  },
  notInUseBound: {
    en: '`impl Trait` captures `{{name}}`, but its `use<..>` does not mention it',
    zh: '`impl Trait` 捕获了 `{{name}}`，但它的 `use<..>` 中没有列出',
  },
  notAParameter: {
    en: 'expected a generic parameter in `use<..>`, found `{{name}}`',
    zh: '`use<..>` 中需要泛型参数，但 `{{name}}` 不是',
  },
  severalObjectLifetimes: {
    rustc: 'E0226',
    en: 'only a single explicit lifetime bound is permitted',
    zh: '只允许写一个显式的生命周期约束',
  },
  ambiguousObjectLifetime: {
    rustc: 'E0227',
    en: "the lifetime of this trait object cannot be deduced: write it as in `dyn Trait + 'a`",
    zh: "无法推断这个 trait 对象的生命周期：请写成 `dyn Trait + 'a` 的形式",
  },
});
