import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './offline/register';
import { App } from './shell/App';
import { Rescue } from './shell/Rescue';
import { createRouter } from './shell/route';
import { noticeFaults } from './state/notices';
import { createWorkspace } from './work/workspace';

noticeFaults();
const root = createRoot(document.getElementById('root')!);
if (new URLSearchParams(location.search).has('embed')) {
  void import('./share/start-embed').then(({ startEmbed }) => startEmbed(root));
} else {
  const workspace = createWorkspace();
  root.render(
    <Rescue workspace={workspace}>
      <App workspace={workspace} router={createRouter(workspace)} />
    </Rescue>,
  );
}
if (import.meta.env.PROD) addEventListener('load', () => void keepForOffline());
