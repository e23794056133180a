import './shell.css';
import type { ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { BuilderButton } from '../builder/BuilderButton';
import { Compare, CompareButton } from '../compare/Entrance';
import { Course, LessonsButton } from '../course/Entrance';
import { Diagnoses } from '../diagnoses/Entrance';
import { ExportButton } from '../export/ExportButton';
import { Hint } from '../gallery/Hint';
import { PresentButton, Presenting } from '../present/Entrance';
import { OpenRunContext } from '../races/RaceButton';
import { SettingsButton } from '../settings/SettingsButton';
import { ShareButton } from '../share/ShareButton';
import { SessionContext } from '../state/context';
import { TraceScreen } from '../traces/Entrance';
import { useOpenedTrace } from '../traces/opened';
import { Lazy } from '../ui/Lazy';
import { FileButtons } from '../work/FileButtons';
import { ScenarioPicker } from '../work/ScenarioPicker';
import type { Workspace } from '../work/workspace';
import { Notices } from './Notices';
import type { Route } from './route';
import { TopBar } from './TopBar';
import { Workbench } from './Workbench';

export function App({ workspace, router }: { workspace: Workspace; router: StoreApi<Route> }): ReactNode {
  const route = useStore(router);
  const trace = useOpenedTrace(({ file }) => file);
  if (route.screen === 'starting') return null;
  if (route.screen === 'course')
    return (
      <Lazy key="course">
        <Course route={route.place} />
      </Lazy>
    );
  if (route.screen === 'compare')
    return (
      <Lazy key="compare">
        <Compare workspace={workspace} place={route.place} />
      </Lazy>
    );
  if (trace)
    return (
      <Lazy>
        <TraceScreen file={trace} workspace={workspace} />
      </Lazy>
    );
  return (
    <SessionContext value={workspace.session}>
      <div className="app">
        <TopBar
          actions={
            <>
              <LessonsButton />
              <CompareButton />
              <PresentButton />
              <ShareButton />
            </>
          }
        >
          <ScenarioPicker workspace={workspace} />
          <SettingsButton />
        </TopBar>
        <Notices />
        <main>
          <OpenRunContext value={workspace.add}>
            <Workbench
              editorTools={
                <>
                  <BuilderButton />
                  <FileButtons workspace={workspace} />
                  <ExportButton name="run" small />
                </>
              }
              editorBanner={<Hint open={workspace.open} />}
              editorFooter={<Diagnoses />}
            />
          </OpenRunContext>
        </main>
        <Presenting />
      </div>
    </SessionContext>
  );
}
