/** Follows control through a body, to refuse uses of what has been moved or has no value yet. */
import { isBox } from '../resolve/lang';
import type { Body, ClosureDef, Expr, ExprOf, Label, Local, Pattern } from '../typed/tree';
import { hasDropImpl } from '../types/instances';
import { printType } from '../types/print';
import type { Context } from './context';
import { messages } from './messages';
import { declareMutable } from './mutability';
import { baseOf, describePlace, operandsOf, operandUses, patternUses, type Access } from './uses';
import { forEachPattern } from '../typed/walk';

/**
 * What may be the case on some path to here. A key such as `3.0.` is a field of a variable, and gives the
 * place that moved it, or null if it never had a value. `=3.` says that the variable has been assigned.
 * The whole is null where control cannot come.
 */
type State = ReadonlyMap<string, Expr | null> | null;

function join(a: State, b: State): State {
  return a && b && a !== b ? new Map([...b, ...a]) : (a ?? b);
}

export function checkMoves(context: Context, body: Body, upvars: ClosureDef['captures'] = []): void {
  new MoveChecker(context, upvars).value(body.value);
}

class MoveChecker {
  private state: State = new Map();
  private readonly numbers = new Map<Local, number>();
  private readonly breaks = new Map<Label, State>();
  private readonly continues = new Map<Label, State>();
  private readonly checkedClosures = new Set<ClosureDef>();
  private readonly reported = new Set<Expr | string>();

  constructor(
    private readonly context: Context,
    private readonly upvars: ClosureDef['captures'],
  ) {}

  private keyOfLocal(local: Local): string {
    if (!this.numbers.has(local)) this.numbers.set(local, this.numbers.size);
    return `${this.numbers.get(local)}.`;
  }

  /** The key of the longest part of a place that moves are tracked for, and whether that is all of it. */
  private keyOf(place: Expr): { key: string; isWhole: boolean } | null {
    if (place.kind === 'local') return { key: this.keyOfLocal(place.local), isWhole: true };
    if (place.kind === 'upvar') return { key: `^${place.index}.`, isWhole: true };
    const base = baseOf(place);
    const found = base && this.keyOf(base);
    if (!found) return null;
    if (found.isWhole && place.kind === 'deref' && isBox(base.type))
      return { key: `${found.key}*.`, isWhole: true };
    return found.isWhole && place.kind === 'field'
      ? { key: `${found.key}${place.index}.`, isWhole: true }
      : { ...found, isWhole: false };
  }

  private change(forgotten: string, added: [string, Expr | null][] = []): void {
    if (!this.state) return;
    this.context.solver.spend(this.state.size >> 4);
    const kept = [...this.state].filter(([key]) => !key.startsWith(forgotten) && key !== `=${forgotten}`);
    if (kept.length < this.state.size || added.length > 0) this.state = new Map([...kept, ...added]);
  }

  private readonly use = (place: Expr, access: Access): void => {
    if (!this.state || (access === 'move' && !this.mayMoveOutOf(place))) return;
    const found = this.keyOf(place);
    if (!found) return;
    const { key, isWhole } = found;
    const replaces = access === 'assign' && isWhole;
    for (const [moved, by] of this.state) {
      const overlaps = key.startsWith(moved)
        ? !replaces || key !== moved
        : !replaces && access !== 'inspect' && moved.startsWith(key);
      if (overlaps && !this.reported.has(by ?? moved)) this.reportUse(place, by, moved);
    }
    if (access === 'move') this.change(key, [[key, place]]);
    if (!replaces) return;
    const isOnce = place.kind === 'local' && !place.local.mutable;
    if (isOnce && this.state.has(`=${key}`)) {
      this.context.error(
        place.span,
        messages.assignedTwice({ name: place.local.name }),
        declareMutable(place.local),
      );
    }
    this.change(key, isOnce ? [[`=${key}`, null]] : []);
  };

  private reportUse(place: Expr, by: Expr | null, key: string): void {
    this.reported.add(by ?? key);
    const names = { place: describePlace(by ?? place, this.upvars) };
    if (!by) return void this.context.error(place.span, messages.uninitialised(names));
    const describe = by.span.start >= place.span.start ? messages.movedInLoop : messages.movedEarlier;
    this.context.error(place.span, messages.useAfterMove(names), {
      help: describe({ ...names, type: printType(by.type) }),
    });
  }

  private mayMoveOutOf(whole: Expr): boolean {
    for (let place: Expr | null = whole; place; place = baseOf(place)) {
      const isPinned =
        (place.kind === 'deref' && !isBox(place.operand.type)) ||
        place.kind === 'index' ||
        place.kind === 'static';
      if (!isPinned && !(place.kind === 'field' && hasDropImpl(place.base.type))) continue;
      const names = { place: describePlace(whole, this.upvars), type: printType(whole.type) };
      this.context.error(whole.span, messages.cannotMoveOut(names), { help: messages.cannotMoveOutHelp() });
      return false;
    }
    return true;
  }

