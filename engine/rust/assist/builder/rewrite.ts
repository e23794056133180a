import { stopsTheBuild } from '../../../text/diagnostic';
import type { Settings } from '../../../machine/settings';
import type { Message } from '../../../text/message';
import { compile } from '../../compile';
import { Draft } from './draft';
import { Declined, messages } from './messages';
import { Outline } from './outline';

/** The new program, which builds, or the sentences that say why there is none. */
export type Rewrite = { source: string } | { reasons: Message[] };

export function rewrite(source: string, settings: Settings, change: (draft: Draft) => void): Rewrite {
  if (!compile(source, settings).firmware) return { reasons: [messages.hasErrors()] };
  try {
    const draft = new Draft(new Outline(source));
    change(draft);
    const changed = draft.finish();
    const error = compile(changed, settings).diagnostics.find(stopsTheBuild);
    return error ? { reasons: [messages.wouldNotBuild(), error.message] } : { source: changed };
  } catch (error) {
    if (error instanceof Declined) return { reasons: [error.reason] };
    throw error;
  }
}
