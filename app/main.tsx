import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './offline/register';
import { App } from './shell/App';
import { createRouter } from './shell/route';
import { noticeFaults } from './state/notices';
import { createWorkspace } from './work/workspace';

noticeFaults();
const root = createRoot(document.getElementById('root')!);
if (new URLSearchParams(location.search).has('embed')) {
  void import('./share/start-embed').then(({ startEmbed }) => startEmbed(root));
} else {
  const workspace = createWorkspace();
  root.render(<App workspace={workspace} router={createRouter(workspace)} />);
}
if (import.meta.env.PROD) addEventListener('load', () => void keepForOffline());
