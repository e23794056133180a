/** The static that `#[global_allocator]` makes the program's heap. */
import { reject, Unlowerable } from '../layout/refuse';
import { hasAttribute, type StaticDef } from '../resolve/definitions';
import { coreTrait } from '../resolve/lang';
import { importsOf } from '../resolve/paths';
import type { CheckedProgram } from '../typed/tree';
import { implementsTrait, substitute } from '../types/instances';
import { printType } from '../types/print';
import { typeOfValue } from '../types/signatures';
import type { TypeOf } from '../types/type';
import type { Code } from './code';
import { messages } from './messages';
import { numberValue, shifted, type Value } from './values';

/** Null where the playground's own heap serves, as it does with `std`. */
export function findAllocator({ crate, statics }: CheckedProgram): StaticDef | null {
  const [def, second] = statics.filter((each) => hasAttribute(each, 'global_allocator'));
  const hasStd = crate.hasStd || crate.linked.has('std');
  if (second) reject(messages.secondAllocator(), second.span);
  if (!def) {
    const request = crate.modules
      .flatMap(importsOf)
      .find(({ syntax }) => syntax.segments[0]?.crate === 'alloc');
    return request && !hasStd ? reject(messages.noAllocator(), request.syntax.span) : null;
  }
  const type = substitute(typeOfValue(def), []);
  if (!implementsTrait(coreTrait('alloc::GlobalAlloc'), [type]))
    reject(messages.notAnAllocator({ type: printType(type) }), def.type.span);
  // The real `std` allocates for itself, so what such an allocator saw here would not be what it sees there.
  if (hasStd) throw new Unlowerable('unsupported', messages.allocatorWithStd(), def.span);
  return def;
}

/** A `&dyn GlobalAlloc` to it. */
export function allocatorValue({ linker, mentions }: Code, dyn: TypeOf<'dyn'>): Value {
  const def = linker.allocator as StaticDef;
  const vtable = linker.vtables.erase(substitute(typeOfValue(def), []), dyn);
  return [
    ...numberValue(linker.constants.addressOfStatic(def, mentions)),
    ...shifted(numberValue(vtable), 4),
  ];
}
