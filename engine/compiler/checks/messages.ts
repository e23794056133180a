import { defineMessages } from '../../base/message';
import { DECLARATION_WORDINGS } from './wordings/declarations';
import { IMPL_WORDINGS } from './wordings/impls';
import { VALUE_WORDINGS } from './wordings/values';

export const messages = defineMessages({ ...DECLARATION_WORDINGS, ...IMPL_WORDINGS, ...VALUE_WORDINGS });
