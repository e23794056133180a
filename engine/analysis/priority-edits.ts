import { tokenize } from '../compiler/syntax/lexer';
import { symbolOf, type Group, type Token } from '../compiler/syntax/tokens';
import { USER_FILE, type TextEdit } from '../base/diagnostic';

const HALS = ['embassy_stm32', 'embassy_nrf', 'embassy_rp'];

/** A token, with the tokens beside it. */
interface Place {
  tokens: Token[];
  index: number;
  /** Where the statement around it starts. */
  statement: number;
}

function* places(tokens: Token[], outerStatement: number | null = null): Generator<Place> {
  let statement = outerStatement ?? tokens[0]?.span.start;
  for (const [index, token] of tokens.entries()) {
    yield { tokens, index, statement };
    if (token.kind === 'group') yield* places(token.tokens, token.delimiter === '{' ? null : statement);
    const ends =
      symbolOf(token) === ';' || (symbolOf(token) === '{' && tokens[index + 1]?.kind === 'identifier');
    if (ends && outerStatement === null) statement = tokens[index + 1]?.span.start;
  }
}

const symbolAt = ({ tokens, index }: Place, offset = 0): string => symbolOf(tokens[index + offset]);

/** The arguments, if the place is the name in a call of `name`. */
function argumentsOf(place: Place, name: string): Token[] | null {
  return symbolAt(place) === name && symbolAt(place, 1) === '('
    ? (place.tokens[place.index + 1] as Group).tokens
    : null;
}

function replace(tokens: Token[], text: string): TextEdit {
  const kept = symbolOf(tokens.at(-1)) === ',' ? tokens.slice(0, -1) : tokens;
  return { start: kept[0].span.start, end: kept.at(-1)!.span.end, text };
}

/**
 * The edits that give an interrupt the priority `Priority::P{level}`, out of `levels`. It is set in the source,
 * before `start`, because embassy forbids changing it afterwards. Null if there is no place to set it.
 */
export function priorityEdits(source: string, irq: string, level: number, levels = 16): TextEdit[] | null {
  const all = [...places(tokenize(source, USER_FILE, []) ?? [])];
  const hal = HALS.find((name) => all.some((place) => symbolAt(place) === name));
  const byte = String((level * 256) / levels);

  const rewrites = all.flatMap((place) => {
    const args = argumentsOf(place, 'set_priority') ?? [];
    if (args.length > 0 && symbolAt(place, -2) === irq) {
      const name = args.findLast((token) => /^P\d+$/.test(symbolOf(token)));
      return name ? replace([name], `P${level}`) : replace(args, `${hal}::interrupt::Priority::P${level}`);
    }
    // The NVIC's and the SCB's own take the interrupt, and a byte.
    const after = args.slice(args.findIndex((token) => symbolOf(token) === irq) + 1);
    return after.length < args.length && after.length > 1 ? replace(after.slice(1), byte) : [];
  });
  if (rewrites.length > 0) return rewrites;

  const start = startOf(all, irq) ?? topOfMain(all);
  const statement = irq === 'SysTick' ? sysTickStatement(byte) : hal && halStatement(all, hal, irq, level);
  if (start === undefined || !statement) return null;
  const indent = /[ \t]*$/.exec(source.slice(source.lastIndexOf('\n', start) + 1, start))![0];
  return [{ start, end: start, text: `${statement}\n${indent}` }];
}

function startOf(all: Place[], irq: string): number | undefined {
  return all.find((place) => argumentsOf(place, 'start')?.some((token) => symbolOf(token) === irq))
    ?.statement;
}

/** A HAL's `init` sets some priorities itself, so this is behind it where `main` calls it. */
function topOfMain(all: Place[]): number | undefined {
  const main = all.find((place) => symbolAt(place) === 'main' && symbolAt(place, -1) === 'fn');
  const body = main?.tokens.slice(main.index).find((token) => symbolOf(token) === '{') as Group | undefined;
  const tokens = body?.tokens ?? [];
  const init = tokens.findIndex(
    (token, index) => symbolOf(token) === 'init' && HALS.includes(symbolOf(tokens[index - 2])),
  );
  const end = init < 0 ? -1 : tokens.findIndex((token, index) => index > init && symbolOf(token) === ';');
  return tokens[end + 1]?.span.start;
}

function halStatement(all: Place[], hal: string, irq: string, level: number): string {
  const call = `interrupt::${irq}.set_priority(Priority::P${level});`;
  const named = (name: string): boolean => all.some((place) => symbolAt(place) === name);
  const written = all.some((place) => symbolAt(place) === 'interrupt' && symbolAt(place, -1) !== '::');
  const imported = written && named('InterruptExt') && named('Priority');
  return imported ? call : `{ use ${hal}::interrupt::{self, InterruptExt, Priority}; ${call} }`;
}

function sysTickStatement(byte: string): string {
  const handler = 'cortex_m::peripheral::scb::SystemHandler::SysTick';
  return `unsafe { cortex_m::Peripherals::steal().SCB.set_priority(${handler}, ${byte}) };`;
}
