/** Random expressions of a given type, in the order in which they are evaluated. */
import { block } from '../text';
import type { Context, Lifetime } from './context';
import { match, scrutinee } from './matching';
import type { Place } from './ownership';
import { array, BOOL, borrows, isCopy, isNameless, isSized, literal, NOISY, option, partsOf, ref, tuple, tupleOf, U32, UNIT, withFields, type Type } from './types';

/** The operands of a call are not extended. */
const inCall = (lifetime: Lifetime): Lifetime => (lifetime.temporaries === 'extended' ? { ...lifetime, temporaries: 'none' } : lifetime);

/** A tail or an arm ends its own temporaries, unless they are extended, and its own variables. */
function inTail({ owner }: Context, { holder, horizon, temporaries }: Lifetime): Lifetime {
  return { holder, horizon: Math.min(horizon, owner.variables.length), temporaries: temporaries === 'extended' ? temporaries : 'none' };
}

/** Of a type that holds no reference. */
export function owned(context: Context, type: Type): string {
  return context.briefly((lifetime) => expression(context, type, lifetime));
}

export function expression(context: Context, type: Type, lifetime: Lifetime): string {
  const { owner, dice } = context;
  const fits = (place: Place): boolean => place.type.text === type.text && (!borrows(type) || place.root < lifetime.horizon);
  const place = dice.chance(0.5) && context.place((each) => owner.allows(each, owner.consumption(each)), fits);
  return place ? owner.use(place, owner.consumption(place)) : value(context, type, lifetime);
}

/** An expression that names no variable's place. */
export function value(context: Context, type: Type, lifetime: Lifetime): string {
  if (context.spends(0.18)) return compound(context, type, inTail(context, lifetime));
  if (context.spends(0.2)) return borrows(type) ? call(context, type, inCall(lifetime)) : context.briefly((brief) => call(context, type, brief));
  return construct(context, type, lifetime);
}

function call(context: Context, type: Type, lifetime: Lifetime): string {
  const { dice, owner } = context;
  const same = (): string => expression(context, type, lifetime);
  const other = (of = context.anyType()): string => expression(context, of, lifetime);
  const replaced = (): string => {
    const place = context.place('mutate', (each) => each.type.text === type.text);
    return place ? `core::mem::replace(&mut ${owner.lend(place, true, lifetime.holder)}, ${same()})` : `id(${same()})`;
  };
  const temporary = (of: Type): string => `(${construct(context, of, lifetime)})`;
  const awaited = (): string => dice.pick([() => `later(${same()}).await`, () => `(${same()}, pause().await).0`])();
  return dice.pick([
    () => `id(${same()})`,
    () => `first(${same()}, ${other()})`,
    () => `either(${same()}, ${same()})`,
    ...(context.isAsync && !borrows(type) ? [awaited, awaited, awaited] : []),
    ...(borrows(type) ? [] : [replaced, () => `{ ${temporary(tuple([context.anyType(), type]))}.1 }`, () => `id(*Box::new(${same()}))`]),
    ...(isCopy(type) && !borrows(type) ? [() => `id(*${temporary(ref(type, false))})`, () => `id(*Guard(${same()}, ${other(NOISY)}))`] : []),
    ...(type.text === 'D' ? [() => `(${other(NOISY)}) + (${other(NOISY)})`, () => `D::clone(${other(ref(NOISY, false))})`] : []),
  ])();
}

