/** The rules for a list of generic parameters. */
import {
  scopeOf,
  type AdtDef,
  type AliasDef,
  type GenericDef,
  type GenericParam,
  type ImplDef,
} from '../resolve/definitions';
import { identityArgs } from '../types/generics';
import { aliasedType, lowerBounds, lowerType, selfTypeOf, traitRefOf } from '../types/lower';
import { predicatesOf } from '../types/predicates';
import { printType } from '../types/print';
import { declaredFieldTypes } from '../types/signatures';
import { resolveTrait, writtenBounds } from '../types/traits';
import { HAS_ERROR, HAS_PARAM, paramType, type Type } from '../types/type';
import { determines, firstUnmet, hasErrors, reportUnmet, someType, withBounds } from './bounds';
import { messages } from './messages';
import type * as ast from '../syntax/ast';
import { lang } from '../resolve/lang';

type Named = GenericParam & { syntax: { kind: 'type' | 'const' } };

function ownParameters({ generics }: GenericDef): Named[] {
  return generics.params
    .slice(generics.parentCount)
    .filter((param): param is Named => param.syntax?.kind === 'type' || param.syntax?.kind === 'const');
}

export function checkGenerics(def: GenericDef): void {
  const { crate, generics } = def;
  checkConstantBounds(def);
  if (def.kind === 'trait') {
    const relaxed = def.syntax.supertraits.find(({ maybe }) => maybe);
    if (relaxed) crate.error(relaxed.path.span, messages.misplacedRelaxation());
  }
  let followsDefault = false;
  for (const param of ownParameters(def)) {
    const { name, syntax } = param;
    const { span } = syntax.name;
    if (generics.params.find((other) => other.name === name) !== param)
      crate.error(span, messages.parameterTwice({ name }));
    const relaxed = writtenBounds(param, def).filter(({ maybe }) => maybe);
    if (relaxed.length > 1) crate.error(span, messages.relaxedTwice());
    if (relaxed.some(({ path }) => (resolveTrait(path, scopeOf(def)) ?? lang.sized) !== lang.sized))
      crate.error(span, messages.misplacedRelaxation());
    if (syntax.default) checkDefault(def, param);
    else if (followsDefault) crate.error(span, messages.defaultNotLast());
    followsDefault ||= syntax.default !== null;
    if (syntax.kind !== 'const') continue;
    const type = lowerType(syntax.type, scopeOf(def));
    if (type.flags & HAS_PARAM) crate.error(syntax.type.span, messages.genericConstType());
    else if (!['int', 'bool', 'char', 'error', 'projection'].includes(type.kind))
      crate.error(syntax.type.span, messages.constParameterType({ type: printType(type) }));
  }
}

/** A `where` clause that names no parameter must simply be true. */
function checkConstantBounds(def: GenericDef): void {
  for (const { type, bounds, binder } of def.kind === 'alias' ? [] : def.generics.predicates) {
    // Anything more than plain names may hold a lifetime, which is a parameter too.
    const isPlain = ({ segments, qualifier }: ast.Path): boolean =>
      !qualifier && segments.every((segment) => !segment.arguments && segment.name !== 'Self');
    if (type.kind !== 'path' || binder.length > 0 || !isPlain(type.path)) continue;
    if (!bounds.every((bound) => bound.binder.length === 0 && isPlain(bound.path))) continue;
    const self = lowerType(type, scopeOf(def));
    if (self.flags !== 0) continue;
    const predicates = lowerBounds(bounds, self, scopeOf(def));
    const unmet = firstUnmet(withBounds(def, []), predicates);
    if (unmet?.isSure) reportUnmet(def, unmet, type.span);
  }
}

function checkDefault(def: GenericDef, { syntax, index }: Named): void {
  const { crate } = def;
  if (def.kind === 'fn' || def.kind === 'impl')
    return crate.lint('invalid_type_param_default', syntax.name.span, messages.misplacedDefault());
  if (syntax.kind !== 'type' || !syntax.default) return;
  const type = lowerType(syntax.default, scopeOf(def));
  if (!someType(type, (part) => part.kind === 'param' && part.def.index >= index)) return;
  const isSelf = someType(type, (part) => part.kind === 'adt' && part.def === def);
  crate.error(syntax.default.span, messages.forwardDefault({}, isSelf ? 'E0735' : 'E0128'));
}

/** The types that bounds such as `I: Iterator<Item = T>` settle. */
function settledByBounds(def: GenericDef): Type[] {
  return predicatesOf(def).flatMap((predicate) => (predicate.kind === 'equals' ? predicate.type : []));
}

export function checkParametersUsed(def: AdtDef | AliasDef): void {
  const own = ownParameters(def).filter(({ syntax }) => syntax.kind === 'type');
  if (own.length === 0 || def.crate.mayLackTraits) return;
  const held = def.kind === 'alias' ? [aliasedType(def)] : def.variants.flatMap(declaredFieldTypes);
  const uses = [...held, ...settledByBounds(def)];
  if (hasErrors(uses)) return;
  for (const param of own) {
    if (uses.some((type) => someType(type, (part) => part === paramType(param)))) continue;
    const message = messages.unusedParameter({ name: param.name }, def.kind === 'alias' ? 'E0091' : 'E0392');
    def.crate.error(
      param.syntax.name.span,
      message,
      def.kind === 'alias' ? {} : { help: messages.unusedParameterHelp() },
    );
  }
}

/** Each parameter must follow from the impl's header, or it could never be inferred. */
export function checkParametersConstrained(impl: ImplDef): void {
  const header = traitRefOf(impl)?.args ?? [selfTypeOf(impl)];
  if (impl.crate.mayLackTraits || header.some((type) => type.flags & HAS_ERROR)) return;
  const known = [...header, ...settledByBounds(impl)];
  const loose = identityArgs(impl).find((param) => !known.some((type) => determines(type, param)));
  if (loose) impl.crate.error(impl.span, messages.unconstrainedParameter({ name: printType(loose) }));
}
