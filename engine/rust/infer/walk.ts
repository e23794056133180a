/** Goes through the typed tree. A closure's body is a tree of its own, and is not entered. */
import type { Expr, Pattern } from '../typed';

/** The expressions directly under one, in the order in which they run. */
export function childrenOf(expr: Expr): Expr[] {
  const present = (...exprs: (Expr | null)[]): Expr[] => exprs.filter((each) => each !== null);
  if ('operand' in expr) return [expr.operand];
  switch (expr.kind) {
    case 'field':
      return [expr.base];
    case 'index':
      return [expr.base, expr.index];
    case 'call':
      return [expr.callee, ...expr.args];
    case 'binary':
    case 'logical':
      return [expr.left, expr.right];
    case 'assign':
    case 'assignOp':
      return [expr.value, expr.target];
    case 'tuple':
    case 'array':
      return expr.elements;
    case 'repeat':
      return [expr.element];
    case 'construct':
      return present(...expr.fields.map(({ value }) => value), expr.base);
    case 'closure':
      return expr.captures;
    case 'await':
      return [expr.future];
    case 'block':
      return [
        ...expr.statements.flatMap((each) =>
          each.kind === 'let' ? present(each.value, each.otherwise) : each.expr,
        ),
        ...present(expr.tail),
      ];
    case 'if':
      return present(expr.condition, expr.consequent, expr.alternative);
    case 'match':
      return [expr.scrutinee, ...expr.arms.flatMap(({ guard, body }) => present(guard, body))];
    case 'loop':
      return [expr.body];
    case 'let':
    case 'break':
    case 'return':
      return present(expr.value);
    default:
      return [];
  }
}

export function forEachExpr(expr: Expr, visit: (expr: Expr) => void): void {
  visit(expr);
  for (const child of childrenOf(expr)) forEachExpr(child, visit);
}

/** The patterns that an expression holds itself, each with what it is matched against. */
export function matchesOf(expr: Expr): { pattern: Pattern; value: Expr | null }[] {
  if (expr.kind === 'block') return expr.statements.filter((statement) => statement.kind === 'let');
  if (expr.kind === 'match') return expr.arms.map(({ pattern }) => ({ pattern, value: expr.scrutinee }));
  return expr.kind === 'let' ? [expr] : [];
}

export function subpatternsOf(pattern: Pattern): Pattern[] {
  switch (pattern.kind) {
    case 'binding':
      return pattern.subpattern ? [pattern.subpattern] : [];
    case 'fields':
      return pattern.fields.map((field) => field.pattern);
    case 'deref':
      return [pattern.pattern];
    case 'slice':
      return [...pattern.prefix, ...(pattern.rest ? [pattern.rest] : []), ...pattern.suffix];
    case 'or':
      return pattern.alternatives;
    default:
      return [];
  }
}

export function forEachPattern(pattern: Pattern, visit: (pattern: Pattern) => void): void {
  visit(pattern);
  for (const subpattern of subpatternsOf(pattern)) forEachPattern(subpattern, visit);
}
