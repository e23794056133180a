import { defineMessages } from '../../../base/message';

export const messages = defineMessages({
  noCfgHolds: {
    en: 'none of the conditions of this `cfg_select!` holds',
    zh: '这个 `cfg_select!` 的条件没有一个成立',
  },
  malformedCfg: {
    en: 'malformed `cfg`: expected one `name`, `name = "value"`, `all(..)`, `any(..)` or `not(..)`',
    zh: '`cfg` 的写法有误：应为一个 `name`、`name = "value"`、`all(..)`、`any(..)` 或 `not(..)`',
  },
  unsupportedAttribute: {
    en: 'the attribute `#[{{name}}]` is not supported',
    zh: '不支持属性 `#[{{name}}]`',
  },
  supportedAttributes: {
    en: 'the attribute macros that run here are `#[embassy_executor::main]`, `#[embassy_executor::task]`, `#[entry]`, `#[interrupt]` and `#[exception]`',
    zh: '这里可用的属性宏有 `#[embassy_executor::main]`、`#[embassy_executor::task]`、`#[entry]`、`#[interrupt]` 和 `#[exception]`',
  },
  secondAttributeMacro: {
    en: 'this attribute cannot be combined with `#[{{name}}]`',
    zh: '这个属性不能与 `#[{{name}}]` 同时使用',
  },
  attributeNeedsFunction: {
    en: '`#[{{name}}]` must be applied to a function',
    zh: '`#[{{name}}]` 只能用在函数上',
  },

  unsupportedDerive: { en: '`#[derive({{name}})]` is not supported', zh: '不支持 `#[derive({{name}})]`' },
  supportedDerives: {
    en: 'write the `impl` by hand; these can be derived: {{names}}',
    zh: '请手写对应的 `impl`；可以派生的有：{{names}}',
  },
  derivedTwice: {
    rustc: 'E0119',
    en: 'conflicting implementations of trait `{{name}}`',
    zh: 'trait `{{name}}` 的实现互相冲突',
  },
  deriveOnUnion: { en: '`{{name}}` cannot be derived for a union', zh: '不能为联合体派生 `{{name}}`' },
  misplacedDerive: {
    rustc: 'E0774',
    en: '`derive` may only be applied to `struct`s, `enum`s and `union`s',
    zh: '`derive` 只能用在 `struct`、`enum` 和 `union` 上',
  },
  noDefaultVariant: {
    rustc: 'E0665',
    en: 'to derive `Default`, mark exactly one unit variant with `#[default]`',
    zh: '要派生 `Default`，请用 `#[default]` 标记且只标记一个不带字段的变体',
  },

  recursionLimit: {
    en: 'recursion limit reached while expanding `{{name}}!`',
    zh: '展开 `{{name}}!` 时达到了递归上限',
  },
  expansionTooLarge: {
    en: "the program's macros expand to more than the limit of {{limit}} tokens",
    zh: '程序中的宏展开后超过了 {{limit}} 个词法单元的上限',
  },
  noRulesExpected: {
    en: 'no rules of `{{name}}!` expected `{{found}}`',
    zh: '`{{name}}!` 没有哪条规则能在这里接受 `{{found}}`',
  },
  unexpectedEndOfMacro: {
    en: 'unexpected end of macro invocation: `{{name}}!` needs more',
    zh: '宏调用意外结束：`{{name}}!` 还需要更多内容',
  },
  missingSpecifier: {
    en: 'missing fragment specifier, such as `:expr`',
    zh: '缺少片段说明符，例如 `:expr`',
  },
  duplicateBinding: { en: 'duplicate matcher binding', zh: '这条规则中有同名的变量' },
  invalidSpecifier: { en: 'invalid fragment specifier `{{name}}`', zh: '无效的片段说明符 `{{name}}`' },
  missingRepetitionOperator: { en: 'expected one of: `*`, `+`, or `?`', zh: '此处应为 `*`、`+` 或 `?`' },
  stillRepeating: {
    en: 'variable `{{name}}` is still repeating at this depth',
    zh: '变量 `{{name}}` 在这一层仍然是重复的',
  },
  nothingRepeats: {
    en: 'attempted to repeat an expression containing no syntax variables matched as repeating at this depth',
    zh: '这个重复中没有任何在这一层重复的变量',
  },
  unequalRepetitions: {
    en: 'the variables in this repetition repeat different numbers of times',
    zh: '这个重复中各个变量的重复次数不一致',
  },

  unsupportedMacro: { en: '`{{name}}!` is not supported', zh: '不支持 `{{name}}!`' },
  noAssembly: {
    en: 'the playground runs Rust, not machine code: use `cortex_m::asm::nop()`, `wfi()`, `delay(cycles)` and the like',
    zh: '这里运行的是 Rust 而不是机器码，请改用 `cortex_m::asm::nop()`、`wfi()`、`delay(cycles)` 等函数',
  },
  noFiles: {
    en: 'the playground has no other files and no environment: write the value in the program',
    zh: '这里没有其他文件，也没有环境变量，请把值直接写在程序里',
  },
  compileError: { en: '{{text}}', zh: '{{text}}' },
  expectedConcatLiteral: {
    en: 'expected a literal, such as `"foo"`, `-42` or `3.14`',
    zh: '此处应为字面量，例如 `"foo"`、`-42` 或 `3.14`',
  },

  missingFormatString: { en: 'requires at least a format string argument', zh: '至少需要一个格式字符串参数' },
  formatStringNotLiteral: {
    en: 'format argument must be a string literal',
    zh: '格式参数必须是字符串字面量',
  },
  formatStringNotLiteralHelp: { en: 'put `"{}", ` before it', zh: '请在它前面加上 `"{}", `' },
  unmatchedBrace: {
    en: 'invalid format string: unmatched `{{brace}}` found',
    zh: '格式字符串无效：`{{brace}}` 没有配对',
  },
  escapeBrace: {
    en: 'to print the brace itself, write `{{escaped}}`',
    zh: '如果要输出花括号本身，请写成 `{{escaped}}`',
  },
  invalidPlaceholder: {
    en: 'invalid format string: cannot read `{{text}}`',
    zh: '格式字符串无效：无法解析 `{{text}}`',
  },
  unknownFormatTrait: { en: 'unknown format trait `{{name}}`', zh: '未知的格式 trait `{{name}}`' },
  countTooLarge: {
    en: 'invalid format string: integer `{{text}}` does not fit into the type `u16`',
    zh: '格式字符串无效：整数 `{{text}}` 超出了 `u16` 的范围',
  },
  missingFormatArgument: {
    en: 'the format string needs argument {{needed}}, but is given {{given}}',
    zh: '格式字符串用到了第 {{needed}} 个参数，但只提供了 {{given}} 个',
  },
  unusedFormatArgument: { en: 'argument never used', zh: '这个参数没有被用到' },
  unusedFormatArgumentHelp: { en: 'add `{}` to the format string', zh: '请在格式字符串中加上 `{}`' },
  positionalAfterNamed: {
    en: 'positional arguments cannot follow named arguments',
    zh: '位置参数不能写在具名参数之后',
  },
  noArgumentNamed: { en: 'there is no argument named `{{name}}`', zh: '没有名为 `{{name}}` 的参数' },
  unknownHint: { en: 'unknown display hint: "{{hint}}"', zh: '未知的显示提示："{{hint}}"' },
  unsupportedHint: {
    en: "defmt's display hint `{{hint}}` is not supported",
    zh: '不支持 defmt 的显示提示 `{{hint}}`',
  },
  invalidTypeSpecifier: { en: 'invalid type specifier `{{type}}`', zh: '无效的类型说明符 `{{type}}`' },
  defmtSyntax: {
    en: 'defmt has a syntax of its own, such as `{}`, `{=u8}` and `{:#04x}`, without alignment or precision',
    zh: 'defmt 有自己的一套语法，例如 `{}`、`{=u8}` 和 `{:#04x}`，不支持对齐和精度',
  },
  forbiddenFollower: {
    en: 'what comes next in this rule is not allowed after `{{fragment}}`',
    zh: '这条规则里，紧跟在 `{{fragment}}` 后面的内容是不允许的',
  },
});
