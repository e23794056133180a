import { defineText } from '../../kit/text/text';

export const text = defineText('workbench', {
  resize: { en: 'Resize the panels', zh: '调整面板大小' },
});
