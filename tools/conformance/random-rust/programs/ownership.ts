/** Who owns and borrows what, more strictly than rustc does: a loan lasts to the end of its holder's block. */
import { isCopy, type Type } from './types';

export interface Variable {
  name: string;
  type: Type;
  mutable: boolean;
}

export interface Place {
  text: string;
  /** Such as `v1.0.*.`. Two places overlap if the path of one starts with that of the other. */
  path: string;
  type: Type;
  /** The position of its variable. */
  root: number;
  mutable: boolean;
  movable: boolean;
}

export type Access = 'read' | 'mutate' | 'move';

interface Loan {
  path: string;
  mutable: boolean;
  holder: object;
}

const overlap = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);

function* placesUnder(place: Place, depth: number): Generator<Place> {
  yield place;
  const { type, text, path } = place;
  if (depth === 0) return;
  const under = (changes: Partial<Place>): Generator<Place> => placesUnder({ ...place, ...changes }, depth - 1);
  if (type.kind === 'tuple' || (type.kind === 'adt' && !type.isEnum)) {
    const { fields, isNamed } = type.kind === 'adt' ? type.variants[0] : { fields: type.fields, isNamed: false };
    const movable = place.movable && !(type.kind === 'adt' && type.hasDrop);
    for (const [index, field] of fields.entries())
      yield* under({ text: `${text}.${isNamed ? 'f' : ''}${index}`, path: `${path}${index}.`, type: field, movable });
  } else if (type.kind === 'box') {
    yield* under({ text: `(*${text})`, path: `${path}*.`, type: type.of });
  } else if (type.kind === 'ref') {
    const mutable = type.mutable && (place.mutable || !path.includes('&'));
    yield* under({ text: `(*${text})`, path: `${path}&.`, type: type.of, mutable, movable: false });
  } else if (type.kind === 'array' && type.length > 0) {
    yield* under({ text: `${text}[${type.length - 1}]`, path: `${path}[].`, type: type.of, movable: false });
    yield* under({ text: `${text}[below(${type.length})]`, path: `${path}[].`, type: type.of, movable: false });
  }
}

export class Ownership {
  variables: Variable[] = [];
  /** The paths that may have been moved. */
  moved = new Set<string>();
  /** Variables before this position are outside a loop or a guard, and must not be moved. */
  floor = 0;
  /** Those before this one are outside a closure. */
  captured = 0;
  /** The names that a closure must leave alone. */
  hidden = new Set<string>();
  /** Every access, from which a closure's captures follow. */
  readonly accesses: { place: Place; access: Access }[] = [];
  private loans: Loan[] = [];

  places(): Place[] {
    return this.variables.flatMap(({ name, type, mutable }, root) =>
      this.hidden.has(name) ? [] : [...placesUnder({ text: name, path: `${name}.`, type, root, mutable, movable: true }, 3)],
    );
  }

  isMoved({ path }: Place): boolean {
    return [...this.moved].some((moved) => overlap(moved, path));
  }

  private isFree({ path }: Place, isExclusive: boolean): boolean {
    return !this.loans.some((loan) => overlap(loan.path, path) && (isExclusive || loan.mutable));
  }

  allows(place: Place, access: Access): boolean {
    if (this.isMoved(place) || !this.isFree(place, access !== 'read')) return false;
    return access === 'read' || (access === 'mutate' ? place.mutable : place.movable && place.root >= this.floor);
  }

  /** How using a place as a value accesses it. */
  consumption({ type }: Place): Access {
    return isCopy(type) ? 'read' : 'move';
  }

  /** A place may be given a value again after a move, unless what it lies in has gone. */
  allowsAssignment(place: Place): boolean {
    if (!this.isMoved(place)) return this.allows(place, 'mutate');
    const isInsideMoved = [...this.moved].some((moved) => place.path !== moved && place.path.startsWith(moved));
    return place.mutable && place.movable && place.root >= this.captured && !isInsideMoved && this.isFree(place, true);
  }

  use(place: Place, access: Access): string {
    this.accesses.push({ place, access });
    if (access === 'move') this.moved.add(place.path);
    return place.text;
  }

  assign(place: Place): string {
    this.moved = new Set([...this.moved].filter((moved) => !moved.startsWith(place.path)));
    return this.use(place, 'mutate');
  }

  lend(place: Place, mutable: boolean, holder: object): string {
    this.loans.push({ path: place.path, mutable, holder });
    return this.use(place, mutable ? 'mutate' : 'read');
  }

  /** The variables that `make` declares, and the loans of the holder that it is given, end with it. */
  scoped<Result>(make: (holder: object) => Result): Result {
    const [holder, count] = [{}, this.variables.length];
    const result = make(holder);
    this.variables.length = count;
    this.loans = this.loans.filter((loan) => loan.holder !== holder);
    return result;
  }

  /** Each starts from the present state, and what any of them moves counts as moved. */
  branches<Result>(makers: (() => Result)[]): Result[] {
    const [before, after] = [this.moved, new Set<string>()];
    const results = makers.map((make) => {
      this.moved = new Set(before);
      const result = make();
      for (const path of this.moved) after.add(path);
      return result;
    });
    this.moved = after;
    return results;
  }

  /** Code that may not run. */
  perhaps(make: () => string): string {
    return this.branches([make, () => ''])[0];
  }

  withFloor<Result>(floor: number, make: () => Result): Result {
    const outer = this.floor;
    this.floor = floor;
    const result = make();
    this.floor = outer;
    return result;
  }
}