function construct(context: Context, type: Type, lifetime: Lifetime): string {
  const { dice } = context;
  const parts = (types: Type[]): string[] => types.map((part) => expression(context, part, lifetime));
  switch (type.kind) {
    case 'noisy':
      return `${dice.chance(0.7) ? 'd' : 'D'}(${context.number()})`;
    case 'param':
      return `T::make(${context.number()})`;
    case 'tuple':
      return tupleOf(parts(type.fields));
    case 'array':
      if (type.length === 0) return `none::<${type.of.text}>()`;
      if ((isCopy(type.of) || type.length === 1) && dice.chance(0.3)) return `[${expression(context, type.of, inCall(lifetime))}; ${type.length}]`;
      return `[${parts(Array(type.length).fill(type.of)).join(', ')}]`;
    case 'box':
      if (type.of.kind === 'dyn') return `(Box::new(${owned(context, dice.pick(context.types.owned.slice(0, 4)))}) as ${type.text})`;
      return `Box::new(${expression(context, type.of, inCall(lifetime))})`;
    case 'ref':
      return borrow(context, type, lifetime);
    case 'adt':
      return constructVariant(context, type, lifetime);
    default:
      if (type.text === 'u32' && context.spends(0.4)) return context.briefly((brief) => `(${expression(context, context.anyType(), brief)}).show()`);
      return type.text === 'bool' && dice.chance(0.5) ? `(${condition(context)})` : literal(dice, type);
  }
}

function constructVariant(context: Context, type: Type & { kind: 'adt' }, lifetime: Lifetime): string {
  const { dice } = context;
  const variant = dice.pick(type.variants);
  const field = (index: number): string => expression(context, variant.fields[index], lifetime);
  const indices = [...variant.fields.keys()];
  if (!variant.isNamed) return withFields(variant, variant.constructor, indices.map(field));
  const hasBase = !type.isEnum && !type.hasDrop && context.spends(0.3);
  const written = (dice.chance(0.5) ? indices.reverse() : indices).slice(Number(hasBase)).map((index) => `f${index}: ${field(index)}`);
  return `(${variant.constructor} { ${[...written, ...(hasBase ? [`..${owned(context, type)}`] : [])].join(', ')} })`;
}

function borrow(context: Context, type: Type & { kind: 'ref' }, lifetime: Lifetime): string {
  const { dice, owner } = context;
  const { of, mutable } = type;
  const sign = mutable ? '&mut ' : '&';
  const fits = (place: Place): boolean => place.root < lifetime.horizon && place.type.text === of.text;
  const place = dice.chance(0.7) && context.place(mutable ? 'mutate' : 'read', fits);
  if (place) return sign + owner.lend(place, mutable, lifetime.holder);
  if (!isSized(of)) {
    const sized = of.kind === 'slice' ? array(of.of, dice.between(0, 3)) : dice.pick(context.types.owned);
    return `(${borrow(context, ref(sized, mutable) as typeof type, lifetime)} as ${type.text})`;
  }
  if (lifetime.temporaries === 'none')
    return of.kind === 'scalar' && !mutable ? `&${literal(dice, of)}` : `(${sign}*Box::leak(Box::new(${expression(context, of, lifetime)})))`;
  const temporary = (): string => `${sign}(${value(context, of, lifetime)})`;
  if (borrows(of) || dice.chance(0.7)) return temporary();
  return dice.pick([
    () => `${sign}*${temporary()}`,
    () => `${sign}(${construct(context, tuple([of, NOISY]), lifetime)}).0`,
    () => `${sign}(${construct(context, array(of, 2), lifetime)})[below(2)]`,
    () => `${sign}*Guard(${owned(context, of)}, ${owned(context, NOISY)})`,
    () => `${sign}*Box::new(${owned(context, of)})`,
  ])();
}

export function condition(context: Context): string {
  const { dice, owner } = context;
  if (!context.spends(0.4)) return dice.chance(0.9) ? 'coin()' : dice.pick(['true', 'false']);
  const shown = (): string => context.briefly((brief) => `(${value(context, context.anyType(), brief)}).show() % 2 == 0`);
  return dice.pick([
    shown,
    shown,
    () => `!(${condition(context)})`,
    () => `(${condition(context)}) ${dice.pick(['&&', '||'])} (${owner.perhaps(() => condition(context))})`,
    () => `(${value(context, NOISY, { holder: {}, horizon: 0, temporaries: 'none' })}) ${dice.pick(['==', '<'])} d(${context.number()})`,
    () => `id(${owned(context, BOOL)})`,
  ])();
}

