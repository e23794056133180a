import { defineMessages } from '../../../base/message';

/** For the macros of embassy-executor and cortex-m-rt, the English is theirs, word for word. */
export const messages = defineMessages({
  mustBeAsync: { en: '{{subject}} must be async', zh: '`#[{{attribute}}]` 函数必须是 async 函数' },
  mustNotBeGeneric: { en: '{{subject}} must not be generic', zh: '`#[{{attribute}}]` 函数不能是泛型函数' },
  mustNotHaveWhere: {
    en: '{{subject}} must not have `where` clauses',
    zh: '`#[{{attribute}}]` 函数不能有 `where` 子句',
  },
  mustNotHaveAbi: {
    en: '{{subject}} must not have an ABI qualifier',
    zh: '`#[{{attribute}}]` 函数不能有 ABI 限定符',
  },
  mustNotReturnValue: {
    en: '{{subject}} must either not return a value, return `()` or return `!`',
    zh: '`#[{{attribute}}]` 函数只能不返回值、返回 `()` 或返回 `!`',
  },
  mustResolveToNothing: {
    rustc: 'E0277',
    en: 'task futures must resolve to `()` or `!`',
    zh: '任务的 future 只能以 `()` 或 `!` 作为结果',
  },
  selfInTask: { en: 'task functions must not have `self` arguments', zh: '任务函数不能有 `self` 参数' },
  patternInTaskArgument: {
    en: 'pattern matching in task arguments is not yet supported',
    zh: '任务的参数暂不支持模式匹配',
  },
  mustLiveForever: {
    en: "Arguments for tasks must live forever. Try using the `'static` lifetime.",
    zh: "任务的参数必须永远有效，请尝试使用 `'static` 生命周期。",
  },
  implInTaskArgument: {
    en: "`impl Trait` is not allowed in task arguments. It is syntax sugar for generics, and tasks can't be generic.",
    zh: '任务的参数不能使用 `impl Trait`：它是泛型的语法糖，而任务不能是泛型的。',
  },
  mainNeedsSpawner: {
    en: 'main function must have 1 argument: the spawner.',
    zh: 'main 函数必须恰好有 1 个参数：spawner。',
  },
  mainSignature: {
    en: 'write `async fn main(spawner: Spawner)`',
    zh: '请写成 `async fn main(spawner: Spawner)`',
  },
  unknownOption: { en: 'Unknown field: `{{name}}`', zh: '未知的选项：`{{name}}`' },
  knownOption: { en: 'did you mean `{{name}}`?', zh: '是想写 `{{name}}` 吗？' },
  duplicateOption: { en: 'Duplicate field `{{name}}`', zh: '选项 `{{name}}` 重复了' },
  expectedStringOption: { en: '`{{name}}` must be a string literal', zh: '`{{name}}` 必须是字符串字面量' },

  entrySignature: {
    en: '`#[entry]` function must have signature `[unsafe] fn() -> !`',
    zh: '`#[entry]` 函数的签名必须是 `[unsafe] fn() -> !`',
  },
  handlerSignature: {
    en: '`#[{{kind}}]` handlers must have signature `[unsafe] fn() [-> !]`',
    zh: '`#[{{kind}}]` 处理函数的签名必须是 `[unsafe] fn() [-> !]`',
  },
  noArgumentsAccepted: { en: 'This attribute accepts no arguments', zh: '这个属性不接受参数' },
  invalidException: { en: 'This is not a valid exception name', zh: '这不是有效的异常名称' },
  unsafeException: {
    en: 'defining a `{{name}}` handler is unsafe and requires an `unsafe fn` (see the cortex-m-rt docs)',
    zh: '定义 `{{name}}` 处理函数是不安全的操作，必须写成 `unsafe fn`（参见 cortex-m-rt 的文档）',
  },
  malformedAttribute: {
    en: 'malformed `{{name}}` attribute',
    zh: '`{{name}}` 属性的写法不对',
  },
  misplacedAttribute: {
    en: '`#[{{name}}]` cannot be used on this kind of item',
    zh: '`#[{{name}}]` 不能用于这种条目',
  },
  attributeTwice: {
    en: '`#[{{name}}]` is given more than once',
    zh: '`#[{{name}}]` 写了不止一次',
  },
  unknownTool: {
    rustc: 'E0710',
    en: 'the lint `{{name}}` belongs to no known tool',
    zh: 'lint `{{name}}` 不属于任何已知的工具',
  },
  invalidAlignment: {
    rustc: 'E0589',
    en: 'an alignment must be a power of two, and at most 2^29',
    zh: '对齐必须是 2 的幂，且不超过 2^29',
  },
  unsafeAttribute: {
    en: '`{{name}}` is an unsafe attribute',
    zh: '`{{name}}` 是 unsafe 属性',
  },
  unsafeAttributeHelp: {
    en: 'wrap it, as in `#[unsafe({{name}} ...)]`',
    zh: '请把它包起来，例如 `#[unsafe({{name}} ...)]`',
  },
});
