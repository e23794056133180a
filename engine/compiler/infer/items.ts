/** Checks one definition in full, whether or not anything uses it. */
import { membersOf } from '../resolve/declare';
import {
  fnSyntax,
  type AdtDef,
  type AssocTypeDef,
  type GenericDef,
  type StaticDef,
} from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { componentTypes } from '../types/builtin';
import { discriminantsOf } from '../types/discriminants';
import { aliasedType, selfTypeOf } from '../types/lower';
import { assocTypeBounds, implementing, predicatesOf } from '../types/predicates';
import { printType } from '../types/print';
import { declaredResultOf, signatureOf, typeOfValue } from '../types/signatures';
import { traitFamily } from '../types/traits';
import type { Type } from '../types/type';
import { checkedBodyOf } from './body';
import { checkImpl, holdsIn } from './impls';
import { messages } from './messages';
import { checkRecursion } from './recursion';
import { checkUnion } from './unions';

export function checkDefinition(def: GenericDef): void {
  predicatesOf(def);
  const needsBody = def.parent?.kind !== 'trait';
  switch (def.kind) {
    case 'fn':
      signatureOf(def);
      declaredResultOf(def);
      if (fnSyntax(def)?.body || (needsBody && !def.builtin)) checkedBodyOf(def);
      if (def.crate.isUser) checkRecursion(def);
      break;
    case 'const':
    case 'static':
      typeOfValue(def);
      if (def.value) checkedBodyOf(def);
      else if (needsBody) def.crate.error(def.span, messages.missingBody({ name: def.name }));
      if (def.kind === 'static' && !def.mutable) checkSync(def);
      break;
    case 'alias':
      aliasedType(def);
      if (def.parent?.kind === 'trait') assocTypeBounds(def as AssocTypeDef);
      else if (!def.syntax.type) def.crate.error(def.span, messages.missingBody({ name: def.name }));
      break;
    case 'trait':
      traitFamily(def);
      membersOf(def);
      break;
    case 'impl':
      checkImpl(def);
      break;
    default:
      checkAdt(def);
  }
}

function checkSync(def: StaticDef): void {
  const type = typeOfValue(def);
  if (holdsIn(def, implementing(lang.sync, type))) return;
  def.crate.error(def.type.span, messages.notSync({ type: printType(type) }), {
    help: messages.notSyncHelp(),
  });
}

/** A type that grows without end is reported at its own definition. */
const MOST_COMPONENTS = 1000;

function checkAdt(def: AdtDef): void {
  const seen = new Set<Type>();
  function holdsItself(type: Type): boolean {
    if (type.kind === 'adt' && type.def === def) return true;
    if (seen.has(type) || seen.size > MOST_COMPONENTS) return false;
    seen.add(type);
    return componentTypes(type).some(holdsItself);
  }
  if (componentTypes(selfTypeOf(def)).some(holdsItself)) {
    def.crate.error(def.span, messages.infiniteSize({ name: def.name }), {
      help: messages.infiniteSizeHelp(),
    });
  }
  if (def.isUnion) checkUnion(def);
  const discriminants = discriminantsOf(def);
  const repeated = def.variants.find(({ index }) => discriminants.indexOf(discriminants[index]) < index);
  if (repeated)
    def.crate.error(
      repeated.span,
      messages.repeatedDiscriminant({ value: `${discriminants[repeated.index]}` }),
    );
}
