/** Paths that name values: locals, functions, constants, statics, variants and associated items. */
import type { Span } from '../../base/diagnostic';
import { constructorOf, membersOf } from '../resolve/declare';
import {
  isVisible,
  type ConstDef,
  type Def,
  type FnDef,
  type StaticDef,
  type TraitDef,
  type VariantDef,
} from '../resolve/definitions';
import { lookUpFirst } from '../resolve/names';
import { resolvePath } from '../resolve/paths';
import type * as ast from '../syntax/ast';
import type { Expr } from '../typed/tree';
import {
  lowerArguments,
  lowerTraitRef,
  lowerType,
  lowerTypePath,
  selfTypeOf,
  typeOfDef,
} from '../types/lower';
import { typeOfValue } from '../types/signatures';
import { shallow } from '../types/table';
import { adtType, inferType, paramType, type Type } from '../types/type';
import { withPath } from './annotations';
import { constructExpr, errorExpr, functionExpr, localExpr } from './build';
import type { Context } from './context';
import { findLocal, localNames } from './locals';
import { findAssociated } from './members';
import { messages } from './messages';
import { reportMissingInTrait } from './missing';
import type { RustcCode } from '../../base/message';

/** What a path names, with all its generic arguments. Null once an error has been reported. */
export type Value = { def: FnDef | ConstDef | StaticDef | VariantDef; args: readonly Type[] } | null;

export function checkPath(context: Context, path: ast.Path): Expr {
  const { span, segments } = path;
  if (segments.length === 1 && !path.qualifier && !path.global) {
    const local = findLocal(context, segments[0]);
    if (local) {
      context.crate.observer?.found(segments[0], { kind: 'local', local });
      return localExpr(local, span);
    }
    context.crate.observer?.missed(segments[0], { kind: 'locals', context });
    const def = lookUpFirst(segments[0], false, 'value', context.scope);
    if (def?.kind === 'param' && def.syntax?.kind === 'const') {
      return { kind: 'constParam', param: paramType(def), type: context.lower(def.syntax.type), span };
    }
    const asType = def ? null : lookUpFirst(segments[0], false, 'type', context.scope);
    if (asType?.kind === 'struct' || asType?.kind === 'enum')
      return context.error(span, messages.notAValue({ name: asType.name }));
  }
  const value = resolveValue(context, path);
  return value ? withPath(context, valueExpr(context, value, span), path) : errorExpr(span);
}

function valueExpr(context: Context, { def, args }: NonNullable<Value>, span: Span): Expr {
  switch (def.kind) {
    case 'fn':
      context.require(def, args, span);
      return functionExpr(def, args, span);
    case 'const':
      context.require(def, args, span);
      return { kind: 'const', def, args, type: context.instantiate(typeOfValue(def), args, span), span };
    case 'static':
      if (def.mutable) context.requireUnsafe(span, messages.unsafeStatic());
      return { kind: 'static', def, type: context.normalize(typeOfValue(def), span), span };
    case 'variant':
      if (def.shape === 'named') return context.error(span, messages.notAValue({ name: def.name }, 'E0533'));
      if (!def.fields.every((field) => isVisible(field, context.scope.module))) {
        return context.error(span, messages.privateFields({ name: def.name }));
      }
      context.require(def.adt, args, span);
      return def.shape === 'tuple'
        ? functionExpr(constructorOf(def), args, span)
        : constructExpr(def, [], adtType(def.adt, args), span);
  }
}

export function genericArguments(
  context: Context,
  def: Parameters<typeof lowerArguments>[0],
  segment: ast.PathSegment,
  known: readonly Type[],
): Type[] {
  if (def.generics.params.length === known.length && !segment.arguments) return [...known];
  return lowerArguments(def, segment, known, context.scope, true).map((arg) =>
    context.normalize(arg, segment.span),
  );
}

