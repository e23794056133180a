import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import { SessionContext } from '../session/context';
import { Fault } from '../panels/common/Fault';
import { FileButtons } from '../features/work/FileButtons';
import { ScenarioPicker } from '../features/work/ScenarioPicker';
import type { Workspace } from '../features/work/workspace';
import { TopBar } from '../kit/top-bar/TopBar';

/** Catches a fault that is in no panel. The user can still save the program, or leave it for another. */
export function Rescue({ workspace, children }: { workspace: Workspace; children: ReactNode }): ReactNode {
  const loads = useStore(workspace.session, (state) => state.loads);
  return (
    <ErrorBoundary
      resetKeys={[loads]}
      fallbackRender={(fault) => (
        <SessionContext value={workspace.session}>
          <div className="app">
            <TopBar>
              <ScenarioPicker workspace={workspace} />
              <FileButtons workspace={workspace} />
            </TopBar>
            <main>
              <Fault {...fault} />
            </main>
          </div>
        </SessionContext>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
