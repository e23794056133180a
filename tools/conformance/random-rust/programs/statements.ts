/** Random statements. `holder` stands for the block that they are in. */
import { block } from '../text';
import type { Context, Lifetime } from './context';
import { blockOf, compound, condition, expression, iterable, letChain, owned, value } from './expressions';
import { match, scrutinee } from './matching';
import type { Place } from './ownership';
import { borrows, isNameless, isSized, NOISY, tuple, U32, UNIT, type Type } from './types';

const NO_LIFETIME: Lifetime = { holder: {}, horizon: 0, temporaries: 'none' };
const isAssignable = ({ type }: Place): boolean => isSized(type) && !borrows(type);

export function statement(context: Context, holder: object): string {
  const { dice } = context;
  if (context.spends(0.45)) {
    const control = (): string => `${compound(context, UNIT, NO_LIFETIME)};`;
    return dice.pick([control, control, control, loop, jump, jump, closure, letElse])(context, holder)!;
  }
  const makers = [plainLet, plainLet, plainLet, patternLet, lateLet, look, look, consume, consume, assign, assign, revive, discard, invoke, invoke];
  if (context.isAsync) makers.push(...Array(4).fill(() => 'pause().await;'));
  return dice.pick(makers)(context, holder) ?? plainLet(context, holder);
}

type Maker = (context: Context, holder: object) => string | undefined;

function extended(holder: object): Lifetime {
  return { holder, horizon: Infinity, temporaries: 'extended' };
}

function plainLet(context: Context, holder: object): string {
  const { dice, owner } = context;
  const type = context.anyType();
  const text = expression(context, type, extended(holder));
  const variable = { name: context.newName(), type, mutable: dice.chance(0.7) };
  owner.variables.push(variable);
  return `let ${variable.mutable ? 'mut ' : ''}${variable.name}${dice.chance(0.3) ? `: ${type.text}` : ''} = ${text};`;
}

function letWithPattern(context: Context, holder: object, otherwise: (() => string) | null): string {
  const tested = scrutinee(context, extended(holder), (type, lifetime) => value(context, type, lifetime));
  const matched = match(context, tested, otherwise !== null);
  const ending = otherwise ? ` else ${otherwise()}` : '';
  matched.bind(holder);
  return `let ${matched.text} = ${tested.text}${ending};`;
}

const patternLet: Maker = (context, holder) => letWithPattern(context, holder, null);
const letElse: Maker = (context, holder) => letWithPattern(context, holder, () => leaving(context));

/** It has no value until an assignment gives it one. */
const lateLet: Maker = (context) => {
  const { owner } = context;
  const type = context.ownedType();
  const name = context.newName();
  const sometimes = `if coin() { ${name} = ${owner.perhaps(() => owned(context, type))}; }`;
  // An empty variable cannot be given a value part by part.
  owner.variables.push({ name, type, mutable: true });
  owner.moved.add(`${name}.`);
  return `let mut ${name}: ${type.text}; ${sometimes}`;
};

const look: Maker = (context) => {
  const place = context.place('read', ({ type }) => !isNameless(type));
  return place && `see(${context.number()}, &${context.owner.use(place, 'read')});`;
};

const consume: Maker = (context) => {
  const place = context.place('move', ({ type }) => isSized(type));
  if (!place) return undefined;
  const text = context.owner.use(place, 'move');
  return context.dice.pick([`drop(${text});`, `if coin() { drop(${text}); }`, `if coin() { drop(${text}); }`, `{ ${text} };`]);
};

const discard: Maker = (context) => {
  const text = context.briefly((lifetime) => value(context, context.anyType(), lifetime));
  return context.dice.pick([`(${text});`, `let _ = ${text};`, `_ = ${text};`, `see(${context.number()}, &(${text}));`]);
};

const assign: Maker = (context) => {
  const { dice, owner } = context;
  const target = (type: Type): Place | undefined =>
    context.place((place) => owner.allowsAssignment(place), (place) => place.type.text === type.text);
  const type = context.place((place) => owner.allowsAssignment(place), isAssignable)?.type;
  if (!type) return undefined;
  const types = dice.chance(0.2) ? [type, context.ownedType()] : [type];
  const text = owned(context, types.length > 1 ? tuple(types) : type);
  if (types.length === 1 && (type === NOISY || type === U32) && dice.chance(0.4)) {
    const place = context.place('mutate', (each) => each.type === type);
    if (place) return `${owner.use(place, 'mutate')} ^= ${text};`;
  }
  // An assignee that is `_` leaves the value where it is, which the generator takes for moved.
  const targets = types.map((each) => {
    const place = target(each);
    return place ? owner.assign(place) : '_';
  });
  return `${types.length > 1 ? `(${targets.join(', ')})` : targets[0]} = ${text};`;
};

