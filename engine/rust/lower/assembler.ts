import { COST_SHIFT, FUNCTION_WIDTH, Op, WIDTH, type Bytecode, type Computation } from '../vm/instructions';
import type { Site } from '../vm/program';
import { checkSize, Label, type Builder, type Code, type Instruction } from './builder';

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(length * 2);
  grown.set(array);
  return grown;
}

function flatten(code: Code, items: (Instruction | Label)[]): (Instruction | Label)[] {
  for (const item of code) {
    if (Array.isArray(item)) flatten(item, items);
    else items.push(item);
  }
  return items;
}

/** Whether the item is a jump to where the code would go anyway. */
function isNeedless(items: (Instruction | Label)[], index: number, { op, target }: Instruction): boolean {
  if (op !== Op.Jump) return false;
  for (let next = index + 1; items[next] instanceof Label; next++) {
    if (items[next] === target?.resolved()) return true;
  }
  return false;
}

/** The program's bytecode, as it grows. */
export class Assembler implements Bytecode {
  /** The first instruction, all zeros, is `Exit`. */
  instructions: Int32Array = new Int32Array(4096 * WIDTH);
  functions: Int32Array = new Int32Array(256 * FUNCTION_WIDTH);
  readonly computations: Computation[] = [];
  readonly sites: Site[] = [{ line: null, call: null, frame: { size: 0 } }];

  /** Adds the builder's code, and gives its labels their addresses. */
  assemble(builder: Builder): void {
    const items = flatten(builder.code, []);
    const kept: Instruction[] = [];
    items.forEach((item, index) => {
      if (item instanceof Label) item.pc = (this.sites.length + kept.length) * WIDTH;
      else if (!isNeedless(items, index, item)) kept.push(item);
    });
    const count = this.sites.length + kept.length;
    checkSize(count);

    const words = (this.instructions = withRoom(this.instructions, count * WIDTH));
    for (const { op, a, b, c, d, cost, site, target } of kept) {
      const at = this.sites.length * WIDTH;
      words[at] = op | (cost << COST_SHIFT);
      words[at + 1] = target ? target.resolved().pc : a;
      words[at + 2] = b;
      words[at + 3] = c;
      words[at + 4] = op === Op.Return ? builder.frame.size : d;
      this.sites.push(site);
    }
  }

  isDefined(callee: number): boolean {
    return this.functions[callee * FUNCTION_WIDTH] > 0;
  }

  define(callee: number, entry: Label, argumentSize: number, frameSize: number): void {
    this.functions = withRoom(this.functions, (callee + 1) * FUNCTION_WIDTH);
    this.functions.set([entry.pc, argumentSize, frameSize], callee * FUNCTION_WIDTH);
  }
}
