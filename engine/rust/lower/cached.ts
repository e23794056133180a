/** Answers about concrete types that lowering asks for again and again. Those about the library outlive a compile. */
import { dropImpl, resolveInstance, substitute } from '../queries';
import { memoize } from '../resolve/memoize';
import type { Type, TypeOf } from '../types/type';

export const instanceOf = memoize(({ def, args }: TypeOf<'fnItem'>) => resolveInstance(def, args));

export const dropImplOf = memoize((type: Parameters<typeof dropImpl>[0]) => dropImpl(type));

/** Arguments come from interned types and from the answers above, so the same list is mostly the same object. */
export const substituterFor = memoize((args: readonly Type[]) =>
  memoize((type: Type) => substitute(type, args)),
);
