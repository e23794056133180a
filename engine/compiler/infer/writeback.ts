/** Replaces inference variables by what they came to, and checks what needed the final types. */
import type { Span } from '../../base/diagnostic';
import type { Body, Expr, Pattern } from '../typed/tree';
import { printType } from '../types/print';
import { isUnsized } from '../types/table';
import { ERROR, F32, HAS_ERROR, HAS_INFER, intRange, type Type } from '../types/type';
import type { Context } from './context';
import { messages } from './messages';
import { forEachExpr, forEachPattern, matchesOf } from '../typed/walk';

export class Writeback {
  /** A type that is unknown or wrong has been met. Unknown ones go unreported from then on. */
  hasErrors: boolean;

  constructor(
    private readonly context: Context,
    hasErrors: boolean,
  ) {
    this.hasErrors = hasErrors;
  }

  type(type: Type, span: Span): Type {
    const resolved = this.context.solver.resolve(type);
    if (!(resolved.flags & (HAS_INFER | HAS_ERROR))) return resolved;
    if (!(resolved.flags & HAS_ERROR)) this.unknownAt ??= span;
    else this.hasErrors = true;
    return ERROR;
  }

  /** The first place whose type could not be inferred. */
  unknownAt: Span | null = null;

  body({ params, value }: Body): void {
    for (const param of params) this.pattern(param);
    forEachExpr(value, (expr) => this.expr(expr));
  }

  private expr(expr: Expr): void {
    for (const { pattern } of matchesOf(expr)) this.pattern(pattern);
    const { span } = expr;
    expr.type = this.type(expr.type, span);
    if (expr.kind === 'integer') expr.value = this.fitted(expr.value, expr.type, span);
    else if (expr.kind === 'const') expr.args = expr.args.map((arg) => this.type(arg, span));
    else if (expr.kind === 'closure') {
      const { def } = expr;
      this.body(def.body);
      def.params = def.params.map((param) => this.type(param, span));
      def.result = this.type(def.result, span);
    }
  }

  private pattern(root: Pattern): void {
    forEachPattern(root, (pattern) => {
      const { span } = pattern;
      pattern.type = this.type(pattern.type, span);
      if (pattern.kind === 'range')
        [pattern.low, pattern.high] = [pattern.low, pattern.high].map((end) =>
          this.fitted(end, pattern.type, span),
        );
      if (pattern.kind === 'floatRange' && pattern.type === F32)
        [pattern.low, pattern.high] = [pattern.low, pattern.high].map(Math.fround);
      if (pattern.kind !== 'binding') return;
      const type = (pattern.local.type = this.type(pattern.local.type, span));
      this.checkVariantName(pattern);
      if (isUnsized(type))
        this.context.error(span, messages.unsizedLocal({ type: printType(type) }), {
          help: messages.addBorrow({ borrow: '&' }),
        });
    });
  }

  /** Without its enum's name, a variant in a pattern is a new variable, which matches anything. */
  private checkVariantName({ local: { name }, type, span }: Pattern & { kind: 'binding' }): void {
    if (type.kind !== 'adt' || type.def.kind !== 'enum') return;
    if (!type.def.variants.some((variant) => variant.name === name && variant.shape === 'unit')) return;
    const path = `${type.def.name}::${name}`;
    const fix = [{ start: span.start, end: span.end, text: path }];
    this.context.crate.lint('bindings_with_variant_name', span, messages.bindingNamedAsVariant({ name }), {
      help: messages.qualifyVariant({ path }),
      fix,
    });
  }

  private fitted(value: bigint, type: Type, span: Span): bigint {
    if (type.kind !== 'int' || this.hasErrors) return value;
    const { min, max } = intRange(type);
    if (value >= min && value <= max) return value;
    const message = messages.literalOutOfRange({ type: type.name, min: `${min}`, max: `${max}` });
    this.context.crate.lint('overflowing_literals', span, message);
    return min + BigInt.asUintN(type.bits, value - min);
  }
}
