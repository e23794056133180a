import { CHIPS } from '../../machine/board/chips';
import { stopsTheBuild, type Span } from '../../base/diagnostic';
import type { Settings } from '../../machine/settings';
import type { Message } from '../../base/message';
import { compile } from '../../runtime/compile';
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
    const changed = withInit(draft.finish());
    const error = compile(changed, settings).diagnostics.find(stopsTheBuild);
    return error ? { reasons: [messages.wouldNotBuild(), error.message] } : { source: changed };
  } catch (error) {
    if (error instanceof Declined) return { reasons: [error.reason] };
    throw error;
  }
}

/** The program with the call of its HAL's `init` that it lacks. Null if it has one, or if none can be written. */
export function addInit(source: string, settings: Settings): string | null {
  const result = rewrite(source, settings, () => {});
  return 'source' in result && result.source !== source ? result.source : null;
}

/** A HAL's time driver starts at its `init`, so without that call a new task's first Timer would never expire. */
function withInit(source: string): string {
  const outline = new Outline(source);
  const hal = [...CHIPS.keys()].find((name) => outline.mentions([name]));
  const calls = outline.wordsIn().filter(({ isCalled, after }) => isCalled && after !== '.');
  if (!hal || calls.some(({ name }) => /^init(_primary|_secondary)?$/.test(name))) return source;
  const draft = new Draft(outline);
  const config = configIn(outline);
  draft.addStatements(outline.body, config?.end, [
    `let _p = ${hal}::init(${config?.name ?? 'Default::default()'});`,
  ]);
  return draft.finish();
}

/** A `Config` that `main` has prepared for the call, and the last statement that works on it. */
function configIn({ body, source }: Outline): { name: string; end: Span } | null {
  const statements = body.statements.map(({ span }) => ({ span, text: source.slice(span.start, span.end) }));
  const declaration = /^let\s+(?:mut\s+)?(\w+)\s*[:=]\s*(?:embassy_\w+::)?(?:config::)?Config\b/;
  const name = statements.map(({ text }) => declaration.exec(text)?.[1]).find(Boolean);
  const last = name && statements.findLast(({ text }) => new RegExp(`\\b${name}\\b`).test(text));
  return last ? { name, end: last.span } : null;
}
