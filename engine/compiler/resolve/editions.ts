/** The names whose meaning depends on the edition. */
import type { Edition } from '../../base/edition';
import type { Crate } from './crate';
import { coreCrate } from './crate';
import type { MacroDef } from './definitions';

const IN_PRELUDE_SINCE = new Map<string, Edition>([
  ['TryFrom', 2021],
  ['TryInto', 2021],
  ['FromIterator', 2021],
  ['Future', 2024],
  ['IntoFuture', 2024],
]);

const PANICKING_MACROS = new Set(['panic', 'unreachable', 'assert', 'debug_assert']);

export function isInPreludeOf({ edition }: Crate, name: string): boolean {
  return edition >= (IN_PRELUDE_SINCE.get(name) ?? edition);
}

/** The name in `core` of the macro that stands in for `def` in a crate, if one does. */
export function macroInEdition({ edition }: Crate, def: MacroDef): string | null {
  return edition < 2021 && def.crate === coreCrate() && PANICKING_MACROS.has(def.name)
    ? `__${def.name}_2018`
    : null;
}
