/** Goes through the typed tree. A closure's body is a tree of its own, and is not entered. */
import type { FnDef } from '../resolve/definitions';
import type { Expr, Pattern } from './tree';

/** Visits the expressions directly under one, in the order in which they run. */
export function forEachChild(expr: Expr, visit: (child: Expr) => void): void {
  switch (expr.kind) {
    case 'deref':
    case 'borrow':
    case 'unary':
    case 'cast':
    case 'unsize':
    case 'reify':
    case 'neverToAny':
      return visit(expr.operand);
    case 'field':
      return visit(expr.base);
    case 'index':
      visit(expr.base);
      return visit(expr.index);
    case 'call':
      visit(expr.callee);
      return expr.args.forEach(visit);
    case 'binary':
    case 'logical':
      visit(expr.left);
      return visit(expr.right);
    case 'assign':
    case 'assignOp':
      visit(expr.value);
      return visit(expr.target);
    case 'tuple':
    case 'array':
      return expr.elements.forEach(visit);
    case 'repeat':
      return visit(expr.element);
    case 'construct':
      for (const { value } of expr.fields) visit(value);
      if (expr.base) visit(expr.base);
      return;
    case 'closure':
      return expr.captures.forEach(visit);
    case 'await':
      return visit(expr.future);
    case 'block':
      for (const statement of expr.statements) {
        if (statement.kind === 'expr') visit(statement.expr);
        else if (statement.value) visit(statement.value);
        if (statement.kind === 'let' && statement.otherwise) visit(statement.otherwise);
      }
      if (expr.tail) visit(expr.tail);
      return;
    case 'if':
      visit(expr.condition);
      visit(expr.consequent);
      if (expr.alternative) visit(expr.alternative);
      return;
    case 'match':
      visit(expr.scrutinee);
      for (const { guard, body } of expr.arms) {
        if (guard) visit(guard);
        visit(body);
      }
      return;
    case 'loop':
      return visit(expr.body);
    case 'let':
    case 'break':
    case 'return':
      if (expr.value) visit(expr.value);
  }
}

export function forEachExpr(root: Expr, visit: (expr: Expr) => void): void {
  function descend(expr: Expr): void {
    visit(expr);
    forEachChild(expr, descend);
  }
  descend(root);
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

/** The inverse of `subpatternsOf`. */
export function withSubpatterns(pattern: Pattern, parts: Pattern[]): Pattern {
  switch (pattern.kind) {
    case 'binding':
      return { ...pattern, subpattern: parts[0] };
    case 'fields':
      return { ...pattern, fields: pattern.fields.map(({ index }, at) => ({ index, pattern: parts[at] })) };
    case 'deref':
      return { ...pattern, pattern: parts[0] };
    case 'slice': {
      const { prefix, rest, suffix } = pattern;
      const end = parts.length - suffix.length;
      return {
        ...pattern,
        prefix: parts.slice(0, prefix.length),
        rest: rest && parts[end - 1],
        suffix: parts.slice(end),
      };
    }
    default:
      return pattern;
  }
}

export function somePattern(pattern: Pattern, test: (pattern: Pattern) => boolean): boolean {
  return test(pattern) || subpatternsOf(pattern).some((subpattern) => somePattern(subpattern, test));
}

export function childrenOf(expr: Expr): Expr[] {
  const children: Expr[] = [];
  forEachChild(expr, (child) => children.push(child));
  return children;
}

export function isPlace({ kind }: Expr): boolean {
  return (
    kind === 'local' ||
    kind === 'upvar' ||
    kind === 'static' ||
    kind === 'field' ||
    kind === 'index' ||
    kind === 'deref'
  );
}

/** The function that an expression calls, if it calls one by name. */
export function calleeOf(expr: Expr): FnDef | null {
  return expr.kind === 'call' && expr.callee.type.kind === 'fnItem' ? expr.callee.type.def : null;
}
