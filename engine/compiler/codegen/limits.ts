import { unsupported } from '../layout/refuse';
import { printType } from '../types/print';
import type { Type } from '../types/type';
import { STATICS_LIMIT } from '../vm/memory';
import { messages } from './messages';

/** For a value that the program makes. A type that is only measured or pointed at may be larger. */
export function checkFits(type: Type, size: number): void {
  if (size > STATICS_LIMIT)
    unsupported(messages.typeTooLarge({ type: printType(type), limit: STATICS_LIMIT }));
}
