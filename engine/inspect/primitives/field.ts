import { NONE } from '../../machine/cpu/frame';
import type { Primitive } from '../../machine/primitive';
import type { Value, ValueReader } from '../values';
import { MOST_ITEMS, printValue } from './print';

/** A place inside one of the library's values, reached by the names of the fields that its source has. */
export class Field {
  constructor(
    private readonly reader: ValueReader,
    /** The task of a waker, or `NONE`. */
    private readonly taskOfWaker: (waker: Value) => number,
    readonly value: Value,
  ) {}

  get parts(): Field[] {
    return this.reader.partsOf(this.value).map((part) => new Field(this.reader, this.taskOfWaker, part));
  }

  at(...path: string[]): Field {
    return path.reduce<Field>((field, name) => field.parts.find(({ value }) => value.name === name)!, this);
  }

  /** What a primitive keeps under its raw mutex. */
  get state(): Field {
    return this.at('state', 'state', 'value');
  }

  /** What an `Option` holds. */
  get some(): Field | undefined {
    return this.parts[0];
  }

  get number(): number {
    return this.reader.numberIn(this.value);
  }

  get text(): string {
    return printValue(this.reader, this.value);
  }

  /** The `len` of `slots` that are in use, from `front` on and wrapping around. */
  ring(slots: string): Field[] {
    const all = this.at(slots).parts;
    const front = this.at('front').number % all.length;
    return [...all.slice(front), ...all.slice(0, front)].slice(0, this.at('len').number);
  }

  /** What is in a `Queue`, oldest first. */
  get queued(): Field[] {
    return this.ring('items').flatMap(({ some }) => some ?? []);
  }

  /** The task of the `Waker` that it is. */
  get task(): number {
    return this.taskOfWaker(this.value);
  }

  /** The task in a `WakerRegistration`, if any. */
  get registered(): number[] {
    const task = this.at('waker').some?.task;
    return task === undefined ? [] : [task];
  }

  /** The tasks in a `MultiWakerRegistration`. */
  get allRegistered(): number[] {
    return this.at('wakers').queued.map(({ task }) => task);
  }
}

export function bufferOf(items: Field[], capacity: number): Primitive['buffer'] {
  return { items: items.slice(0, MOST_ITEMS).map(({ text }) => text), length: items.length, capacity };
}

export function lockOf(flag: Field): Primitive['lock'] {
  return { locked: flag.number !== 0, holder: NONE };
}
