/**
 * In `x = *r` or `f(*r, x)`, the last use of `r` is over before `x` is touched. The borrow checker can tell only if
 * they are separate statements, as they are in rustc. What runs has no need of that.
 */

import { placeOf, type Body, type LocalDecl, type Operand, type Rvalue, type Statement } from '../body';
import { operandsOf } from '../visit';

export function sequenceOperands(body: Body): Body {
  const locals = [...body.locals];
  const blocks = body.blocks.map((block) => ({
    ...block,
    statements: block.statements.flatMap((statement) => split(statement, locals)),
  }));
  return { ...body, locals, blocks };
}

function inOrderOfEvaluation(statement: Statement): readonly Operand[] {
  if (statement.kind === 'call') return [statement.callee, ...statement.args];
  if (statement.kind !== 'assign') return [];
  const { place, value } = statement;
  const isCompound = value.kind === 'binary' && value.left.kind !== 'constant' && value.left.place === place;
  if (isCompound) return [value.right, value.left];
  // A struct's fields are evaluated as they are written.
  return value.kind === 'aggregate'
    ? value.fields.toSorted((a, b) => a.span.start - b.span.start)
    : operandsOf(value);
}

function split(statement: Statement, locals: LocalDecl[]): Statement[] {
  const reads = inOrderOfEvaluation(statement).filter(
    (operand) =>
      operand.kind !== 'constant' &&
      (operand.place.projection.length > 0 || locals[operand.place.local].kind !== 'temporary'),
  );
  const storesInVariable =
    statement.kind === 'assign' &&
    (statement.place.projection.length > 0 || locals[statement.place.local].kind === 'variable');
  const mayClash = reads.length > 1 || storesInVariable;
  if (!mayClash || !reads.some((read) => read.kind !== 'constant' && read.place.projection.length > 0))
    return [statement];

  const held = new Map<Operand, Operand>();
  const before = reads.map((operand): Statement => {
    const { type, span } = operand;
    const place = placeOf(locals.push({ type, span, kind: 'temporary', variable: null }) - 1, type);
    held.set(operand, { kind: 'move', place, type, span });
    return { kind: 'assign', place, value: { kind: 'use', operand }, span };
  });
  return [...before, withOperands(statement, (operand) => held.get(operand) ?? operand)];
}

function withOperands(statement: Statement, map: (operand: Operand) => Operand): Statement {
  if (statement.kind === 'call')
    return { ...statement, callee: map(statement.callee), args: statement.args.map(map) };
  return statement.kind === 'assign' ? { ...statement, value: mapRvalue(statement.value, map) } : statement;
}

function mapRvalue(value: Rvalue, map: (operand: Operand) => Operand): Rvalue {
  if (value.kind === 'aggregate') return { ...value, fields: value.fields.map(map) };
  if (value.kind === 'binary') return { ...value, left: map(value.left), right: map(value.right) };
  return 'operand' in value ? { ...value, operand: map(value.operand) } : value;
}
