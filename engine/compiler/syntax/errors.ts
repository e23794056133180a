import { Refusal, type Diagnostic, type Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';

export function error(span: Span, message: Message, help?: Message): Diagnostic {
  return { severity: 'error', span, message, ...(help && { help }) };
}

export function unsupported(span: Span, message: Message, help?: Message): Diagnostic {
  return { severity: 'unsupported', span, message, ...(help && { help }) };
}

export function fail(span: Span, message: Message, help?: Message): never {
  throw new Refusal(error(span, message, help));
}

export function refuse(span: Span, message: Message, help?: Message): never {
  throw new Refusal(unsupported(span, message, help));
}

/** Runs `action`. If it throws a refusal, adds that to `diagnostics` and gives null. */
export function attempt<Result>(diagnostics: Diagnostic[], action: () => Result): Result | null {
  try {
    return action();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return null;
  }
}
