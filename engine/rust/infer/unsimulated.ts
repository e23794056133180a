/**
 * A library struct marked `#[any_fields]` stands for settings that differ between the chips of a family and that
 * change nothing in a run, such as an STM32's clock tree. It is empty, and takes any field with any value. Those
 * values are neither checked nor evaluated, since their names differ between chips too.
 */
import { hasAttribute, type VariantDef } from '../resolve/definitions';
import { shallow } from '../types/table';
import type { Type } from '../types/type';

/** The struct's one variant, or null for any other type. */
export function unsimulatedSettings(unresolved: Type): VariantDef | null {
  const type = shallow(unresolved);
  return type.kind === 'adt' && hasAttribute(type.def, 'any_fields') ? type.def.variants[0] : null;
}
