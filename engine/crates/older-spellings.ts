import { stopsTheBuild, USER_FILE, type Diagnostic, type TextEdit } from '../text/diagnostic';
import { defineMessages, type Message } from '../text/message';

const messages = defineMessages({
  olderSpelling: {
    en: 'This is written for an older version of embassy.',
    zh: '这是针对旧版 embassy 的写法。',
  },
  writeInstead: {
    en: 'It is now `{{text}}`.',
    zh: '现在应写成 `{{text}}`。',
  },
  bindExti: {
    en: 'An `ExtiInput` now takes the proof that its interrupt is bound, from `bind_interrupts!`. On your own chip the interrupt may serve several lines, and have a name such as `EXTI15_10`.',
    zh: '`ExtiInput` 现在需要一个由 `bind_interrupts!` 生成的中断绑定。在你自己的芯片上，一个中断可能服务多条线，名字类似 `EXTI15_10`。',
  },
  noDmaIsGone: {
    en: '`NoDma` is gone: a UART without DMA is made with `new_blocking`.',
    zh: '`NoDma` 已被移除：不使用 DMA 的 UART 用 `new_blocking` 创建。',
  },
});

interface Spelling {
  pattern: RegExp;
  rewrite(match: RegExpExecArray, source: string): string;
  /** Without it, the help quotes the new spelling. */
  help?: Message;
  /** An item that the new spelling needs. */
  item?(match: RegExpExecArray): string;
  /** For a spelling that is valid by itself and fails only where it is used: a type that the error there names. */
  failsWith?: RegExp;
}

const irqsOf = (line: string): string => `Exti${line}Irqs`;

const SPELLINGS: Spelling[] = [
  {
    pattern:
      /ExtiInput::new\(((?:[^(),]|\([^()]*\))+,\s*[\w.]*EXTI(\d+))(\s*,\s*[\w:]*Pull::\w+)?\s*,?\s*\)/g,
    rewrite: ([, pinAndLine, line, pull]) =>
      `ExtiInput::${pull ? 'new' : 'from_input'}(${pinAndLine}${pull ?? ''}, ${irqsOf(line)})`,
    help: messages.bindExti(),
    item: ([, , line]) =>
      `embassy_stm32::bind_interrupts!(struct ${irqsOf(line)} {\n` +
      `    EXTI${line} => embassy_stm32::exti::InterruptHandler<embassy_stm32::interrupt::typelevel::EXTI${line}>;\n});`,
  },
  {
    pattern: /\bExtiInput<('\w+)(?:,\s*[\w:]*(?:P[A-Z]\d+|AnyPin))?>/g,
    rewrite: ([, lifetime]) => `ExtiInput<${lifetime}, embassy_stm32::mode::Async>`,
  },
  {
    pattern: /\b(Input|Output|Flex)<('\w+),\s*[\w:]+>/g,
    rewrite: ([, driver, lifetime]) => `${driver}<${lifetime}>`,
  },
  { pattern: /\.degrade\(\)/g, rewrite: () => '.into()' },
  {
    pattern: /(?<=\w: )(?:\w+::)*(?:AnyPin|P[A-Z]\d+|P\d_\d\d|PIN_\d+)(?=\s*[,)])/g,
    rewrite: ([type], source) => `${/embassy_(?:stm32|nrf|rp)\b/.exec(source)?.[0]}::Peri<'static, ${type}>`,
    failsWith: /^Peri<(_|AnyPin|GpioPin<\d+>)>$/,
  },
  { pattern: /\.(try_)?recv\(\)/g, rewrite: ([, attempt = '']) => `.${attempt}receive()` },
  { pattern: /use embassy_stm32::dma::NoDma;/g, rewrite: () => '', help: messages.noDmaIsGone() },
  {
    pattern: /\b(Uart(?:Tx|Rx)?)::new\(([^()]*?)(?:,\s*Irqs?)?(?:,\s*NoDma)+/g,
    rewrite: ([, driver, peripherals]) => `${driver}::new_blocking(${peripherals}`,
    help: messages.noDmaIsGone(),
  },
  {
    pattern: /\bUart\w*::new\w*\((?:[^()]|\([^()]*\))*\)(?=;)/g,
    rewrite: ([call]) => `${call}.unwrap()`,
    failsWith: /^Result<Uart.*ConfigError>$/,
  },
  {
    pattern: /\b(Uart(?:Rx)?::new\([^()]*?)(,\s*Irqs?)((?:,\s*[\w.]*DMA\w+)+)/g,
    rewrite: ([, peripherals, irqs, channels]) => peripherals + channels + irqs,
  },
];

/** Where a failed build is due to a spelling from before embassy-stm32 0.6, says so and offers the new one. */
export function explainOlderSpellings(source: string, diagnostics: Diagnostic[]): Diagnostic[] {
  const code = source.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"?/g, (text) => ' '.repeat(text.length));
  const stops = diagnostics.filter(stopsTheBuild);
  const explained = new Set<Diagnostic>();
  const explanations = SPELLINGS.flatMap((spelling) =>
    [...code.matchAll(spelling.pattern)].flatMap((match): Diagnostic[] => {
      const [start, end] = [match.index, match.index + match[0].length];
      const { failsWith } = spelling;
      const caused = stops.filter(({ span, message }) =>
        failsWith
          ? Object.values(message.args).some((type) => failsWith.test(String(type)))
          : span.start < end && span.end > start && span.start >= start - 1,
      );
      if (caused.length === 0) return [];
      for (const diagnostic of caused) explained.add(diagnostic);

      const text = spelling.rewrite(match, source);
      const fix: TextEdit[] = [{ start, end, text }];
      if (spelling.item)
        fix.push({ start: source.length, end: source.length, text: `\n${spelling.item(match)}\n` });
      const help = spelling.help ?? messages.writeInstead({ text });
      return [
        {
          severity: 'error',
          span: { file: USER_FILE, start, end },
          message: messages.olderSpelling(),
          help,
          fix,
        },
      ];
    }),
  );
  const rest = diagnostics.filter((diagnostic) => !explained.has(diagnostic));
  return [...explanations, ...rest].sort((a, b) => a.span.start - b.span.start);
}
