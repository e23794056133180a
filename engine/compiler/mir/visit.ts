/** How each statement uses places: the one account that every pass goes by. */

import type { Span } from '../../base/diagnostic';
import { USIZE } from '../types/type';
import {
  placeOf,
  RETURN_PLACE,
  type BlockId,
  type Body,
  type BorrowKind,
  type Operand,
  type Place,
  type Rvalue,
  type Statement,
  type Terminator,
} from './body';

/** `inspect` looks only at a discriminant or a length. `store` gives the place a new value. */
export type Use =
  'copy' | 'move' | 'inspect' | 'mention' | 'store' | 'drop' | 'storageLive' | 'storageDead' | BorrowKind;

export type UseVisitor = (place: Place, use: Use, span: Span) => void;

export function operandsOf(value: Rvalue): readonly Operand[] {
  if (value.kind === 'aggregate') return value.fields;
  if (value.kind === 'binary') return [value.left, value.right];
  return 'operand' in value ? [value.operand] : [];
}

/**
 * In the order in which they happen. The locals that index a place are visited before it. The output of an `await` is
 * not stored on both of its edges, so that is left to the caller.
 */
export function forEachUse(body: Body, node: Statement | Terminator, visit: UseVisitor): void {
  const { span } = node;
  const local = (index: number, use: Use): void => visit(placeOf(index, body.locals[index].type), use, span);
  function place(used: Place, use: Use, at = span): void {
    for (const step of used.projection)
      if (step.kind === 'index') visit(placeOf(step.index, USIZE), 'copy', at);
    visit(used, use, at);
  }
  function operand(used: Operand): void {
    if (used.kind !== 'constant') place(used.place, used.kind, used.span);
  }

  switch (node.kind) {
    case 'assign': {
      const { value } = node;
      if (value.kind === 'borrow') place(value.place, value.borrow);
      else if (value.kind === 'length') place(value.place, 'inspect');
      else operandsOf(value).forEach(operand);
      return place(node.place, 'store');
    }
    case 'call':
      operand(node.callee);
      node.args.forEach(operand);
      return place(node.destination, 'store');
    case 'dropIf':
      if (node.flag !== null) local(node.flag, 'copy');
      return place(node.place, 'drop');
    case 'drop':
      return place(node.place, 'drop');
    case 'boundsCheck':
      operand(node.index);
      return operand(node.length);
    case 'storageLive':
    case 'storageDead':
      return local(node.local, node.kind);
    case 'fakeUse':
      return place(node.place, node.use === 'read' ? 'inspect' : 'mention');
    case 'if':
      return operand(node.condition);
    case 'ifVariant':
      return place(node.place, 'inspect');
    case 'await':
      return local(node.future, 'mutable');
    case 'return':
      return local(RETURN_PLACE, 'move');
  }
}

/** Every use in a body, the stores of awaits included, without regard to the order of control. */
export function forEachUseIn(body: Body, visit: UseVisitor): void {
  for (const { statements, terminator } of body.blocks) {
    for (const statement of statements) forEachUse(body, statement, visit);
    forEachUse(body, terminator, visit);
    if (terminator.kind === 'await') visit(terminator.destination, 'store', terminator.span);
  }
}

export function isBorrow(use: Use): boolean {
  return (
    use === 'shared' || use === 'mutable' || use === 'twoPhase' || use === 'rawConst' || use === 'rawMut'
  );
}

export function predecessorsOf({ blocks }: Pick<Body, 'blocks'>): BlockId[][] {
  const predecessors = blocks.map((): BlockId[] => []);
  blocks.forEach(({ terminator }, id) =>
    terminator.targets.forEach((target) => predecessors[target].push(id)),
  );
  return predecessors;
}

/** The blocks that control can come to from `start`, that one included. */
export function reachableFrom({ blocks }: Body, start: BlockId): Set<BlockId> {
  const reached = new Set([start]);
  for (const id of reached) for (const target of blocks[id].terminator.targets) reached.add(target);
  return reached;
}