/** Statements, and then the value. Each new variable is mostly looked at, so that a wrong binding shows. */
export function blockOf(context: Context, type: Type, lifetime: Lifetime, bound = context.owner.variables.length): string {
  const { dice, owner } = context;
  return owner.scoped((holder) => {
    const shown = owner.places().filter((place) => place.root >= bound && /^\w+$/.test(place.text) && dice.chance(0.8));
    const statements = dice.several(0, type === UNIT ? 3 : 1, () => null).map(() => context.statement(context, holder));
    const tail = type === UNIT ? [] : [`(${expression(context, type, lifetime)})`];
    return block([...shown.filter(({ type: each }) => !isNameless(each)).map(({ text }) => `see(${context.number()}, &${text});`), ...statements, ...tail]);
  });
}

/** `let` conditions, perhaps in a chain. What they bind stays declared. */
export function letChain(context: Context, holder: object, least: number): string {
  const { dice } = context;
  const link = (): string => {
    const tested = scrutinee(context, { holder, horizon: Infinity, temporaries: 'statement' }, (type, lifetime) => value(context, type, lifetime));
    const matched = match(context, tested, true);
    matched.bind(holder);
    return `let ${matched.text} = ${tested.text}`;
  };
  return dice.several(least, 2, () => null).map((_, index) => (index === 0 || dice.chance(0.4) ? link() : `(${condition(context)})`)).join(' && ');
}

export function compound(context: Context, type: Type, lifetime: Lifetime): string {
  const { dice, owner } = context;
  const body = (bound?: number): string => blockOf(context, type, lifetime, bound);
  const orElse = (): string => (type === UNIT && dice.chance(0.5) ? '' : ` else ${body()}`);
  const text = dice.pick([
    () => body(),
    () => `if ${condition(context)} ${owner.branches([() => body(), orElse]).join('')}`,
    () => ifLet(context, body, orElse),
    () => matchArms(context, body),
    () => matchArms(context, body),
    () => {
      if (borrows(type)) return body();
      const label = `'b${context.number()}`;
      return `${label}: ${context.withTargets([context.target(`break ${label}`, type)], () => body())}`;
    },
  ])();
  return type === UNIT ? text : `(${text})`;
}

function ifLet(context: Context, body: (bound: number) => string, orElse: () => string): string {
  const { owner } = context;
  const bound = owner.variables.length;
  let tested = new Set<string>();
  const first = owner.scoped((holder) => {
    const chain = letChain(context, holder, 1);
    tested = new Set(owner.moved);
    return `if ${chain} ${body(bound)}`;
  });
  const second = owner.branches([
    () => {
      owner.moved = tested;
      return orElse();
    },
    () => '',
  ]);
  return first + second[0];
}

function matchArms(context: Context, body: (bound: number) => string): string {
  const { dice, owner } = context;
  const bound = owner.variables.length;
  return context.briefly((brief) => {
    const tested = scrutinee(context, brief, (type, lifetime) => value(context, type, lifetime));
    const arm = (isLast: boolean) => (): string => {
      const matched = match(context, tested, !isLast);
      const guard = (holder: object): string => {
        matched.showToGuard(holder);
        return owner.withFloor(owner.variables.length, () => owner.perhaps(() => (dice.chance(0.15) ? letChain(context, holder, 1) : condition(context))));
      };
      const guarded = !isLast && dice.chance(0.4) ? ` if ${owner.scoped(guard)}` : '';
      return owner.scoped((holder) => {
        matched.bind(holder);
        return `${matched.text}${guarded} => ${body(bound)}`;
      });
    };
    return `match ${tested.text} ${block(owner.branches([...dice.several(1, 3, () => arm(false)), arm(true)]))}`;
  });
}

/** Something that a `for` loop can go through, and the type of its items. */
export function iterable(context: Context, lifetime: Lifetime): { text: string; item: Type } {
  const { dice } = context;
  const element = context.ownedType();
  const whole = dice.pick([array(element, dice.between(1, 3)), option(element), ...context.types.owned.filter(({ kind }) => kind === 'array')]);
  const item = partsOf(whole).at(-1) ?? U32;
  if (dice.chance(0.5)) return { text: `(${expression(context, whole, lifetime)})`, item };
  const mutable = dice.chance(0.5);
  return { text: `(${expression(context, ref(whole, mutable), lifetime)})`, item: ref(item, mutable) };
}
