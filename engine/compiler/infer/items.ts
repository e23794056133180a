/** Works out all the types of one definition, whether or not anything uses it. */
import { membersOf } from '../resolve/declare';
import { fnSyntax, type AssocTypeDef, type GenericDef } from '../resolve/definitions';
import { discriminantsOf } from '../types/discriminants';
import { aliasedType, selfTypeOf, traitRefOf } from '../types/lower';
import { assocTypeBounds, predicatesOf } from '../types/predicates';
import { declaredFieldTypes, declaredResultOf, signatureOf, typeOfValue } from '../types/signatures';
import { traitFamily } from '../types/traits';
import { checkedBodyOf } from './body';
import { messages } from './messages';
import { checkRecursion } from './recursion';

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
      selfTypeOf(def);
      traitRefOf(def);
      membersOf(def);
      break;
    default:
      def.variants.forEach(declaredFieldTypes);
      discriminantsOf(def);
  }
}
