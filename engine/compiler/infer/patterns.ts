/** Checks patterns, making each implied `&` and each binding mode explicit. */
import type { Span } from '../../base/diagnostic';
import { isVisible, type Def, type VariantDef } from '../resolve/definitions';
import { expandMacro } from '../resolve/macros';
import { lookUpFirst } from '../resolve/names';
import type * as ast from '../syntax/ast';
import type { Expr, Local, Pattern } from '../typed/tree';
import { printType } from '../types/print';
import { declaredFieldTypes } from '../types/signatures';
import { isUnknown, shallow } from '../types/table';
import {
  adtType,
  arrayType,
  constType,
  ERROR,
  inferType,
  refType,
  tupleType,
  type Type,
} from '../types/type';
import { makeMutable } from './autoderef';
import { failedPattern } from './build';
import type { Context } from './context';
import { checkConstantPattern, checkLiteralPattern, checkRangePattern } from './literal-patterns';
import { declareLocal } from './locals';
import { messages } from './messages';
import { reportMissingField } from './missing';
import { resolveValue, resolveVariant } from './values';

type Mode = (Pattern & { kind: 'binding' })['mode'];
type Syntax<Kind extends ast.Pattern['kind']> = ast.Pattern & { kind: Kind };
type Bound = { name: ast.Identifier; local: Local };

/** Declares the pattern's bindings. `scrutinee` is the place that a `ref mut` would write through. */
export function checkPattern(
  context: Context,
  syntax: ast.Pattern,
  type: Type,
  scrutinee: Expr | null,
): Pattern {
  const checker = new PatternChecker(context, scrutinee);
  const pattern = checker.check(syntax, type, 'value');
  for (const { name, local } of checker.bound) declareLocal(context, name, local);
  return pattern;
}

/** A function is the only value whose name a variable may take. */
function isUnshadowable(def: Def): boolean {
  return ['static', 'const', 'param'].includes(def.kind) || (def.kind === 'variant' && def.shape !== 'named');
}

function sameName(a: ast.Identifier, b: ast.Identifier): boolean {
  return a.name === b.name && a.hygiene === b.hygiene;
}

class PatternChecker {
  bound: Bound[] = [];
  /** What the first alternative of an enclosing `|` bound, which the others must bind too. */
  private shared: Bound[] = [];

  constructor(
    private readonly context: Context,
    private readonly scrutinee: Expr | null,
  ) {}

  check(syntax: ast.Pattern, type: Type, mode: Mode): Pattern {
    const { context } = this;
    const { span } = syntax;
    const through = (make: (inner: Type, mode: Mode) => Pattern, kept = 0): Pattern =>
      this.peel(type, mode, kept, make);
    switch (syntax.kind) {
      case 'wildcard':
        return { kind: 'wild', type, span };
      case 'binding':
        return this.namesConstant(syntax)
          ? this.check(asPath(syntax.name), type, mode)
          : this.binding(syntax, type, mode);
      case 'literal': {
        const isReference =
          syntax.value.kind === 'literal' && ['string', 'byteString'].includes(syntax.value.literal.kind);
        return through((inner) => checkLiteralPattern(context, syntax.value, inner), Number(isReference));
      }
      case 'range':
        return through((inner) => checkRangePattern(context, syntax, inner));
      case 'reference': {
        if (mode !== 'value') this.refuseIn2024(span);
        const target = inferType();
        const fits = context.demand(type, refType(target, syntax.mutable), span);
        return {
          kind: 'deref',
          pattern: this.check(syntax.pattern, fits ? target : ERROR, 'value'),
          type,
          span,
        };
      }
      case 'path':
        return this.path(syntax, type, mode);
      case 'tupleStruct':
        return through((inner, innerMode) => this.tupleStruct(syntax, inner, innerMode));
      case 'struct':
        return through((inner, innerMode) => this.struct(syntax, inner, innerMode));
      case 'tuple':
        return through((inner, innerMode) => this.tuple(syntax, inner, innerMode));
      case 'slice':
        return through((inner, innerMode) => this.slice(syntax, inner, innerMode));
      case 'or':
        return this.alternatives(syntax, type, mode);
      case 'macro':
        return this.check(expandMacro('pattern', syntax.call, context.scope), type, mode);
      case 'rest':
        context.error(span, messages.misplacedRest());
        return failedPattern(span);
      case 'error':
        return failedPattern(span);
    }
  }

