import type { Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import type { Advice } from '../resolve/crate';
import type { Declared, Scope } from '../resolve/definitions';
import { messages } from './messages';
import { ERROR, type Type } from './type';

export function reportCycle<Answer>(def: Declared, answer: Answer): Answer {
  def.crate.error(def.span, messages.cycle({ name: def.name }));
  return answer;
}

export function typeError(scope: Scope, span: Span, message: Message, advice?: Advice): Type {
  scope.module.crate.error(span, message, advice);
  return ERROR;
}
