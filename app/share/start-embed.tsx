import type { Root } from 'react-dom/client';
import { SessionContext } from '../state/context';
import { notify, useNotices } from '../state/notices';
import { usePreferences } from '../state/preferences';
import { createSession } from '../state/session';
import { Embed } from './Embed';
import { readEmbedOptions } from './embed-options';
import { readLink } from './link';
import { scenarioIn } from './linked-scenario';
import { text } from './text';

/** An embed has no workspace and stores nothing, so its program is read-only: an edit could not be kept. */
export async function startEmbed(root: Root): Promise<void> {
  const { options, misspellings } = readEmbedOptions(location.search);
  const { panels, step, lang, theme } = options;
  usePreferences.setState({ ...(lang && { language: lang }), ...(theme && { theme }) });
  // That the reader's preferences could not be read from storage is no loss here.
  useNotices.setState({ notices: [] });
  if (misspellings.length > 0) notify({ message: text.phrase('misspelt', { ...misspellings[0] }) });

  const session = createSession({ panels: [...panels, 'controls'], stepSize: step, readOnly: true });
  const scenario = scenarioIn(await readLink(location.hash));
  if ('problem' in scenario) notify({ message: text.phrase('refused', scenario) });
  else session.getState().load(scenario);
  // The editor is where a refusal is explained.
  if (!session.getState().run) session.setState({ panels: ['editor'] });

  yieldToHost();
  addEventListener('hashchange', () => location.reload());
  root.render(
    <SessionContext value={session}>
      <Embed />
    </SessionContext>,
  );
}

/** Leaves the wheel and the keys to the page around the frame, unless the reader has tabbed into it. */
function yieldToHost(): void {
  addEventListener('wheel', (event) => event.ctrlKey || event.stopPropagation(), { capture: true });
  addEventListener('keydown', ({ key }) => key === 'Escape' && parent.focus());
  addEventListener('click', ({ detail, target }) => {
    const byPointer = detail > 0;
    const needsKeys = (target as Element).closest('select, input') || getSelection()?.type === 'Range';
    if (byPointer && !needsKeys) parent.focus();
  });
}
