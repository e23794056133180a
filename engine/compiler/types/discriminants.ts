import { scopeOf, type AdtDef, type VariantDef } from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { reportCycle } from './errors';
import { messages } from './messages';
import { intRange, ISIZE, PRIMITIVES, type Type } from './type';

export function discriminantType(adt: AdtDef): Type {
  const tokens = adt.attributes.flatMap(
    (attribute) => (attribute.name === 'repr' && attribute.arguments) || [],
  );
  return (
    tokens.map((token) => token.kind === 'identifier' && PRIMITIVES.get(token.name)).find((type) => !!type) ??
    ISIZE
  );
}

const writtenDiscriminantOf = memoize(
  ({ adt, discriminant }: VariantDef): bigint | null =>
    discriminant && adt.crate.providers.evaluateAnonymous(discriminant, discriminantType(adt), scopeOf(adt)),
  ({ adt }) => reportCycle(adt, null),
);

export const discriminantsOf = memoize(
  (adt: AdtDef): bigint[] => {
    const type = discriminantType(adt);
    let previous = -1n;
    return adt.variants.map((variant) => {
      if (!variant.discriminant && type.kind === 'int' && previous === intRange(type).max)
        adt.crate.error(variant.span, messages.discriminantOverflow());
      return (previous = writtenDiscriminantOf(variant) ?? previous + 1n);
    });
  },
  (adt) =>
    reportCycle(
      adt,
      adt.variants.map(({ index }) => BigInt(index)),
    ),
);

/** It needs no other variant's than that of the last one before it that is written. */
export function discriminantOf({ adt, index }: VariantDef): bigint {
  const start = adt.variants.findLast((variant) => variant.index <= index && variant.discriminant);
  return start ? (writtenDiscriminantOf(start) ?? 0n) + BigInt(index - start.index) : BigInt(index);
}
