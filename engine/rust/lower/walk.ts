import type { Body, Expr, Pattern } from '../typed';

/** The expressions directly inside one. A closure's body is not among them. */
export function childrenOf(expr: Expr): (Expr | null)[] {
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
      return [...expr.fields.map((field) => field.value), expr.base];
    case 'closure':
      return expr.captures;
    case 'await':
      return [expr.future];
    case 'block':
      return [
        ...expr.statements.flatMap((statement) =>
          statement.kind === 'let' ? [statement.value, statement.otherwise] : [statement.expr],
        ),
        expr.tail,
      ];
    case 'if':
      return [expr.condition, expr.consequent, expr.alternative];
    case 'match':
      return [expr.scrutinee, ...expr.arms.flatMap((arm) => [arm.guard, arm.body])];
    case 'loop':
      return [expr.body];
    case 'let':
    case 'break':
    case 'return':
      return [expr.value];
    default:
      return 'operand' in expr ? [expr.operand] : [];
  }
}

/** Visits an expression and all inside it. */
export function visitExpressions(expr: Expr | null, visit: (expr: Expr) => void): void {
  if (!expr) return;
  visit(expr);
  for (const child of childrenOf(expr)) visitExpressions(child, visit);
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

interface Summary {
  expressions: number;
  returns: boolean;
  loops: boolean;
}

const summaries = new WeakMap<Body, Summary>();

export function summaryOf(body: Body): Summary {
  const known = summaries.get(body);
  if (known) return known;
  const summary = { expressions: 0, returns: false, loops: false };
  visitExpressions(body.value, ({ kind }) => {
    summary.expressions++;
    summary.returns ||= kind === 'return';
    summary.loops ||= kind === 'loop';
  });
  summaries.set(body, summary);
  return summary;
}
