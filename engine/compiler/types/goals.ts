/** Works through predicates until each holds, fails or must wait for more to be inferred. */
import type { Predicate } from './predicates';
import type { Solver, Undecided } from './solver';
import type { Variable } from './table';
import { isAutoTrait } from './traits';

export interface Goal<Cause> {
  predicate: Predicate;
  cause: Cause;
  /** The goal that led to this one. */
  parent: Goal<Cause> | null;
  depth: number;
  /** It is not worth another try until one of these is bound. */
  stalledOn: Variable[] | null;
}

const LONGEST_CHAIN = 128;

export function newGoal<Cause>(
  predicate: Predicate,
  cause: Cause,
  parent: Goal<Cause> | null = null,
): Goal<Cause> {
  return { predicate, cause, parent, depth: parent ? parent.depth + 1 : 0, stalledOn: null };
}

/** A type that holds a pointer to itself is `Send` unless something else says otherwise. */
function assumesItself<Cause>(solver: Solver, { predicate, parent }: Goal<Cause>): boolean {
  if (predicate.kind !== 'trait' || !parent || !isAutoTrait(predicate.trait)) return false;
  const self = solver.resolve(predicate.args[0]);
  for (let goal: Goal<Cause> | null = parent; goal; goal = goal.parent) {
    const earlier = goal.predicate;
    if (
      earlier.kind === 'trait' &&
      earlier.trait === predicate.trait &&
      solver.resolve(earlier.args[0]) === self
    )
      return true;
  }
  return false;
}

function step(solver: Solver, predicate: Predicate): Predicate[] | Undecided {
  if (predicate.kind === 'trait') {
    const selection = solver.select(predicate);
    return typeof selection === 'string' ? selection : selection.nested;
  }
  const nested: Predicate[] = [];
  const value = solver.project(predicate.def, predicate.args, nested);
  if (typeof value === 'string') return value;
  return solver.unify(value, predicate.type) ? nested : 'fails';
}

/**
 * Returns the goals that must wait. `onFailure` may ask to `stop`, so that no more are tried. `onSelected` sees each
 * goal that holds if those under it do.
 */
export function solve<Cause>(
  solver: Solver,
  goals: Goal<Cause>[],
  onFailure: (goal: Goal<Cause>, stop: () => void) => void,
  onSelected?: (goal: Goal<Cause>) => void,
): Goal<Cause>[] {
  let waiting: Goal<Cause>[] = [];
  let hasStopped = false;
  const stop = (): void => void (hasStopped = true);
  function attempt(goal: Goal<Cause>): void {
    if (hasStopped) return;
    if (goal.stalledOn?.every((variable) => !variable.binding)) return void waiting.push(goal);
    if (goal.depth > LONGEST_CHAIN) solver.giveUp();
    solver.spend(10);
    const outcome = assumesItself(solver, goal) ? [] : step(solver, goal.predicate);
    if (outcome === 'fails') return onFailure(goal, stop);
    if (outcome !== 'ambiguous') {
      onSelected?.(goal);
      return outcome.forEach((nested) => attempt(newGoal(nested, goal.cause, goal)));
    }
    goal.stalledOn = goal.predicate.args.flatMap((arg) => solver.variablesIn(arg));
    waiting.push(goal);
  }
  for (let pending = goals; ; [pending, waiting] = [waiting, []]) {
    const { progress } = solver;
    pending.forEach(attempt);
    if (solver.progress === progress || waiting.length === 0) return waiting;
  }
}

/** Keeps what it binds: call it inside a probe to ask without committing. */
export function evaluate(solver: Solver, predicates: Predicate[]): 'holds' | Undecided {
  if (predicates.length === 0) return 'holds';
  let failed = false;
  const goals = predicates.map((predicate) => newGoal(predicate, null));
  const waiting = solver.nest(() =>
    solve(solver, goals, (_, stop) => {
      failed = true;
      stop();
    }),
  );
  if (failed) return 'fails';
  return waiting.length === 0 ? 'holds' : 'ambiguous';
}

export function mayHold(solver: Solver, predicate: Predicate): boolean {
  return solver.probe(() => evaluate(solver, [predicate])) !== 'fails';
}