export function resolveValue(context: Context, path: ast.Path, code?: RustcCode): Value {
  const { qualifier, segments } = path;
  const last = segments[segments.length - 1];
  if (qualifier?.trait && segments.length === 1) {
    const traitRef = lowerTraitRef(qualifier.trait, lowerType(qualifier.type, context.scope), context.scope);
    const args = traitRef?.args.map((arg) => context.normalize(arg, path.span)) ?? [];
    return traitRef && traitMember(context, traitRef.trait, args, last);
  }
  if (!qualifier) {
    const { def, segment, rest } = resolvePath(path, 'value', context.scope, {
      locals: () => localNames(context),
      code,
    });
    if (rest.length === 0 || def.kind === 'error') return itemValue(context, def, segment);
    if (def.kind === 'trait' && rest.length === 1) {
      return traitMember(context, def, genericArguments(context, def, segment, [inferType()]), last);
    }
  }
  const owner = lowerTypePath({ ...path, segments: segments.slice(0, -1) }, context.scope, true);
  return associatedValue(context, context.normalize(owner, path.span), last);
}

function itemValue(context: Context, def: Def, segment: ast.PathSegment): Value {
  switch (def.kind) {
    case 'fn':
    case 'const':
    case 'static':
      return { def, args: genericArguments(context, def, segment, []) };
    case 'variant':
      return { def, args: genericArguments(context, def.adt, segment, []) };
    case 'error':
      return null;
    default: {
      const self = def.kind === 'self' ? selfTypeOf(def.owner) : null;
      if (self?.kind === 'adt' && self.def.kind === 'struct')
        return { def: self.def.variants[0], args: self.args };
      context.error(segment.span, messages.notAValue({ name: segment.name }));
      return null;
    }
  }
}

function traitMember(
  context: Context,
  trait: TraitDef,
  args: readonly Type[],
  segment: ast.PathSegment,
): Value {
  const def = membersOf(trait).values.get(segment.name);
  if (!def) {
    reportMissingInTrait(context.crate, trait, segment);
    return null;
  }
  context.crate.observer?.found(segment, def);
  return { def, args: genericArguments(context, def, segment, args) };
}

function associatedValue(context: Context, owner: Type, segment: ast.PathSegment): Value {
  const type = context.settle(owner);
  if (type.kind === 'error') return null;
  const variant =
    type.kind === 'adt' &&
    type.def.kind === 'enum' &&
    type.def.variants.find(({ name }) => name === segment.name);
  if (variant) {
    context.crate.observer?.found(segment, variant);
    if (segment.arguments)
      context.solver.unifyAll(type.args, genericArguments(context, variant.adt, segment, []));
    return { def: variant, args: type.args };
  }
  const found = findAssociated(context, type, segment);
  return found && { def: found.def, args: genericArguments(context, found.def, segment, found.parentArgs) };
}

/** The struct or variant that stands before `{ .. }`, in an expression or a pattern. */
export function resolveVariant(context: Context, path: ast.Path): { variant: VariantDef; type: Type } | null {
  const resolved = path.qualifier ? null : resolvePath(path, 'type', context.scope, { code: 'E0422' });
  const last = path.segments[path.segments.length - 1];
  let value: Value;
  if (resolved?.def.kind === 'error') return null;
  if (resolved?.rest.length === 0 && resolved.def.kind === 'variant') {
    value = itemValue(context, resolved.def, last);
  } else if (
    resolved?.rest.length === 1 &&
    namesVariant(context, resolved.def, resolved.segment, last.name)
  ) {
    value = resolveValue(context, path);
  } else {
    const type = shallow(context.normalize(lowerTypePath(path, context.scope, true), path.span));
    if (type.kind === 'adt' && type.def.kind === 'struct') return { variant: type.def.variants[0], type };
    value = null;
    if (type.kind !== 'error')
      context.error(
        path.span,
        messages.notAStruct({ name: last.name }, resolved?.def.kind === 'alias' ? 'E0071' : undefined),
      );
  }
  if (value && value.def.kind !== 'variant')
    context.error(path.span, messages.notAStruct({ name: last.name }));
  return value?.def.kind === 'variant'
    ? { variant: value.def, type: adtType(value.def.adt, value.args) }
    : null;
}

/** `Self::Name` may also be an associated type. */
function namesVariant(context: Context, def: Def, segment: ast.PathSegment, name: string): boolean {
  const type = typeOfDef(def, segment, context.scope, true);
  return (
    type.kind === 'adt' && (def.kind !== 'self' || type.def.variants.some((variant) => variant.name === name))
  );
}
