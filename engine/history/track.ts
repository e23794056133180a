import { lastAtOrBefore } from '../base/lines';

/** A small integer that changes over time, at ten bytes a change. */
export class Track {
  private cycles = new Float64Array(16);
  private values = new Int16Array(16);
  length = 0;

  append(cycle: number, value: number): void {
    if (this.length === this.cycles.length) this.grow();
    this.cycles[this.length] = cycle;
    this.values[this.length++] = value;
  }

  /** Appends only a value that differs from the last. */
  change(cycle: number, value: number): void {
    if (this.length === 0 || this.values[this.length - 1] !== value) this.append(cycle, value);
  }

  /** The index of the last entry at or before a cycle, or -1. */
  indexAt(cycle: number): number {
    return lastAtOrBefore(this.cycles, cycle, this.length);
  }

  /** Infinity past the last entry. */
  cycleOf(index: number): number {
    return index < this.length ? this.cycles[index] : Infinity;
  }

  valueOf(index: number): number {
    return this.values[index];
  }

  private grow(): void {
    const { cycles, values } = this;
    this.cycles = new Float64Array(Math.ceil(this.length * 1.5));
    this.values = new Int16Array(this.cycles.length);
    this.cycles.set(cycles);
    this.values.set(values);
  }
}
