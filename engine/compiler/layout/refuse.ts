import type { Diagnostic, Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import type { Type } from '../types/type';

/** A refusal from code that may not know where in the user's program it is. The linker then adds the place. */
export class Unlowerable extends Error {
  constructor(
    readonly severity: Diagnostic['severity'],
    readonly reason: Message,
    readonly span: Span | null = null,
  ) {
    super(reason.code);
  }
}

/** A constant within a type has come upon a generic parameter, or upon a type that is in error. */
export class NotConcrete extends Error {
  constructor(readonly type: Type) {
    super('the type is not concrete');
  }
}

export function unsupported(message: Message): never {
  throw new Unlowerable('unsupported', message);
}

export function reject(message: Message, span: Span | null = null): never {
  throw new Unlowerable('error', message, span);
}