  private declare(pattern: Pattern, hasValue: boolean): void {
    forEachPattern(pattern, (each) => {
      if (each.kind !== 'binding') return;
      const key = this.keyOfLocal(each.local);
      this.change(key, hasValue ? [] : [[key, null]]);
    });
  }

  /** Binds a pattern, and gives the state in which it did not match. */
  private match(pattern: Pattern, value: Expr, guard: Expr | null = null): State {
    const moves: Expr[] = [];
    patternUses(this.context, pattern, value, (place, access) => {
      if (access === 'move') moves.push(place);
      this.use(place, access === 'move' ? 'read' : access);
    });
    let unmatched = this.state;
    this.declare(pattern, true);
    if (guard) unmatched = join(unmatched, this.condition(guard));
    // The alternatives of an `|` may move the same place, though only one of them runs.
    const before = this.state;
    for (const place of moves) {
      const after: State = this.state;
      this.state = before;
      this.use(place, 'move');
      this.state = join(after, this.state);
    }
    return unmatched;
  }

  /** Leaves the state in which it is true, and gives that in which it is false. */
  private condition(expr: Expr): State {
    if (expr.kind === 'let') {
      operandsOf(expr.value).forEach(this.value);
      return this.match(expr.pattern, expr.value);
    }
    if (expr.kind !== 'logical') {
      this.value(expr);
      return this.state;
    }
    const leftFalse = this.condition(expr.left);
    if (expr.operator === '&&') return join(leftFalse, this.condition(expr.right));
    const leftTrue = this.state;
    this.state = leftFalse;
    const bothFalse = this.condition(expr.right);
    this.state = join(leftTrue, this.state);
    return bothFalse;
  }

  /** Runs `work` from another state, and gives the state that it ends in. */
  private from(state: State, expr: Expr | null): State {
    this.state = state;
    if (expr) this.value(expr);
    return this.state;
  }

  readonly value = (expr: Expr): void => {
    this.context.solver.spend();
    switch (expr.kind) {
      case 'block':
        this.block(expr);
        break;
      case 'let':
      case 'logical':
        this.state = join(this.condition(expr), this.state);
        break;
      case 'if': {
        const otherwise = this.condition(expr.condition);
        this.state = join(this.from(this.state, expr.consequent), this.from(otherwise, expr.alternative));
        break;
      }
      case 'match': {
        operandsOf(expr.scrutinee).forEach(this.value);
        let after: State = null;
        for (const { pattern, guard, body } of expr.arms) {
          const unmatched = this.match(pattern, expr.scrutinee, guard);
          after = join(after, this.from(this.state, body));
          this.state = unmatched;
        }
        this.state = after;
        break;
      }
      case 'loop':
        this.loop(expr);
        break;
      default:
        operandUses(this.context, expr, this.value, this.use);
    }
    if (expr.kind === 'break' || expr.kind === 'continue') {
      const exits = expr.kind === 'break' ? this.breaks : this.continues;
      exits.set(expr.label, join(exits.get(expr.label) ?? null, this.state));
    }
    if (expr.kind === 'closure' && !this.checkedClosures.has(expr.def)) {
      this.checkedClosures.add(expr.def);
      checkMoves(this.context, expr.def.body, expr.def.captures);
    }
    if (expr.type.kind === 'never') this.state = null;
  };

  private take(exits: Map<Label, State>, label: Label): State {
    const state = exits.get(label) ?? null;
    exits.delete(label);
    return state;
  }

  private block({ statements, tail, label }: ExprOf<'block'>): void {
    for (const statement of statements) {
      if (statement.kind === 'expr') this.value(statement.expr);
      else if (!statement.value) this.declare(statement.pattern, false);
      else {
        operandsOf(statement.value).forEach(this.value);
        const unmatched = this.match(statement.pattern, statement.value);
        const matched = this.state;
        this.from(unmatched, statement.otherwise);
        this.state = matched;
      }
    }
    if (tail) this.value(tail);
    for (const statement of statements) if (statement.kind === 'let') this.declare(statement.pattern, true);
    if (label) this.state = join(this.state, this.take(this.breaks, label));
  }

  private loop({ body, label }: ExprOf<'loop'>): void {
    const entry = this.state;
    const again = join(entry, join(this.from(entry, body), this.take(this.continues, label)));
    if (again?.size !== entry?.size) this.from(again, body);
    this.continues.delete(label);
    this.state = this.take(this.breaks, label);
  }
}
