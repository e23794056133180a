/** Programs about references, temporaries, patterns, moves and drops, in functions, closures and futures. */
import { Dice } from '../../random/dice';
import type { Family } from '../family';
import { block, indent } from '../text';
import { Context } from './context';
import { expression, owned } from './expressions';
import { match } from './matching';
import { PRELUDE } from './prelude';
import { statement } from './statements';
import { Types, UNIT, type Type } from './types';

const INSTANCES = ['D', 'u8', '()', '(D, Option<D>)', '(u8, Option<D>)'];

/** The function `subject`, and the types of its parameters. */
function subject(context: Context, size: number): { text: string; params: Type[] } {
  const { dice, owner, types } = context;
  const params = dice.several(0, 3, () => types.any());
  const result = dice.chance(0.5) ? UNIT : context.ownedType();
  context.fuel = size;
  context.targets = [context.target('return', result)];
  return owner.scoped((holder) => {
    const patterns = params.map((type) => {
      const matched = match(context, { type, place: null }, false);
      matched.bind(holder);
      return `${matched.text}: ${type.text}`;
    });
    const statements = dice.several(size / 3, (2 * size) / 3, () => null).map(() => statement(context, holder));
    const head = `${context.isAsync ? 'async ' : ''}fn subject${context.isGeneric ? '<T: Make>' : ''}(${patterns.join(', ')})`;
    return { text: `${head} -> ${result.text} ${block([...statements, `(${owned(context, result)})`])}`, params };
  });
}

function instance({ dice, isGeneric }: Context): string {
  return isGeneric ? `subject::<${dice.pick(INSTANCES)}>` : 'subject';
}

function newContext(seed: number, asyncShare: number): Context {
  const dice = new Dice(seed);
  const context = new Context(dice, new Types(dice), statement);
  context.isAsync = dice.chance(asyncShare);
  context.isGeneric = dice.chance(0.25);
  return context;
}

/** Each round takes other branches, and a future is dropped after another number of polls. */
function generateProgram(seed: number): string {
  const context = newContext(seed, 0.4);
  const { text, params } = subject(context, 18);
  const [name, { isAsync }] = [instance(context), context];
  Object.assign(context, { isAsync: false, isGeneric: false, fuel: 0 });
  const call = context.briefly((lifetime) => `${name}(${params.map((type) => expression(context, type, lifetime)).join(', ')})`);
  const round = isAsync ? `drive(${call}, if round < 8 { round } else { 99 });` : `see(0, &${call});`;
  const run = block([`STATE.store(${seed}, Relaxed);`, `for round in 0..12 ${block(['say("round", round);', round])}`]);
  return indent([...context.types.items, text, `pub fn run() ${run}`]);
}

export const programs: Family = {
  judged: 'run',
  prelude: `${PRELUDE}\nfn say(what: &str, n: u32) { println!("{what} {n}") }`,
  generate: generateProgram,
  recorded: 50,
};

export const SIZE_OF_FUTURE = 'const fn size_of_future<F>(_: &impl FnOnce() -> F) -> usize { size_of::<F>() }';

function generateCoroutine(seed: number): string {
  const context = newContext(seed, 1);
  const { text, params } = subject(context, 9);
  const call = `${instance(context)}(${params.map(() => 'unknown()').join(', ')})`;
  return indent([...context.types.items, text, `pub const FACTS: [usize; 1] = [size_of_future(&|| ${call})];`]);
}

/** The sizes of the same async functions. They are far more tangled than firmware is. */
export const coroutines: Family = {
  judged: 'facts',
  prelude: `${PRELUDE}\nfn say(_: &str, _: u32) {}\nfn unknown<T>() -> T { loop {} }\n${SIZE_OF_FUTURE}`,
  generate: generateCoroutine,
  recorded: 50,
  leastShare: 0.9,
  inexact: [12, 14],
};
