import { defineMessages } from '../../base/message';
import { FLOW_WORDINGS } from './wordings/flow';
import { ITEM_WORDINGS } from './wordings/items';
import { TASK_WORDINGS } from './wordings/tasks';
import { TYPE_WORDINGS } from './wordings/types';

export const messages = defineMessages({
  ...TYPE_WORDINGS,
  ...ITEM_WORDINGS,
  ...FLOW_WORDINGS,
  ...TASK_WORDINGS,
});
