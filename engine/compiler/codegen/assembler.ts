import { roundUp } from '../layout/layout';
import {
  COST_SHIFT,
  FRAME,
  FUNCTION_WIDTH,
  HEADER_WORDS,
  Op,
  WIDTH,
  type Bytecode,
  type Computation,
} from '../vm/instructions';
import type { Site } from '../vm/program';
import { checkSize, OUTGOING, type Code, type Instruction, type Label } from './code';
import { tidy } from './tidy';

type Placed = Instruction & { target?: Label };

/** For each test, the jump that is taken if it holds. The one that is taken if it does not is the next operation. */
const JUMPS: Partial<Record<Op, Op>> = {
  [Op.IsEqual]: Op.JumpIfEqual,
  [Op.IsLess]: Op.JumpIfLess,
  [Op.IsLessUnsigned]: Op.JumpIfLessUnsigned,
};

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(length * 2);
  grown.set(array);
  return grown;
}

/** The instructions that end a block. Control falls into `next` by itself. */
function exitOf({ exit, site }: Label, next: Label | undefined): Placed[] {
  const instruction = (op: Op, target?: Label, b = 0, c = 0, d = 0): Placed => ({
    op,
    a: 0,
    b,
    c,
    d,
    cost: 0,
    site,
    onlyIf: null,
    target,
  });
  const jumpTo = (target: Label): Placed[] => (target === next ? [] : [instruction(Op.Jump, target)]);
  switch (exit.kind) {
    case 'end':
      return [];
    case 'jump':
      return jumpTo(exit.targets[0]);
    case 'switch':
      return [
        instruction(Op.Switch, undefined, exit.value, 0, exit.targets.length - 1),
        ...exit.targets.map((target) => instruction(Op.Jump, target)),
      ];
    case 'branch': {
      const [yes, no] = exit.targets;
      const op = JUMPS[exit.test] as Op;
      if (yes === next) return [instruction((op + 1) as Op, no, exit.left, exit.right)];
      return [instruction(op, yes, exit.left, exit.right), ...jumpTo(no)];
    }
  }
}

/** The program's bytecode, as it grows. */
export class Assembler implements Bytecode {
  /** The first instruction, all zeros, is `Exit`. */
  instructions: Int32Array = new Int32Array(4096 * WIDTH);
  functions: Int32Array = new Int32Array(256 * FUNCTION_WIDTH);
  readonly computations: Computation[] = [];
  readonly sites: Site[] = [{ line: null, call: null, frame: { size: 0 }, activation: null }];

  isDefined(callee: number): boolean {
    return this.functions[callee * FUNCTION_WIDTH] > 0;
  }

  define(callee: number, code: Code): void {
    const { entry, frame } = code;
    const spend = (site: Site): Placed => ({
      op: Op.Spend,
      a: 0,
      b: 0,
      c: 0,
      d: 0,
      cost: 0,
      site,
      onlyIf: null,
    });
    // This one never runs. It gives a function that has just been entered a site of its own.
    const placed = [spend(entry.instructions[0]?.site ?? entry.site)];
    tidy(code).forEach((label, index, labels) => {
      label.pc = (this.sites.length + placed.length) * WIDTH;
      const exit = exitOf(label, labels[index + 1]);
      const last = label.instructions.at(-1);
      if (label.cost > 0 && exit.length === 0 && (!last || last.op <= Op.Return))
        exit.push(spend(label.site));
      if (label.cost > 0) ((exit[0] ?? last) as Placed).cost += label.cost;
      for (const instruction of [...label.instructions, ...exit]) placed.push(instruction);
    });

    frame.size = roundUp(frame.size, 2);
    const calleeFrame = FRAME + frame.size + HEADER_WORDS;
    const resolve = (word: number): number =>
      word < 0 && word >= OUTGOING ? word - OUTGOING + calleeFrame : word;
    const count = this.sites.length + placed.length;
    checkSize(count);
    const words = (this.instructions = withRoom(this.instructions, count * WIDTH));
    for (const { op, a, b, c, d, cost, site, target } of placed) {
      const at = this.sites.length * WIDTH;
      words[at] = op | (cost << COST_SHIFT);
      words[at + 1] = target ? target.pc : resolve(a);
      words[at + 2] = resolve(b);
      words[at + 3] = resolve(c);
      words[at + 4] = op === Op.Return ? frame.size : d;
      this.sites.push(site);
    }
    this.functions = withRoom(this.functions, (callee + 1) * FUNCTION_WIDTH);
    this.functions.set(
      [entry.pc, frame.size, frame.size + HEADER_WORDS + code.outgoingSize],
      callee * FUNCTION_WIDTH,
    );
  }
}
