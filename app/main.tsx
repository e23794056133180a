import './ui/theme.css';
import './ui/controls.css';
import { keepForOffline } from './offline/register';
import { noticeFaults } from './state/notices';
import { createWorkspace } from './work/workspace';

noticeFaults();
// The panels are on their way while the workspace compiles its first program.
const panels = import('./shell/show-page');
const workspace = new URLSearchParams(location.search).has('embed') ? null : createWorkspace();
void panels.then(({ showPage }) => {
  showPage(workspace);
  if (import.meta.env.PROD) void keepForOffline();
});
