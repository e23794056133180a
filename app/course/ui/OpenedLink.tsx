import { useEffect, useState, type ReactNode } from 'react';
import { readLink } from '../../share/link';
import { readSolution } from '../homework/solution';
import { keepWork } from '../progress/store';
import { lessonRoute } from '../route';
import { load, shelfKey } from '../shelf';
import { Mistaken, Refused } from './Refused';
import { SolutionView } from './SolutionView';

/** A lesson or a solution that came in a link. */
export function OpenedLink({ fragment }: { fragment: string }): ReactNode {
  const [screen, setScreen] = useState<ReactNode>(null);
  useEffect(() => void open(fragment).then(setScreen), [fragment]);
  return screen;
}

async function open(fragment: string): Promise<ReactNode> {
  const linked = (await readLink(fragment))!;
  if ('problem' in linked) return <Refused problem={linked.problem} />;
  if (linked.kind === 'solution') {
    const solution = readSolution(linked.text);
    return 'problem' in solution ? (
      <Refused problem={solution.problem} />
    ) : (
      <SolutionView solution={solution} />
    );
  }
  const { lesson, mistakes } = load(linked.text);
  if (!lesson) return <Mistaken mistakes={mistakes} file={linked.text} />;
  const key = `received/${lesson.id}`;
  keepWork(key, lesson.text, null);
  location.replace(lessonRoute(shelfKey(key), 0));
  return null;
}