/** Fills a place and may empty it again, which is how a move gets into a loop. */
const revive: Maker = (context) => {
  const { owner } = context;
  const place = context.place((each) => owner.moved.has(each.path) && owner.allowsAssignment(each), isAssignable);
  if (!place) return undefined;
  return `if coin() { ${place.text} = ${owner.perhaps(() => owner.withFloor(Infinity, () => owned(context, place.type)))}; if coin() { drop(${place.text}); } }`;
};

/** A block that ends in a jump. What it moves is missed only where it goes. */
function leaving(context: Context): string {
  const { dice, owner, targets } = context;
  const index = dice.between(0, targets.length - 1);
  const target = targets[index];
  const before = new Set(owner.moved);
  context.targets = targets.slice(0, index + 1);
  const text = owner.withFloor(target.floor, () =>
    owner.scoped((holder) => {
      const statements = dice.several(0, 2, () => null).map(() => statement(context, holder));
      return block([...statements, `${target.jump}${target.value ? ` (${owned(context, target.value)})` : ''};`]);
    }),
  );
  for (const path of owner.moved) target.moved.add(path);
  [owner.moved, context.targets] = [before, targets];
  return text;
}

const jump: Maker = (context) => `if ${condition(context)} ${leaving(context)}`;

const loop: Maker = (context) => {
  const { dice, owner } = context;
  const label = `'l${context.number()}`;
  const bound = owner.variables.length;
  const targets = [context.target(`break ${label}`), context.target(`continue ${label}`, null, bound)];
  const repeated = (head: (holder: object) => string): string =>
    owner.perhaps(() =>
      owner.withFloor(bound, () =>
        owner.scoped((holder) => `${label}: ${head(holder)} ${context.withTargets(targets, () => blockOf(context, UNIT, NO_LIFETIME, bound))}`),
      ),
    );
  const forLoop = (lifetime: Lifetime): string => {
    const { text, item } = iterable(context, lifetime);
    return repeated((holder) => {
      const matched = match(context, { type: item, place: null }, false);
      matched.bind(holder);
      return `for ${matched.text} in ${text}`;
    });
  };
  return dice.pick([
    () => repeated(() => 'for _ in 0..2'),
    () => repeated(() => `while coin() && (${condition(context)})`),
    () => repeated((holder) => `while coin() && ${letChain(context, holder, 1)}`),
    () => context.briefly(forLoop),
  ])();
};

/** A closure or an async block. It borrows what it uses to the end of the block, unless it moves it. */
const closure: Maker = (context, holder) => {
  const { dice, owner, targets, isAsync } = context;
  const [isFuture, isMove] = [dice.chance(0.4), dice.chance(0.4)];
  const { captured, hidden } = owner;
  const wholes = owner.places().filter(({ text }) => /^\w+$/.test(text));
  const [bound, firstAccess] = [owner.variables.length, owner.accesses.length];
  const unusable = wholes.filter((place) => !owner.allows(place, isMove ? 'move' : 'read'));
  owner.hidden = new Set([...hidden, ...unusable.map(({ text }) => text)]);
  owner.captured = bound;
  context.targets = [context.target('return')];
  context.isAsync = isFuture;
  const body = blockOf(context, UNIT, NO_LIFETIME);
  Object.assign(context, { targets, isAsync });
  Object.assign(owner, { captured, hidden });

  const uses = owner.accesses.slice(firstAccess).filter(({ place }) => place.root < bound);
  for (const { place, access } of uses) {
    const whole = wholes.find(({ root }) => root === place.root)!;
    if (isMove || access === 'move') owner.use(whole, 'move');
    else owner.lend(whole, access === 'mutate', holder);
  }
  const kind = isFuture ? 'future' : uses.some(({ access }) => access === 'move') ? 'once' : 'closure';
  const name = context.newName();
  owner.variables.push({ name, type: { kind, text: name }, mutable: true });
  const text = `let mut ${name} = ${isFuture ? 'async ' : ''}${isMove ? 'move ' : ''}${isFuture ? '' : '|| '}${body};`;
  return dice.chance(0.7) ? `${text}\n${invoke(context, holder) ?? ''}` : text;
};

const invoke: Maker = (context) => {
  const { dice, owner } = context;
  const accessOf = ({ type }: Place): 'mutate' | 'move' => (type.kind === 'closure' ? 'mutate' : 'move');
  const place = context.place((each) => owner.allows(each, accessOf(each)), ({ type }) => isNameless(type));
  if (!place) return undefined;
  const name = owner.use(place, accessOf(place));
  const calls = {
    closure: [`${name}();`, `twice(&mut ${name});`],
    once: [`${name}();`, `once(${name});`, `(Box::new(${name}) as Box<dyn FnOnce() + '_>)();`],
    future: [`drive(${name}, ${dice.between(0, 3)});`, ...(context.isAsync ? [`${name}.await;`, `Impatient(${name}, ${dice.between(1, 2)}).await;`] : [`drive(${name}, 99);`])],
  };
  const call = dice.pick(calls[place.type.kind as keyof typeof calls]);
  return dice.chance(0.3) ? `if coin() { ${call} }` : call;
};