  /** Matches through the references around a type, all but the innermost `kept` of them. */
  private peel(
    unresolved: Type,
    mode: Mode,
    kept: number,
    make: (type: Type, mode: Mode) => Pattern,
  ): Pattern {
    const type = this.context.settle(unresolved);
    if (type.kind !== 'ref' || (kept > 0 && this.referencesIn(type) <= kept)) return make(type, mode);
    const pattern = this.peel(type.args[0], type.mutable && mode !== 'ref' ? 'refMut' : 'ref', kept, make);
    return { kind: 'deref', pattern, type, span: pattern.span };
  }

  /** Under a reference that is matched through without a `&`, earlier editions let a pattern choose its binding mode. */
  private refuseIn2024(span: Span): void {
    const { crate, owner } = this.context;
    if (crate.isUser && crate.edition >= 2024 && span.file === owner.span.file)
      this.context.error(span, messages.explicitUnderImplicitBorrow(), {
        help: messages.explicitUnderImplicitBorrowHelp(),
      });
  }

  private referencesIn(unresolved: Type): number {
    const type = this.context.settle(unresolved);
    return type.kind === 'ref' ? 1 + this.referencesIn(type.args[0]) : 0;
  }

  private namesConstant({ name, byReference, mutable, subpattern }: Syntax<'binding'>): boolean {
    if (byReference || mutable || subpattern) return false;
    const def = lookUpFirst(name, false, 'value', this.context.scope);
    return def?.kind === 'const' || (def?.kind === 'variant' && def.shape === 'unit');
  }

  private binding(syntax: Syntax<'binding'>, type: Type, defaultMode: Mode): Pattern {
    const { context } = this;
    const { name, byReference, mutable, span } = syntax;
    if ((byReference || mutable) && defaultMode !== 'value') this.refuseIn2024(span);
    const shadowed = context.crate.isUser && lookUpFirst(name, false, 'value', context.scope);
    if (shadowed && isUnshadowable(shadowed))
      context.error(
        name.span,
        messages.bindingShadowsItem({ name: name.name }, shadowed.kind === 'param' ? 'E0158' : undefined),
      );
    const mode = byReference ? (mutable ? 'refMut' : 'ref') : mutable ? 'value' : defaultMode;
    if (byReference && mutable && this.scrutinee) makeMutable(context, this.scrutinee);
    const localType = mode === 'value' ? type : refType(type, mode === 'refMut');
    const shared = this.shared.find((other) => sameName(other.name, name))?.local;
    if (shared) context.demand(shared.type, localType, span);
    if (this.bound.some((other) => sameName(other.name, name)))
      context.error(span, messages.boundTwice({ name: name.name }));
    const local = shared ?? {
      name: name.name,
      type: localType,
      mutable: mutable && !byReference,
      span: name.span,
    };
    this.bound.push({ name, local });
    context.crate.observer?.found(name, { kind: 'local', local });
    const subpattern = syntax.subpattern && this.check(syntax.subpattern, type, defaultMode);
    return { kind: 'binding', local, mode, subpattern, type, span };
  }

  private alternatives(syntax: Syntax<'or'>, type: Type, mode: Mode): Pattern {
    const { bound, shared } = this;
    let first: Bound[] | null = null;
    const alternatives = syntax.alternatives.map((alternative) => {
      this.bound = [];
      const pattern = this.check(alternative, type, mode);
      const own = this.bound;
      const all = (first ??= own);
      this.shared = [...shared, ...all];
      const unmatched = [...all, ...own].find(
        ({ local }) => ![all, own].every((list) => list.some((each) => each.local === local)),
      );
      if (unmatched)
        this.context.error(alternative.span, messages.notBoundEverywhere({ name: unmatched.name.name }));
      return pattern;
    });
    this.bound = [...bound, ...(first ?? [])];
    this.shared = shared;
    return { kind: 'or', alternatives, type, span: syntax.span };
  }

