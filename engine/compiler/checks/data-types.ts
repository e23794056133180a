/** The rules for a struct, enum or union. */
import type { AdtDef } from '../resolve/definitions';
import { componentTypes } from '../types/builtin';
import { discriminantsOf } from '../types/discriminants';
import { selfTypeOf } from '../types/lower';
import { declaredFieldTypes } from '../types/signatures';
import { defOf, type Type } from '../types/type';
import { firstUnmet, requireSize } from './bounds';
import { checkParametersUsed } from './generics';
import { messages } from './messages';
import { checkRepr } from './repr';
import { checkWellFormed } from './well-formed';
import { lang } from '../resolve/lang';
import { implementing } from '../types/predicates';

/** A type that grows without end is reported at its own definition. */
const MOST_COMPONENTS = 1000;

function hasInfiniteSize(def: AdtDef): boolean {
  const seen = new Set<Type>();
  function holdsItself(type: Type): boolean {
    if (type.kind === 'adt' && type.def === def) return true;
    if (seen.has(type) || seen.size > MOST_COMPONENTS) return false;
    seen.add(type);
    return componentTypes(type).some(holdsItself);
  }
  return componentTypes(selfTypeOf(def)).some(holdsItself);
}

export function checkDataType(def: AdtDef): void {
  const { crate, name, span } = def;
  if (hasInfiniteSize(def))
    return crate.error(span, messages.infiniteSize({ name }), { help: messages.infiniteSizeHelp() });
  checkVariants(def);
  checkFields(def);
  if (def.isUnion) checkUnion(def);
  checkParametersUsed(def);
  checkRepr(def);
}

function checkVariants(def: AdtDef): void {
  const discriminants = discriminantsOf(def);
  const [names, values] = [new Set<string>(), new Set<bigint>()];
  for (const { name, span, index } of def.variants) {
    const value = discriminants[index];
    if (names.has(name)) def.crate.error(span, messages.variantTwice({ name }));
    if (values.has(value)) {
      const labels = [{ span, message: messages.repeatedHere() }];
      def.crate.error(def.span, messages.repeatedDiscriminant({ value: `${value}` }), { labels });
    }
    names.add(name);
    values.add(value);
  }
}

function checkFields(def: AdtDef): void {
  for (const variant of def.variants) {
    const types = declaredFieldTypes(variant);
    const names = new Set<string>();
    for (const [index, { name, syntax }] of variant.fields.entries()) {
      if (names.has(name)) def.crate.error(syntax.name.span, messages.fieldDeclaredTwice({ name }));
      names.add(name);
      if (def.kind === 'enum' && syntax.visibility !== 'private')
        def.crate.error(syntax.span, messages.needlessVisibility());
      checkWellFormed(types[index], def, syntax.type.span);
      const isTail = def.kind === 'struct' && !def.isUnion && index === types.length - 1;
      if (!isTail) requireSize(types[index], def, syntax.type.span);
    }
  }
}

/** No field of a union may need a drop. */
function checkUnion(def: AdtDef): void {
  function neverDrops(type: Type): boolean {
    if (type.kind === 'tuple' || type.kind === 'array') return componentTypes(type).every(neverDrops);
    return (
      type.kind === 'ref' ||
      defOf(type) === lang.manuallyDrop ||
      !firstUnmet(def, [implementing(lang.copy, type)])
    );
  }
  const [variant] = def.variants;
  if (variant.fields.length === 0) def.crate.error(def.span, messages.emptyUnion());
  declaredFieldTypes(variant).forEach((type, index) => {
    if (!neverDrops(type)) def.crate.error(variant.fields[index].syntax.span, messages.unionFieldDrops());
  });
}
