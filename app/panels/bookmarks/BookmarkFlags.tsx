import './bookmarks.css';
import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../kit/text/text';
import { useSession } from '../../session/context';
import type { Range } from '../timeline/range';
import { useBookmarks } from './bookmarks';
import { text } from './text';

/** The bookmarks on the time axis. A name could give an answer away, so it shows only under the pointer. */
export function BookmarkFlags({ range: { from, span } }: { range: Range }): ReactNode {
  const t = useText(text);
  const seekAnchor = useSession((state) => state.seekAnchor);
  return useBookmarks().map(
    ({ index, name, anchor, position }) =>
      position &&
      position.cycle >= from &&
      position.cycle <= from + span && (
        <button
          key={index}
          className="bookmark-flag"
          style={{ left: `${(100 * (position.cycle - from)) / span}%` }}
          aria-label={t('goTo', { name })}
          title={name}
          onClick={() => seekAnchor(anchor)}
        >
          <Bookmark />
        </button>
      ),
  );
}
