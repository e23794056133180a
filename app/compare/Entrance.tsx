// All of Compare that the first screen loads.
import { Rows2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { go } from '../course/route';
import { defineText, useText } from '../i18n/text';
import { COMPARE } from './route';

export const Compare = lazy(async () => ({ default: (await import('./Compare')).Compare }));

const text = defineText('compare-entrance', { compare: { en: 'Compare', zh: '对比' } });

export function CompareButton(): ReactNode {
  const t = useText(text);
  return (
    <button className="button" onClick={() => go(COMPARE)}>
      <Rows2 />
      {t('compare')}
    </button>
  );
}
