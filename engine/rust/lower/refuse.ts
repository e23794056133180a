import type { Diagnostic } from '../../text/diagnostic';
import type { Message } from '../../text/message';

/** A refusal from code that does not know where in the user's program it is. The linker adds the place. */
export class Unlowerable extends Error {
  constructor(
    readonly severity: Diagnostic['severity'],
    readonly reason: Message,
  ) {
    super(reason.code);
  }
}

export function unsupported(message: Message): never {
  throw new Unlowerable('unsupported', message);
}

export function reject(message: Message): never {
  throw new Unlowerable('error', message);
}
