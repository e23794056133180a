import { lazy, type ReactNode } from 'react';
import { useSession } from '../../session/context';
import { Lazy } from '../common/Lazy';
import type { Range } from '../timeline/range';

const BookmarkList = lazy(async () => ({ default: (await import('./BookmarkList')).BookmarkList }));
const BookmarkFlags = lazy(async () => ({ default: (await import('./BookmarkFlags')).BookmarkFlags }));

/** The bookmarks as a list behind a button, or as flags on a time axis. Nothing if there are none. */
export function Bookmarks(props: { part: 'list' } | { part: 'flags'; range: Range }): ReactNode {
  const any = useSession(({ scenario }) => Boolean(scenario.bookmarks?.length));
  return (
    any && <Lazy>{props.part === 'list' ? <BookmarkList /> : <BookmarkFlags range={props.range} />}</Lazy>
  );
}
