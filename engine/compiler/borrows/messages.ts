import { defineMessages } from '../../base/message';
import { ADVICE_WORDINGS } from './wordings/advice';
import { ERROR_WORDINGS } from './wordings/errors';
import { LABEL_WORDINGS } from './wordings/labels';

export const messages = defineMessages({ ...ERROR_WORDINGS, ...LABEL_WORDINGS, ...ADVICE_WORDINGS });
