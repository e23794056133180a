import { scopeOf, type AdtDef, type VariantDef } from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { reportCycle } from './errors';
import { messages } from './messages';
import { intRange, ISIZE, PRIMITIVES, type Type } from './type';

function discriminantType(adt: AdtDef): Type {
  const tokens = adt.attributes.flatMap(
    (attribute) => (attribute.name === 'repr' && attribute.arguments) || [],
  );
  return (
    tokens.map((token) => token.kind === 'identifier' && PRIMITIVES.get(token.name)).find((type) => !!type) ??
    ISIZE
  );
}

export const discriminantsOf = memoize(
  (adt: AdtDef): bigint[] => {
    const type = discriminantType(adt);
    let previous = -1n;
    return adt.variants.map(({ discriminant, span }) => {
      const written = discriminant && adt.crate.providers.evaluateAnonymous(discriminant, type, scopeOf(adt));
      if (!discriminant && type.kind === 'int' && previous === intRange(type).max)
        adt.crate.error(span, messages.discriminantOverflow());
      return (previous = written ?? previous + 1n);
    });
  },
  (adt) =>
    reportCycle(
      adt,
      adt.variants.map(({ index }) => BigInt(index)),
    ),
);

export function discriminantOf(variant: VariantDef): bigint {
  return discriminantsOf(variant.adt)[variant.index];
}
