import './shell.css';
import { Suspense, type ReactNode } from 'react';
import { Course, LessonsButton } from '../course/Entrance';
import { useCourseRoute } from '../course/route';
import { Hint } from '../gallery/Hint';
import { SettingsButton } from '../settings/SettingsButton';
import { SessionContext } from '../state/context';
import { FileButtons } from '../work/FileButtons';
import { ScenarioPicker } from '../work/ScenarioPicker';
import type { Workspace } from '../work/workspace';
import { Notices } from './Notices';
import { TopBar } from './TopBar';
import { Workbench } from './Workbench';

export function App({ workspace }: { workspace: Workspace }): ReactNode {
  const route = useCourseRoute();
  if (route)
    return (
      <Suspense>
        <Course route={route} />
      </Suspense>
    );
  return (
    <SessionContext value={workspace.session}>
      <div className="app">
        <TopBar actions={<LessonsButton />}>
          <ScenarioPicker workspace={workspace} />
          <SettingsButton />
        </TopBar>
        <Notices />
        <main>
          <Workbench editorTools={<FileButtons workspace={workspace} />} editorBanner={<Hint />} />
        </main>
      </div>
    </SessionContext>
  );
}