  private path({ path, span }: Syntax<'path'>, type: Type, mode: Mode): Pattern {
    const { context } = this;
    const value = resolveValue(context, path, 'E0531');
    if (!value) return failedPattern(span);
    const { def, args } = value;
    if (def.kind === 'const') {
      const pattern = checkConstantPattern(context, def, args, span);
      const kept = this.referencesIn(pattern.type);
      return this.peel(type, mode, kept, (inner) =>
        context.demand(inner, pattern.type, span) ? pattern : failedPattern(span),
      );
    }
    if (def.kind !== 'variant' || def.shape !== 'unit') {
      context.error(
        span,
        messages.notAPattern(
          { name: def.name },
          (def.kind === 'fn' && def.parent) || (def.kind === 'variant' && def.shape === 'named')
            ? 'E0533'
            : undefined,
        ),
      );
      return failedPattern(span);
    }
    return this.peel(type, mode, 0, (inner) =>
      context.demand(inner, adtType(def.adt, args), span)
        ? { kind: 'fields', variant: def, fields: [], type: inner, span }
        : failedPattern(span),
    );
  }

  /** The types of a variant's fields, or null if the value cannot be that variant. */
  private fieldTypes(variant: VariantDef, own: Type, type: Type, span: Span): Type[] | null {
    if (!this.context.demand(type, own, span)) return null;
    return declaredFieldTypes(variant).map((field) =>
      this.context.instantiate(field, own.args.map(shallow), span),
    );
  }

  /** Still declares the bindings of a pattern that has failed, so that their uses raise no more errors. */
  private abandon(patterns: ast.Pattern[], span: Span): Pattern {
    for (const pattern of patterns) if (pattern.kind !== 'rest') this.check(pattern, ERROR, 'value');
    return failedPattern(span);
  }

  private positional(
    { elements, span }: Syntax<'tuple' | 'tupleStruct'>,
    variant: VariantDef | null,
    types: readonly Type[],
    type: Type,
    mode: Mode,
  ): Pattern {
    const rest = elements.findIndex(({ kind }) => kind === 'rest');
    const skipped = types.length - elements.length;
    if (rest < 0 ? skipped !== 0 : skipped < -1) {
      this.context.error(
        span,
        messages.patternArity(
          { expected: types.length, found: elements.length },
          variant ? undefined : 'E0308',
        ),
      );
      return this.abandon(elements, span);
    }
    const fields = elements.flatMap((element, position) => {
      const index = rest >= 0 && position > rest ? position + skipped : position;
      return position === rest ? [] : { index, pattern: this.check(element, types[index], mode) };
    });
    return { kind: 'fields', variant, fields, type, span };
  }

  private tuple(syntax: Syntax<'tuple'>, unresolved: Type, mode: Mode): Pattern {
    const { elements, span } = syntax;
    if (elements.some(({ kind }) => kind === 'rest')) this.context.known(unresolved, span);
    if (shallow(unresolved).kind !== 'tuple')
      this.context.demand(unresolved, tupleType(elements.map(() => inferType())), span);
    const type = shallow(unresolved);
    return type.kind === 'tuple'
      ? this.positional(syntax, null, type.args, type, mode)
      : this.abandon(elements, span);
  }

  private tupleStruct(syntax: Syntax<'tupleStruct'>, type: Type, mode: Mode): Pattern {
    const { path, elements, span } = syntax;
    const value = resolveValue(this.context, path, 'E0531');
    const variant = value?.def.kind === 'variant' && value.def.shape === 'tuple' ? value.def : null;
    const code = value?.def.kind === 'fn' && value.def.parent ? 'E0164' : undefined;
    if (value && !variant)
      this.context.error(path.span, messages.notAPattern({ name: value.def.name }, code));
    if (variant?.fields.some((field) => !isVisible(field, this.context.scope.module)))
      this.context.error(path.span, messages.privateFields({ name: variant.name }, 'E0532'));
    const types = value && variant && this.fieldTypes(variant, adtType(variant.adt, value.args), type, span);
    return types ? this.positional(syntax, variant, types, type, mode) : this.abandon(elements, span);
  }

