import type { StaticView } from '../machine/firmware';
import { printValue } from './print';
import type { ValueReader } from './values';

export function readStatics(reader: ValueReader): StaticView[] {
  return reader.program.staticValues
    .filter(({ isUser }) => isUser)
    .map((value) => ({ name: value.name, value: printValue(reader, value) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
