/** Runs the typed tree of a constant: integers, aggregates of them, control flow and `const fn`s. */
import { checkedBodyOf } from '../infer/body';
import type { BodyOwner, ConstDef } from '../resolve/definitions';
import type { Expr, ExprOf, Label, Local, Pattern } from '../typed';
import { fieldsOf, integer, operate, runIntrinsic, Stuck, wrap, type Value } from './constants';
import { discriminantOf } from './evaluate';
import { implementsTrait, resolveConst, resolveInstance, substitute } from './instances';
import { HAS_PARAM, instantiate, type Type } from './type';

/** A `break`, `continue` or, with no label, `return` on its way out. */
class Jump {
  constructor(
    readonly label: Label | null,
    readonly value: Value | null,
  ) {}
}

interface Frame {
  args: readonly Type[];
  locals: Map<Local, Value>;
}

const NOTHING: Value = { variant: null, fields: [] };
const MOST_STEPS = 200_000;
const DEEPEST_CALL = 100;

/** A trait's member needs an impl to come from. If there is none, the code that names the member says so. */
function requireImpl({ parent }: BodyOwner, args: readonly Type[]): void {
  if (parent?.kind !== 'trait') return;
  if (args.some((arg) => arg.flags & HAS_PARAM)) throw new Stuck('genericConstant');
  if (!implementsTrait(parent, args.slice(0, parent.generics.params.length))) throw new Stuck('reported');
}

export class Interpreter {
  private steps = 0;
  private readonly running: BodyOwner[] = [];

  constant(generic: ConstDef, genericArgs: readonly Type[]): Value {
    requireImpl(generic, genericArgs);
    const { def, args } = resolveConst(generic, genericArgs);
    if (this.running.includes(def)) throw new Stuck('cycle', def.name);
    return this.run(def, args, []);
  }

  private run(def: BodyOwner, args: readonly Type[], values: Value[]): Value {
    if (checkedBodyOf.isRunning(def)) throw new Stuck('cycle', def.name);
    const { body, hasErrors } = checkedBodyOf(def);
    if (hasErrors || def.crate.mayLackTraits) throw new Stuck('reported');
    if (this.running.push(def) > DEEPEST_CALL) throw new Stuck('unsupported');
    const frame: Frame = { args, locals: new Map() };
    body.params.forEach((pattern, index) => this.matches(pattern, values[index], frame));
    const result = this.catching(null, body.value, frame);
    this.running.pop();
    return (result instanceof Jump ? result.value : result) ?? NOTHING;
  }

  private catching(label: Label | null, expr: Expr, frame: Frame): Value | Jump {
    try {
      return this.evaluate(expr, frame);
    } catch (thrown) {
      if (thrown instanceof Jump && thrown.label === label) return thrown;
      throw thrown;
    }
  }

  private evaluate(expr: Expr, frame: Frame): Value {
    if (++this.steps > MOST_STEPS) throw new Stuck('unsupported');
    const value = (inner: Expr): Value => this.evaluate(inner, frame);
    const type = substitute(expr.type, frame.args);
    switch (expr.kind) {
      case 'integer':
      case 'float':
      case 'string':
        return expr.value;
      case 'bytes':
        return { variant: null, fields: Array.from(expr.value, BigInt) };
      case 'const':
        return this.constant(
          expr.def,
          expr.args.map((arg) => substitute(arg, frame.args)),
        );
      case 'constParam': {
        const arg = instantiate(expr.param, frame.args);
        if (arg.kind !== 'const') throw new Stuck('genericConstant');
        return arg.value;
      }
      case 'local':
        return frame.locals.get(expr.local) ?? NOTHING;
      case 'field':
        return fieldsOf(value(expr.base))[expr.index];
      case 'index': {
        const element = fieldsOf(value(expr.base)).at(Number(value(expr.index)));
        if (element === undefined) throw new Stuck('constantOverflow');
        return element;
      }
      case 'borrow':
      case 'deref':
      case 'unsize':
      case 'neverToAny':
        return value(expr.operand);
      case 'tuple':
      case 'array':
        return { variant: null, fields: expr.elements.map(value) };
      case 'repeat': {
        const length = type.args[1];
        if (length.kind !== 'const' || (this.steps += Number(length.value)) > MOST_STEPS)
          throw new Stuck('unsupported');
        return { variant: null, fields: Array<Value>(Number(length.value)).fill(value(expr.element)) };
      }
      case 'construct': {
        const fields = expr.base ? [...fieldsOf(value(expr.base))] : [];
        for (const field of expr.fields) fields[field.index] = value(field.value);
        return { variant: expr.variant, fields };
      }
      case 'unary': {
        const operand = integer(value(expr.operand));
        return expr.operator === '-' ? operate('-', 0n, operand, type) : wrap(~operand, type);
      }
      case 'binary':
        return operate(expr.operator, integer(value(expr.left)), integer(value(expr.right)), type);
      case 'logical':
        return (value(expr.left) === 1n) === (expr.operator === '||')
          ? BigInt(expr.operator === '||')
          : value(expr.right);
      case 'cast': {
        const operand = value(expr.operand);
        const isEnum = expr.operand.type.kind === 'adt' && typeof operand === 'object';
        return wrap(isEnum && operand.variant ? discriminantOf(operand.variant) : integer(operand), type);
      }
      case 'assign':
      case 'assignOp':
        return this.assign(expr, frame);
      case 'call':
        return this.call(expr, frame);
      default:
        return this.controlFlow(expr, frame);
    }
  }

