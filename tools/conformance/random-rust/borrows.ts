/** Functions whose types are right, and which move and borrow with no regard to the rules. Most break one. */
import { Dice } from '../random/dice';
import type { Family } from './family';
import { block, indent } from './text';

const PRELUDE = `struct Pair { n: u8, text: String }
struct Guard<'a>(&'a mut u8);
impl Drop for Guard<'_> { fn drop(&mut self) {} }
impl Pair {
    fn count(&self) -> &u8 { &self.n }
    fn add(&mut self, n: u8) { self.n += n }
}
fn either<'a>(a: &'a u8, b: &'a u8) -> &'a u8 { if *a > 0 { a } else { b } }
fn first<'a>(a: &'a mut u8, _: &u8) -> &'a mut u8 { a }
fn forever(_: &'static u8) {}
fn toss() -> bool { true }
async fn bump(n: &mut u8) { *n += 1 }`;

/** How to make a value of each kind. A kind's name in capitals stands for a place of that kind. */
const VALUES: Record<string, string[]> = {
  NUMBER: ['1', 'NUMBER', 'TEXT.len() as u8'],
  TEXT: ['String::new()', 'TEXT', 'TEXT.clone()'],
  PAIR: ['Pair { n: 1, text: String::new() }', 'Pair { n: NUMBER, text: TEXT }', 'PAIR'],
  SHARED: ['&0', '&NUMBER', '&NUMBER', 'PAIR.count()', 'either(SHARED, &NUMBER)', 'SHARED'],
  UNIQUE: ['&mut NUMBER', 'first(&mut NUMBER, &NUMBER)', '&mut *UNIQUE'],
  HANDLE: ['&mut PAIR'],
  GUARD: ['Guard(&mut NUMBER)'],
  LIST: ['Vec::<&u8>::new()', 'vec![&NUMBER]'],
  MAYBE: ['Some(String::new())', 'Some(TEXT)'],
  CLOSURE: ['|| NUMBER += 1', '|| { TEXT.len(); }', 'move || { TEXT.len(); }', '|| PAIR.add(1)'],
  FUTURE: ['bump(&mut NUMBER)', 'async { NUMBER += 1 }', 'async move { TEXT.len(); }'],
};
/** No two values of these have the same type, so none is assigned to. */
const UNNAMED = ['CLOSURE', 'FUTURE'];

/** The places of a kind that lie inside a variable of another. */
const PARTS: Record<string, string[]> = {
  NUMBER: ['PAIR.n', '(*UNIQUE)', 'HANDLE.n', '(*GUARD.0)', '(*SHARED)'],
  TEXT: ['PAIR.text', 'HANDLE.text'],
};

const USES = [
  'NUMBER += 1;',
  'let _n = NUMBER;',
  'TEXT.push(\'a\');',
  'drop(TEXT);',
  'drop(PAIR);',
  'drop(GUARD);',
  'drop(FUTURE);',
  'CLOSURE();',
  'PAIR.add(NUMBER);',
  'HANDLE.add(*SHARED);',
  'LIST.push(&NUMBER);',
  'LIST.len();',
  'forever(SHARED);',
  'let _n = *SHARED;',
  '*UNIQUE = 2;',
  'if let Some(text) = MAYBE { text.len(); }',
  'if let Some(ref mut text) = MAYBE { text.clear(); }',
];

const KIND = new RegExp(Object.keys(VALUES).join('|'), 'g');

class Writer {
  private variables: { name: string; kind: string }[] = [];
  private count = 0;

  constructor(private readonly dice: Dice) {}

  private named(kind: string): string[] {
    return this.variables.filter((variable) => variable.kind === kind).map(({ name }) => name);
  }

  /** One of those templates for which there are variables, filled in. */
  private fill(templates: string[], mayGoInside = true): string | null {
    const usable = templates.filter((template) => (template.match(KIND) ?? []).every((kind) => this.named(kind).length > 0));
    if (usable.length === 0) return null;
    return this.dice.pick(usable).replace(KIND, (kind) => {
      const part = mayGoInside && kind in PARTS && this.dice.chance(0.35) ? this.fill(PARTS[kind], false) : null;
      return part ?? this.dice.pick(this.named(kind));
    });
  }

  declare(kind: string): string | null {
    const value = this.fill(VALUES[kind]);
    if (!value) return null;
    const name = `${kind.toLowerCase()}${this.count++}`;
    this.variables.push({ name, kind });
    return `let ${this.dice.chance(0.95) ? 'mut ' : ''}${name} = ${kind === 'NUMBER' ? `${value} as u8` : value};`;
  }

  private assign(): string | null {
    const kind = this.dice.pick(Object.keys(VALUES).filter((each) => !UNNAMED.includes(each)));
    const [place, value] = [this.fill([kind]), this.fill(VALUES[kind])];
    return place && value && `${place} = ${value};`;
  }

  block(size: number, depth: number, ending: string[] = []): string {
    const outer = [...this.variables];
    const statements = this.dice.several(1, size, () => this.statement(depth) ?? []).flat();
    this.variables = outer;
    return block([...statements, ...ending]);
  }

  statement(depth: number): string | null {
    const roll = this.dice.between(0, depth < 2 ? 13 : 10);
    if (roll < 4) return this.declare(this.dice.pick(Object.keys(VALUES)));
    if (roll < 6) return this.assign();
    if (roll < 11) return this.fill(USES);
    if (roll === 11) return this.block(4, depth + 1);
    if (roll === 12) return `while toss() ${this.block(3, depth + 1)}`;
    return `if toss() ${this.block(3, depth + 1, this.dice.chance(0.3) ? ['return;'] : [])} else ${this.block(2, depth + 1)}`;
  }
}

export const borrows: Family = {
  judged: 'errors',
  prelude: PRELUDE,
  generate(seed) {
    const dice = new Dice(seed);
    const writer = new Writer(dice);
    const start = ['NUMBER', 'TEXT', 'PAIR', dice.pick(['SHARED', 'UNIQUE', 'HANDLE', 'GUARD'])].map((kind) => writer.declare(kind));
    const statements = [...start, ...dice.several(3, 9, () => writer.statement(0))];
    return indent([`fn subject() ${block(statements.filter((line) => line !== null))}`]);
  },
  recorded: 200,
  // Where one mistake breaks several rules, rustc may leave out other errors than we do.
  leastShare: 0.95,
  inexact: [19, 20, 26, 36, 41, 56, 68, 199],
};
