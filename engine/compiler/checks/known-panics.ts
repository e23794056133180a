/**
 * The lints `arithmetic_overflow` and `unconditional_panic`: an operation on known numbers that is sure to panic. rustc
 * knows more numbers than this does, so code behind a test that it might see through is left alone.
 */
import { isInProgram } from '../../base/source-map';
import type { Body, Local, Operand, Place, Rvalue, Statement } from '../mir/body';
import { forEachUse, operandsOf } from '../mir/visit';
import { intRange, type Type } from '../types/type';
import { messages } from './messages';

/** `runtime` comes of a call or an argument, so rustc cannot know it either. */
type Fact = bigint | 'runtime' | undefined;

const FOLDS: Partial<Record<string, (left: bigint, right: bigint) => bigint>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
};

/** Those that are stored more than once, or borrowed. */
function changingLocals(body: Body): Set<Local> {
  const [stored, changing] = [new Set<Local>(), new Set<Local>()];
  for (const statement of body.blocks.flatMap(({ statements }) => statements)) {
    if (statement.kind === 'assign' && statement.value.kind === 'borrow')
      changing.add(statement.value.place.local);
    forEachUse(body, statement, ({ local }, use) => {
      if (use === 'store')
        (stored.has(local) || (local > 0 && local <= body.argumentCount) ? changing : stored).add(local);
    });
  }
  return changing;
}

function fits(value: bigint, type: Type): boolean {
  return type.kind !== 'int' || (value >= intRange(type).min && value <= intRange(type).max);
}

export function checkKnownPanics(body: Body): void {
  const { crate } = body.owner;
  const changing = changingLocals(body);
  const facts = new Map<Local, Fact>();
  for (let local = 1; local <= body.argumentCount; local++)
    if (!changing.has(local)) facts.set(local, 'runtime');

  function factAt({ local, projection }: Place): Fact {
    const fact = facts.get(local);
    return projection.length === 0 || fact === 'runtime' ? fact : undefined;
  }
  function factOf(operand: Operand): Fact {
    if (operand.kind !== 'constant') return factAt(operand.place);
    const { value } = operand;
    if (value.kind !== 'item') return value.kind === 'integer' ? value.value : undefined;
    // A constant counts if it is a plain number, which takes no running.
    if (operand.type.kind !== 'int' || value.def.parent?.kind === 'trait' || !value.def.type)
      return undefined;
    const written = value.def.crate.providers.checkedBodyOf(value.def).body.value;
    return written.kind === 'integer' ? written.value : undefined;
  }
  function evaluate(value: Rvalue, { span }: Statement): Fact {
    const length = value.kind === 'length' ? value.place.type.args.at(1) : undefined;
    if (length?.kind === 'const') return length.value;
    const operands = operandsOf(value).map(factOf);
    if (value.kind === 'use') return operands[0];
    if (value.kind !== 'binary')
      return value.kind === 'unary' && operands[0] === 'runtime' ? 'runtime' : undefined;
    const [left, right] = operands;
    const {
      operator,
      left: { type },
    } = value;
    const result =
      typeof left === 'bigint' && typeof right === 'bigint' ? FOLDS[operator]?.(left, right) : undefined;
    if (type.kind === 'int' && typeof right === 'bigint' && isInProgram(span)) {
      const isTooFar = (operator === '<<' || operator === '>>') && (right < 0n || right >= BigInt(type.bits));
      if ((operator === '/' || operator === '%') && right === 0n)
        crate.lint('unconditional_panic', span, messages.divisionByZero());
      if (isTooFar || (result !== undefined && !fits(result, type)))
        crate.lint('arithmetic_overflow', span, messages.sureOverflow({ type: type.name }));
    }
    if (result !== undefined) return fits(result, type) ? result : undefined;
    return operands.includes('runtime') ? 'runtime' : undefined;
  }
  function learn({ local, projection }: Place, fact: Fact): void {
    if (projection.length === 0 && !changing.has(local)) facts.set(local, fact);
  }

  const reached = new Set([0]);
  for (const [id, { statements, terminator }] of body.blocks.entries()) {
    if (!reached.has(id)) continue;
    for (const statement of statements) {
      if (statement.kind === 'assign') learn(statement.place, evaluate(statement.value, statement));
      if (statement.kind === 'call') learn(statement.destination, 'runtime');
      if (statement.kind !== 'boundsCheck') continue;
      const [index, length] = [statement.index, statement.length].map(factOf);
      if (
        typeof index === 'bigint' &&
        typeof length === 'bigint' &&
        index >= length &&
        isInProgram(statement.span)
      )
        crate.lint(
          'unconditional_panic',
          statement.span,
          messages.indexOutOfBounds({ index: `${index}`, length: `${length}` }),
        );
    }
    const tested =
      terminator.kind === 'if'
        ? factOf(terminator.condition)
        : terminator.kind === 'ifVariant'
          ? factAt(terminator.place)
          : 'runtime';
    if (tested === 'runtime') for (const target of terminator.targets) reached.add(target);
  }
}
