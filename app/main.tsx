import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { noticeFaults } from './state/notices';
import { createWorkspace } from './work/workspace';

noticeFaults();
createRoot(document.getElementById('root')!).render(<App workspace={createWorkspace()} />);