  private controlFlow(expr: Expr, frame: Frame): Value {
    const value = (inner: Expr | null): Value => (inner ? this.evaluate(inner, frame) : NOTHING);
    switch (expr.kind) {
      case 'block':
        if (expr.label) {
          const result = this.catching(expr.label, { ...expr, label: null }, frame);
          return result instanceof Jump ? (result.value ?? NOTHING) : result;
        }
        for (const statement of expr.statements) {
          if (statement.kind === 'expr') value(statement.expr);
          else if (statement.value && !this.matches(statement.pattern, value(statement.value), frame)) {
            value(statement.otherwise);
          }
        }
        return value(expr.tail);
      case 'if':
        return value(value(expr.condition) === 1n ? expr.consequent : expr.alternative);
      case 'let':
        return BigInt(this.matches(expr.pattern, value(expr.value), frame));
      case 'match': {
        const scrutinee = value(expr.scrutinee);
        const arm = expr.arms.find(
          ({ pattern, guard }) => this.matches(pattern, scrutinee, frame) && (!guard || value(guard) === 1n),
        );
        return value(arm?.body ?? null);
      }
      case 'loop':
        for (;;) {
          const result = this.catching(expr.label, expr.body, frame);
          if (result instanceof Jump && result.value !== null) return result.value;
        }
      case 'break':
        throw new Jump(expr.label, value(expr.value));
      case 'continue':
        throw new Jump(expr.label, null);
      case 'return':
        throw new Jump(null, value(expr.value));
      default:
        throw new Stuck('unsupported');
    }
  }

  private assign(expr: ExprOf<'assign' | 'assignOp'>, frame: Frame): Value {
    const { target } = expr;

    let value = this.evaluate(expr.value, frame);
    if (expr.kind === 'assignOp') {
      value = operate(
        expr.operator,
        integer(this.evaluate(target, frame)),
        integer(value),
        substitute(target.type, frame.args),
      );
    }
    this.store(target, value, frame);
    return NOTHING;
  }

  /** Values are shared, so writing to a part makes a new whole. */
  private store(place: Expr, value: Value, frame: Frame): void {
    if (place.kind === 'local') return void frame.locals.set(place.local, value);
    const isPart =
      place.kind === 'field' || (place.kind === 'index' && ['local', 'integer'].includes(place.index.kind));
    const whole = isPart && this.evaluate(place.base, frame);
    if (!isPart || typeof whole !== 'object') throw new Stuck('unsupported');
    const index = place.kind === 'field' ? place.index : Number(this.evaluate(place.index, frame));
    if (index >= whole.fields.length) throw new Stuck('constantOverflow');
    this.steps += whole.fields.length >> 4;
    this.store(place.base, { ...whole, fields: whole.fields.with(index, value) }, frame);
  }

  private call({ callee, args }: ExprOf<'call'>, frame: Frame): Value {
    const item = substitute(callee.type, frame.args);
    if (item.kind === 'fnItem') requireImpl(item.def, item.args);
    const instance = item.kind === 'fnItem' && resolveInstance(item.def, item.args);
    if (!instance || instance.kind !== 'function') throw new Stuck('unsupported');
    const { def } = instance;
    const values = args.map((arg) => this.evaluate(arg, frame));
    if (def.name === 'len' && !def.crate.isUser) {
      const { kind } = substitute(args[0].type, frame.args).args[0];
      if (kind === 'slice') return BigInt(fieldsOf(values[0]).length);
      if (kind === 'str') return BigInt(new TextEncoder().encode(String(values[0])).length);
    }
    if (!def.builtin) return this.run(def, instance.args, values);
    return runIntrinsic(def.name, instance.args[0], values);
  }

  private matches(pattern: Pattern, value: Value, frame: Frame): boolean {
    switch (pattern.kind) {
      case 'wild':
        return true;
      case 'binding':
        frame.locals.set(pattern.local, value);
        return !pattern.subpattern || this.matches(pattern.subpattern, value, frame);
      case 'deref':
        return this.matches(pattern.pattern, value, frame);
      case 'range':
        return pattern.low <= integer(value) && integer(value) <= pattern.high;
      case 'or':
        return pattern.alternatives.some((alternative) => this.matches(alternative, value, frame));
      case 'fields':
        if (typeof value !== 'object' || value.variant !== pattern.variant) return false;
        return pattern.fields.every((field) => this.matches(field.pattern, value.fields[field.index], frame));
      default:
        throw new Stuck('unsupported');
    }
  }
}
