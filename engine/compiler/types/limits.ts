import { Refusal, USER_FILE, type Span } from '../../base/diagnostic';
import { messages } from './messages';

/** Stands in where no place in the text is at hand. */
export const START_OF_FILE: Span = { file: USER_FILE, start: 0, end: 0 };

/** Ends work that would take too long, or never end. */
export function tooComplex(span = START_OF_FILE): Refusal {
  return new Refusal({
    severity: 'unsupported',
    span,
    message: messages.tooComplex(),
    help: messages.tooComplexHelp(),
  });
}
