/** A type that is written must make sense: its arguments meet their bounds, and its `dyn`s can exist. */
import type { Span } from '../../base/diagnostic';
import type { AdtDef, GenericDef, TraitDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { implementing, instantiateAll, predicatesOf } from '../types/predicates';
import { HAS_ERROR, HAS_INFER, type Type } from '../types/type';
import { firstUnmet, isRelaxed, reportUnmet, requireSize } from './bounds';
import { dynObstacleOf } from './dyn-compatibility';
import { messages } from './messages';

/** The library's other types are trusted, as their bounds need not be the real ones. */
function hasRealBounds(def: AdtDef): boolean {
  return def.crate.isUser || def === lang.option || def === lang.result;
}

const HOLDERS_OF_SIZED = new Set(['Vec', 'VecDeque', 'LinkedList', 'BinaryHeap', 'BTreeSet', 'MaybeUninit']);

/** Checks `args` against what a type or trait asks of its parameters. */
export function checkArguments(
  def: AdtDef | TraitDef,
  args: readonly Type[],
  owner: GenericDef,
  span: Span,
): void {
  for (const [index, param] of def.generics.params.entries())
    if (!isRelaxed(param, def)) requireSize(args[index], owner, span);
  const unmet = firstUnmet(owner, instantiateAll(predicatesOf(def), args));
  if (unmet?.isSure) reportUnmet(owner, unmet, span);
}

export function checkDynTypes(type: Type, { crate }: GenericDef, span: Span): void {
  const unvisited = [type];
  for (const part of unvisited) {
    const obstacle = part.kind === 'dyn' && dynObstacleOf(part.def);
    if (obstacle)
      return crate.error(span, messages.notDynCompatible({ trait: part.def.name, name: obstacle }));
    unvisited.push(...part.args);
  }
}

/** rustc leaves alone what may name a lifetime of a `for<'a>`, so the insides of function pointers and `dyn`s are skipped. */
function checkBounds(type: Type, owner: GenericDef, span: Span): void {
  if (type.args.length === 0 || type.kind === 'fnPointer' || type.kind === 'dyn' || type.kind === 'opaque')
    return;
  if (type.kind === 'adt' && hasRealBounds(type.def)) checkArguments(type.def, type.args, owner, span);
  if (
    type.kind === 'array' ||
    type.kind === 'slice' ||
    (type.kind === 'adt' && HOLDERS_OF_SIZED.has(type.def.name) && type.def.crate.isLibrary)
  )
    requireSize(type.args[0], owner, span);
  if (type.kind === 'tuple') for (const element of type.args.slice(0, -1)) requireSize(element, owner, span);
  if (type.kind === 'projection') {
    const traitArgs = type.args.slice(0, type.def.generics.parentCount);
    const unmet = firstUnmet(owner, [implementing(type.def.parent, ...traitArgs)]);
    if (unmet?.isSure) reportUnmet(owner, unmet, span);
  }
  for (const arg of type.args) checkBounds(arg, owner, span);
}

export function checkWellFormed(type: Type, owner: GenericDef, span: Span): void {
  if (type.args.length === 0 && type.kind !== 'dyn') return;
  if (type.flags & (HAS_ERROR | HAS_INFER)) return;
  checkDynTypes(type, owner, span);
  checkBounds(type, owner, span);
}
