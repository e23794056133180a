import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { createWorkspace } from './work/workspace';

createRoot(document.getElementById('root')!).render(<App workspace={createWorkspace()} />);
