/** What is known while one function is written. */
import type { Dice } from '../../random/dice';
import { Ownership, type Access, type Place } from './ownership';
import { PARAM, UNIT, type Type, type Types } from './types';

/** What an expression may borrow, if its value holds references. */
export interface Lifetime {
  /** The loans last as long as this. */
  holder: object;
  /** Variables from this position on end too soon. */
  horizon: number;
  /** Whether a temporary lasts long enough: because a `let` extends it, or to the end of the statement. */
  temporaries: 'extended' | 'statement' | 'none';
}

/** Where a `break`, a `continue` or a `return` can go. */
export interface Target {
  /** Such as `break 'a`. */
  jump: string;
  value: Type | null;
  /** The floor for moves on the way there. */
  floor: number;
  /** What has been moved on any way there. */
  moved: Set<string>;
}

export class Context {
  readonly owner = new Ownership();
  targets: Target[] = [];
  isAsync = false;
  isGeneric = false;
  /** The compound statements and expressions that may still be written. */
  fuel = 0;
  private count = 0;

  constructor(
    readonly dice: Dice,
    readonly types: Types,
    /** Expressions hold statements, so the file of the first reaches the second through this. */
    readonly statement: (context: Context, holder: object) => string,
  ) {}

  readonly newName = (): string => `v${this.number()}`;

  /** Each `D` and each line of output has its own. */
  number(): number {
    return ++this.count;
  }

  spends(probability: number): boolean {
    return this.fuel > 0 && this.dice.chance(probability) && this.fuel-- > 0;
  }

  anyType(): Type {
    return this.types.any(this.isGeneric ? [PARAM, PARAM] : []);
  }

  ownedType(): Type {
    return this.dice.pick([...this.types.owned, ...(this.isGeneric ? [PARAM] : [])]);
  }

  /** Later variables are preferred. */
  place(access: Access | ((place: Place) => boolean), fits: (place: Place) => boolean = () => true): Place | undefined {
    const { owner, dice } = this;
    const found = owner.places().filter((place) => fits(place) && (typeof access === 'string' ? owner.allows(place, access) : access(place)));
    return found[Math.max(dice.between(0, found.length - 1), dice.between(0, found.length - 1))];
  }

  /** For an expression whose references are used up within its statement. */
  briefly<Result>(make: (lifetime: Lifetime) => Result): Result {
    return this.owner.scoped((holder) => make({ holder, horizon: Infinity, temporaries: 'statement' }));
  }

  /** Code that can jump to these as well. Whatever was moved on the way to them counts as moved after it. */
  withTargets(added: Target[], make: () => string): string {
    const outer = this.targets;
    this.targets = [...outer, ...added];
    const text = make();
    this.targets = outer;
    for (const { moved } of added) for (const path of moved) this.owner.moved.add(path);
    return text;
  }

  target(jump: string, value: Type | null = null, floor = this.owner.floor): Target {
    return { jump, value: value === UNIT ? null : value, floor, moved: new Set() };
  }
}
