import { createRoot } from 'react-dom/client';
import type { Workspace } from '../work/workspace';
import { App } from './App';
import { Rescue } from './Rescue';
import { createRouter } from './route';

/** Without a workspace, the page is an embed. */
export function showPage(workspace: Workspace | null): void {
  const root = createRoot(document.getElementById('root')!);
  if (!workspace) return void import('../share/start-embed').then(({ startEmbed }) => startEmbed(root));
  root.render(
    <Rescue workspace={workspace}>
      <App workspace={workspace} router={createRouter(workspace)} />
    </Rescue>,
  );
}
