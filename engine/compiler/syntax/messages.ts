import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  sourceTooLong: {
    en: 'the program is longer than the limit of {{limit}} characters',
    zh: '程序超过了 {{limit}} 个字符的长度上限',
  },
  nestedTooDeeply: {
    en: 'this code is nested or chained more than {{limit}} levels deep',
    zh: '这段代码的嵌套或链式写法超过了 {{limit}} 层',
  },
  splitItUp: { en: 'split it up with `let` or a function', zh: '请用 `let` 或函数把它拆开' },

  unknownToken: { en: 'unknown start of token: `{{text}}`', zh: '无法识别的字符：`{{text}}`' },
  lookAlike: { en: 'it looks like `{{text}}`, but it is not', zh: '它看起来像半角的 `{{text}}`，但其实不是' },
  unknownPrefix: { en: 'prefix `{{prefix}}` is unknown', zh: '未知的前缀 `{{prefix}}`' },
  unterminatedComment: { rustc: 'E0758', en: 'unterminated block comment', zh: '块注释没有结束' },
  unterminatedString: {
    rustc: 'E0765',
    en: 'unterminated double quote string',
    zh: '字符串缺少结尾的双引号',
  },
  unterminatedRawString: { rustc: 'E0748', en: 'unterminated raw string', zh: '原始字符串没有结束' },
  unterminatedCharacter: {
    rustc: 'E0762',
    en: 'unterminated character literal',
    zh: '字符字面量缺少结尾的单引号',
  },
  notOneCharacter: {
    en: 'a character literal must contain exactly one codepoint',
    zh: '字符字面量必须恰好包含一个字符',
  },
  useDoubleQuotes: { en: 'for a string, use double quotes', zh: '如果要写字符串，请使用双引号' },
  invalidEscape: { en: 'invalid escape in this literal: `{{text}}`', zh: '字面量中有无效的转义：`{{text}}`' },
  nonAsciiByte: { en: 'non-ASCII character in byte literal', zh: '字节字面量中不能有非 ASCII 字符' },
  nullInCString: {
    en: 'null characters in C string literals are not supported',
    zh: 'C 字符串字面量中不能有空字符',
  },
  noDigits: { rustc: 'E0768', en: 'no valid digits found for number', zh: '数字中没有有效的数位' },
  invalidDigit: { en: 'invalid digit for a base {{base}} literal', zh: '{{base}} 进制字面量中有无效的数位' },
  integerTooLarge: { en: 'integer literal is too large', zh: '整数字面量过大' },
  invalidSuffix: {
    en: 'invalid suffix `{{suffix}}` for a literal',
    zh: '字面量的后缀 `{{suffix}}` 无效',
  },
  unclosedDelimiter: { en: 'unclosed delimiter `{{text}}`', zh: '`{{text}}` 没有闭合' },
  unexpectedCloser: { en: 'unexpected closing delimiter: `{{text}}`', zh: '多余的闭合符号：`{{text}}`' },
  mismatchedCloser: {
    en: 'mismatched closing delimiter: this `{{open}}` is closed by `{{close}}`',
    zh: '括号不匹配：这个 `{{open}}` 被 `{{close}}` 闭合了',
  },

  expectedToken: {
    en: 'expected `{{expected}}`, found `{{found}}`',
    zh: '此处应为 `{{expected}}`，却遇到了 `{{found}}`',
  },
  expectedEither: {
    en: 'expected `{{first}}` or `{{second}}`, found `{{found}}`',
    zh: '此处应为 `{{first}}` 或 `{{second}}`，却遇到了 `{{found}}`',
  },
  expectedExpression: {
    en: 'expected expression, found `{{found}}`',
    zh: '此处应为表达式，却遇到了 `{{found}}`',
  },
  expectedIdentifier: {
    en: 'expected identifier, found `{{found}}`',
    zh: '此处应为标识符，却遇到了 `{{found}}`',
  },
  expectedItem: {
    en: 'expected item, found `{{found}}`',
    zh: '此处应为 `fn`、`struct` 等条目，却遇到了 `{{found}}`',
  },
  expectedLiteral: { en: 'expected literal, found `{{found}}`', zh: '此处应为字面量，却遇到了 `{{found}}`' },
  expectedPattern: { en: 'expected pattern, found `{{found}}`', zh: '此处应为模式，却遇到了 `{{found}}`' },
  expectedType: { en: 'expected type, found `{{found}}`', zh: '此处应为类型，却遇到了 `{{found}}`' },
  expectedTrait: { en: 'expected a trait, found type', zh: '此处应为 trait，却遇到了类型' },
  unexpectedToken: { en: 'unexpected token `{{found}}`', zh: '此处不应出现 `{{found}}`' },
  addToken: { en: 'add `{{text}}` here', zh: '请在这里加上 `{{text}}`' },
  writeInstead: { en: 'write `{{text}}` instead', zh: '请改写为 `{{text}}`' },
  globalLet: {
    en: '`let` cannot be used for global variables: use `static` or `const`',
    zh: '全局变量不能用 `let` 声明，请使用 `static` 或 `const`',
  },
  chainedComparison: { en: 'comparison operators cannot be chained', zh: '比较运算符不能连用' },
  chainedComparisonHelp: {
    en: 'join two comparisons with `&&`, or write `::<..>` for generic arguments',
    zh: '请用 `&&` 连接两个比较；如果是泛型参数，请写成 `::<..>`',
  },
  misplacedLet: {
    en: 'expected expression, found `let` statement',
    zh: '此处应为表达式，却遇到了 `let` 语句',
  },
  misplacedLetHelp: {
    en: '`let` is only allowed in a guard or the condition of `if` and `while`, joined by `&&`',
    zh: '`let` 只能出现在匹配守卫以及 `if` 和 `while` 的条件中，并且只能用 `&&` 连接',
  },
  prefixAwait: { en: 'incorrect use of `await`', zh: '`await` 的用法不正确' },
  prefixAwaitHelp: {
    en: '`await` is a postfix operation: write `future.await`',
    zh: '`await` 是后缀操作，请写成 `future.await`',
  },
  noIncrement: { en: 'Rust has no `{{text}}` operator', zh: 'Rust 没有 `{{text}}` 运算符' },
  inclusiveRangeWithoutEnd: { rustc: 'E0586', en: 'inclusive range with no end', zh: '闭区间缺少终点' },
  misplacedInnerAttribute: {
    en: 'an inner attribute or `//!` comment is not permitted in this context',
    zh: '此处不允许使用内部属性或 `//!` 注释',
  },
  misplacedInnerAttributeHelp: {
    en: 'move it to the top of the file',
    zh: '请把它移到文件的最前面',
  },
  danglingDocComment: {
    rustc: 'E0585',
    en: "found a documentation comment that doesn't document anything",
    zh: '这条文档注释后面没有可以说明的内容',
  },
  ordinaryComment: { en: 'for an ordinary comment, write `//`', zh: '普通注释请写成 `//`' },
  deprecatedRange: {
    rustc: 'E0783',
    en: '`...` range patterns are deprecated',
    zh: '`...` 区间模式已被废弃',
  },
  cfgOnExpression: {
    en: 'removing an expression is not supported in this position',
    zh: '不能在这个位置用 `#[cfg]` 去掉表达式',
  },
  lateLifetimeParameter: {
    en: 'lifetime parameters must be declared prior to type and const parameters',
    zh: '生命周期参数必须声明在类型参数和常量参数之前',
  },
  lateLifetimeArgument: {
    rustc: 'E0747',
    en: 'lifetime arguments must be provided before type arguments',
    zh: '生命周期实参必须写在类型实参之前',
  },
  misplacedSelf: {
    en: '`self` must be the first parameter of a function',
    zh: '`self` 必须是函数的第一个参数',
  },
  notAssociatedItem: {
    en: 'this kind of item is not supported in `trait`s or `impl`s',
    zh: '`trait` 或 `impl` 中不能有这种条目',
  },
  variadicFunction: { en: 'C-variadic functions are not supported', zh: '不支持 C 风格的可变参数函数' },
  selfOutsideBraces: {
    rustc: 'E0429',
    en: '`self` can only be imported inside `{ }`',
    zh: '只能在 `{ }` 里导入 `self`',
  },
  publicVariant: {
    rustc: 'E0449',
    en: 'a variant is as visible as its enum, so `pub` is not permitted here',
    zh: '变体的可见性与它的枚举相同，这里不允许写 `pub`',
  },
});
