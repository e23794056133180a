/** A set of small numbers. The methods that take a whole set say whether they changed this one. */
export class BitSet {
  private constructor(private readonly words: Int32Array) {}

  static empty(size: number): BitSet {
    return new BitSet(new Int32Array((size + 31) >> 5));
  }

  clone(): BitSet {
    return new BitSet(this.words.slice());
  }

  has(index: number): boolean {
    return (this.words[index >> 5] & (1 << index)) !== 0;
  }

  add(index: number): void {
    this.words[index >> 5] |= 1 << index;
  }

  delete(index: number): void {
    this.words[index >> 5] &= ~(1 << index);
  }

  set(index: number, isIn: boolean): void {
    if (isIn) this.add(index);
    else this.delete(index);
  }

  union(other: BitSet): boolean {
    const { words } = this;
    let added = 0;
    for (let index = 0; index < words.length; index++) {
      added |= other.words[index] & ~words[index];
      words[index] |= other.words[index];
    }
    return added !== 0;
  }

  intersect(other: BitSet): void {
    for (let index = 0; index < this.words.length; index++) this.words[index] &= other.words[index];
  }

  /** In ascending order. */
  toArray(): number[] {
    const members: number[] = [];
    this.words.forEach((word, index) => {
      for (; word !== 0; word &= word - 1) members.push(index * 32 + 31 - Math.clz32(word & -word));
    });
    return members;
  }
}
