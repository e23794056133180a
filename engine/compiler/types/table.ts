/** Inference variables: binding them, and taking bindings back. */
import type { Span } from '../../base/diagnostic';
import { tooComplex } from './limits';
import { HAS_INFER, mapArgs, sameHead, type Type, type TypeOf } from './type';

export type Variable = TypeOf<'infer'>;

/** What a type is at its top, given the bindings so far. */
export function shallow(type: Type): Type {
  while (type.kind === 'infer' && type.binding) type = type.binding;
  return type;
}

/** Nothing at all is known of it: not even that it is a number. */
export function isUnknown(type: Type): boolean {
  const top = shallow(type);
  return top.kind === 'infer' && top.sort === 'any';
}

export function isInteger(type: Type): boolean {
  return type.kind === 'int' || (type.kind === 'infer' && type.sort === 'int');
}

export function isFloat(type: Type): boolean {
  return type.kind === 'float' || (type.kind === 'infer' && type.sort === 'float');
}

export function isUnsized(type: Type): boolean {
  return type.kind === 'str' || type.kind === 'slice' || type.kind === 'dyn';
}

/** Far more than any real function needs, and spent in a fraction of a second. */
const FUEL = 5_000_000;

export class Table {
  private readonly trail: Variable[] = [];
  private fuel = FUEL;

  /** `span` takes the blame if the work gets out of hand. */
  constructor(private readonly span: Span) {}

  giveUp(): never {
    throw tooComplex(this.span);
  }

  spend(amount = 1): void {
    if ((this.fuel -= amount) < 0) this.giveUp();
  }

  /** Grows with every binding. */
  get progress(): number {
    return this.trail.length;
  }

  rollBack(progress: number): void {
    for (const variable of this.trail.splice(progress)) variable.binding = null;
  }

  /** Runs `attempt` and takes back whatever it bound. */
  probe<Result>(attempt: () => Result): Result {
    const { progress } = this;
    const result = attempt();
    this.rollBack(progress);
    return result;
  }

  resolve(type: Type): Type {
    const top = shallow(type);
    if (!(top.flags & HAS_INFER)) return top;
    this.spend(4);
    return mapArgs(top, (arg) => this.resolve(arg));
  }

  variablesIn(type: Type, found: Variable[] = []): Variable[] {
    const top = shallow(type);
    this.spend();
    if (top.kind === 'infer') found.push(top);
    else if (top.flags & HAS_INFER) for (const arg of top.args) this.variablesIn(arg, found);
    return found;
  }

  /** Makes two normalised types equal, or changes nothing. */
  unify(a: Type, b: Type): boolean {
    return this.unifyAll([a], [b]);
  }

  unifyAll(a: readonly Type[], b: readonly Type[]): boolean {
    const { progress } = this;
    if (a.every((type, index) => this.equate(type, b[index]))) return true;
    this.rollBack(progress);
    return false;
  }

  private equate(left: Type, right: Type): boolean {
    const a = shallow(left);
    const b = shallow(right);
    if (a === b) return true;
    this.spend();
    if (a.kind === 'infer' && (a.sort === 'any' || b.kind !== 'infer')) return this.bind(a, b);
    if (b.kind === 'infer') return this.bind(b, a);
    if (a.kind === 'error' || b.kind === 'error') {
      for (const variable of this.variablesIn(a, this.variablesIn(b)))
        this.equate(variable, a.kind === 'error' ? a : b);
      return true;
    }
    return sameHead(a, b) && a.args.every((arg, index) => this.equate(arg, b.args[index]));
  }

  private bind(variable: Variable, type: Type): boolean {
    if (type.kind !== 'error') {
      if (variable.sort === 'int' ? !isInteger(type) : variable.sort === 'float' && !isFloat(type))
        return false;
      if (type.flags & HAS_INFER && this.variablesIn(type).includes(variable)) return false;
    }
    variable.binding = type;
    this.trail.push(variable);
    return true;
  }
}
