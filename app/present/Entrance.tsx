// All of presenter mode and the bookmarks that the first screen loads.
import { Presentation } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { create } from 'zustand';
import { defineText, useText } from '../i18n/text';
import { useSession } from '../state/context';
import type { Range } from '../timeline/range';
import { Lazy } from '../ui/Lazy';
import { useKeys } from '../ui/use-keys';

const Presenter = lazy(async () => ({ default: (await import('./Presenter')).Presenter }));
const BookmarkList = lazy(async () => ({ default: (await import('./BookmarkList')).BookmarkList }));
const BookmarkFlags = lazy(async () => ({ default: (await import('./BookmarkFlags')).BookmarkFlags }));

const text = defineText('present-entrance', { present: { en: 'Present', zh: '演示' } });

/** It belongs to the tab, not to a session, so it lasts from one page of a lesson to the next. */
const useShow = create<'unused' | 'on' | 'off'>(() => 'unused');
const start = (): void => useShow.setState('on');

export function PresentButton(): ReactNode {
  const t = useText(text);
  // A clicker's one button sends Esc and F5 by turns. For anyone who has not been presenting, F5 still reloads.
  useKeys(useShow() === 'off' ? { F5: start, 'Shift+F5': start } : {});
  return (
    <button className="button" onClick={start}>
      <Presentation />
      {t('present')}
    </button>
  );
}

/** Presents the session in context, while presenter mode is on. A lesson picks its own panels and answers. */
export function Presenting({ lesson = false }: { lesson?: boolean }): ReactNode {
  const on = useShow() === 'on';
  return (
    on && (
      <Lazy>
        <Presenter lesson={lesson} onLeave={() => useShow.setState('off')} />
      </Lazy>
    )
  );
}

/** The bookmarks as a list behind a button, or as flags on a time axis. Nothing if there are none. */
export function Bookmarks(props: { part: 'list' } | { part: 'flags'; range: Range }): ReactNode {
  const any = useSession(({ scenario }) => Boolean(scenario.bookmarks?.length));
  return (
    any && <Lazy>{props.part === 'list' ? <BookmarkList /> : <BookmarkFlags range={props.range} />}</Lazy>
  );
}
