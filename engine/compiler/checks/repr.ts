/** Which `#[repr]`s go together, and with which types. Their spelling is checked where attributes are read. */
import { reprWordsOf } from '../layout/repr';
import type { AdtDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { componentTypes } from '../types/builtin';
import { declaredFieldTypes } from '../types/signatures';
import { PRIMITIVES, type Type } from '../types/type';
import { messages } from './messages';

const nameOf = (word: string): string => word.split('(')[0];

export function checkRepr(def: AdtDef): void {
  const { crate, span, variants } = def;
  const words = [...new Set(reprWordsOf(def).filter(Boolean))];
  const names = words.map(nameOf);
  const integers = names.filter((name) => PRIMITIVES.has(name));
  const hasData = variants.some(({ shape }) => shape !== 'unit');
  if (hasData && integers.length === 0 && variants.some(({ discriminant }) => discriminant))
    crate.error(span, messages.discriminantNeedsRepr());
  const attribute = def.attributes.find(({ name }) => name === 'repr');
  if (!attribute) return;
  const misplaced = def.kind === 'enum' ? names.find((name) => name === 'packed') : integers.at(0);
  if (misplaced) return crate.error(attribute.span, messages.misplacedRepr({ name: misplaced }));
  if (names.includes('transparent')) {
    if (names.length > 1) return crate.error(attribute.span, messages.conflictingRepr({}, 'E0692'));
    return checkTransparent(def);
  }
  if (variants.length === 0 && (integers.length > 0 || names.includes('C')))
    return crate.error(attribute.span, messages.reprOfEmptyEnum());
  const isCWithInteger = names.includes('C') && integers.length > 0 && !hasData;
  if (
    integers.length > 1 ||
    isCWithInteger ||
    (names.includes('Rust') && (names.includes('C') || integers.length > 0))
  )
    return crate.lint('conflicting_repr_hints', attribute.span, messages.conflictingRepr());
  const packings = new Set(
    words.filter((word) => nameOf(word) === 'packed').map((word) => word.replace('(1)', '')),
  );
  if (packings.size === 0) return;
  if (packings.size > 1) crate.error(span, messages.conflictingRepr({}, 'E0634'));
  else if (names.includes('align')) crate.error(span, messages.conflictingRepr({}, 'E0587'));
  else if (holdsAligned(def)) crate.error(span, messages.packedHoldsAligned());
}

/** As rustc does, it looks through structs alone, and not at generic arguments. */
function holdsAligned(def: AdtDef, seen = new Set([def])): boolean {
  return declaredFieldTypes(def.variants[0]).some((type) => {
    if (type.kind !== 'adt' || type.def.kind === 'enum' || !type.def.crate.isUser || seen.has(type.def))
      return false;
    return reprWordsOf(type.def).map(nameOf).includes('align') || holdsAligned(type.def, seen.add(type.def));
  });
}

const SIZELESS_OR_UNKNOWN = new Set<Type['kind']>([
  'never',
  'error',
  'projection',
  'fnItem',
  'closure',
  'opaque',
]);

/** Whether it is sure to have, or for a parameter may have, a size or an alignment. */
function takesRoom(type: Type): boolean {
  if (type.kind === 'adt' && type.def === lang.phantomData) return false;
  if (type.kind === 'array' && type.args[1].kind === 'const' && type.args[1].value === 0n) return false;
  if (type.kind === 'adt' || type.kind === 'tuple' || type.kind === 'array')
    return componentTypes(type).some(takesRoom);
  return !SIZELESS_OR_UNKNOWN.has(type.kind);
}

function checkTransparent({ crate, span, variants }: AdtDef): void {
  if (variants.length !== 1) crate.error(span, messages.transparentEnum());
  else if (declaredFieldTypes(variants[0]).filter(takesRoom).length > 1)
    crate.error(span, messages.transparentFields());
}