  private struct(syntax: Syntax<'struct'>, type: Type, mode: Mode): Pattern {
    const { context } = this;
    const { span } = syntax;
    const resolved = resolveVariant(context, syntax.path);
    const types = resolved && this.fieldTypes(resolved.variant, resolved.type, type, span);
    if (!resolved || !types)
      return this.abandon(
        syntax.fields.map(({ pattern }) => pattern),
        span,
      );
    const { variant } = resolved;
    const fields = syntax.fields.map(({ name, pattern }, position) => {
      if (syntax.fields.findIndex((other) => other.name.name === name.name) < position)
        context.error(name.span, messages.fieldTwice({ name: name.name }, 'E0025'));
      const index = variant.fields.findIndex(
        (field) => field.name === name.name && isVisible(field, context.scope.module),
      );
      if (index < 0)
        reportMissingField(context, resolved.type, name, {
          variant,
          code: variant.shape === 'tuple' ? 'E0769' : 'E0026',
        });
      return { index, pattern: this.check(pattern, types[index] ?? ERROR, mode) };
    });
    if (fields.some(({ index }) => index < 0)) return failedPattern(span);
    const missing = variant.fields.filter((_, index) => !fields.some((field) => field.index === index));
    if (variant.adt.isUnion) {
      if (fields.length !== 1 || syntax.rest) context.error(span, messages.unionNeedsOneField());
      else if (fields[0].pattern.kind !== 'wild')
        context.requireUnsafe(fields[0].pattern.span, messages.unsafeUnionField());
    } else if (missing.length > 0 && !syntax.rest) {
      context.error(
        span,
        messages.unmentionedFields({ fields: missing.map(({ name }) => `\`${name}\``).join(', ') }),
      );
    }
    return { kind: 'fields', variant, fields, type, span };
  }

  private slice({ elements, span }: Syntax<'slice'>, unresolved: Type, mode: Mode): Pattern {
    const { context } = this;
    const at = elements.findIndex(
      (each) => each.kind === 'rest' || (each.kind === 'binding' && each.subpattern?.kind === 'rest'),
    );
    const count = BigInt(elements.length - Number(at >= 0));
    if (at < 0 && isUnknown(unresolved))
      context.solver.unify(unresolved, arrayType(inferType(), constType(count)));
    const type = context.known(unresolved, span);
    const length = type.kind === 'array' ? shallow(type.args[1]) : null;
    const fits =
      length &&
      (at < 0
        ? context.solver.unify(length, constType(count))
        : length.kind === 'const' && length.value >= count);
    const patterns = elements.map((each, index): ast.Pattern => {
      if (index !== at) return each;
      return each.kind === 'binding' ? { ...each, subpattern: null } : { kind: 'wildcard', span: each.span };
    });
    if (type.kind !== 'slice' && !fits) {
      const code = !length ? 'E0529' : length.kind !== 'const' ? 'E0730' : at < 0 ? 'E0527' : 'E0528';
      if (type.kind !== 'error') context.error(span, messages.slicePattern({ type: printType(type) }, code));
      return this.abandon(patterns, span);
    }
    const restType =
      length?.kind === 'const' && at >= 0 ? arrayType(type.args[0], constType(length.value - count)) : type;
    const checked = patterns.map((each, index) =>
      this.check(each, index === at ? restType : type.args[0], mode),
    );
    if (at < 0) return { kind: 'slice', prefix: checked, rest: null, suffix: [], type, span };
    return {
      kind: 'slice',
      prefix: checked.slice(0, at),
      rest: checked[at],
      suffix: checked.slice(at + 1),
      type,
      span,
    };
  }
}

function asPath(name: ast.Identifier): ast.Pattern {
  const { span } = name;
  return {
    kind: 'path',
    path: { qualifier: null, global: false, segments: [{ ...name, arguments: null }], span },
    span,
  };
}
