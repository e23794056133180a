import './course.css';
import type { ReactNode } from 'react';
import { MAX_SEED } from '#engine/course';
import type { LinkedFile } from '../../kit/link';
import { asidesIn } from '../../features/course/aside';
import { entry, useProgress } from '../../features/course/progress/store';
import { entryKeyOf, isDraft, takeDown } from '../../features/course/shelf';
import { AsideView } from './AsideView';
import { LessonEditor } from './LessonEditor';
import { Drill } from './Drill';
import { LessonView } from './LessonView';
import { Menu } from './Menu';
import { OpenedLink } from './OpenedLink';
import { Mistaken, Refused } from './Refused';
import { text } from '../../features/course/text';

export function Course({ route }: { route: string | LinkedFile }): ReactNode {
  if (typeof route !== 'string') return <OpenedLink key={route.text} linked={route} />;
  const [, key, rest] = route.split('/');
  const number = /^\d+$/.test(rest) ? Number(rest) : 1;
  if (!key) return <Menu />;
  if (key === 'drill') return <Drill key={route} seed={Math.min(number, MAX_SEED)} />;
  const aside = key === 'aside' && asidesIn(useProgress.getState().entries).find(({ name }) => name === rest);
  if (aside) return <AsideView key={route} aside={aside} />;
  if (rest === 'edit' && isDraft(key) && entry(entryKeyOf(key)) !== undefined)
    return <LessonEditor key={key} draft={key} />;

  const reading = takeDown(key);
  if (!reading) return <Refused problem={text.phrase('noSuchLesson')} />;
  const { lesson, mistakes } = reading;
  if (!lesson)
    return (
      <Mistaken mistakes={mistakes} file={entry(entryKeyOf(key))!} draft={isDraft(key) ? key : undefined} />
    );
  const page = Math.max(0, Math.min(number, lesson.pages.length) - 1);
  return <LessonView shelved={{ key, lesson }} page={page} />;
}
