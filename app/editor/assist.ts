/** Completion and hover help, from the declarations of the program and the library. */
import './assist.css';
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import { wrap, type Remote } from 'comlink';
import type { Description } from '#engine';
import type { Session } from '../state/session';
import type { Assistant } from './assist-worker';

/** CodeMirror's names for its icons. */
const ICONS: Record<Description['kind'], string> = {
  module: 'namespace',
  type: 'class',
  trait: 'interface',
  variant: 'enum',
  function: 'function',
  method: 'method',
  constant: 'constant',
  variable: 'variable',
  field: 'property',
  macro: 'function',
  attribute: 'keyword',
};

let started: Remote<Assistant> | undefined;

function assistant(): Remote<Assistant> {
  return (started ??= wrap(new Worker(new URL('./assist-worker.ts', import.meta.url), { type: 'module' })));
}

export function assist(session: Session): Extension {
  const features = (): string[] => session.getState().scenario.settings.features;
  return [
    autocompletion({ override: [(context) => complete(context, features())] }),
    Prec.high(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
    hoverTooltip(({ state }, offset) => hover(state.doc.toString(), offset, features()), {
      hideOnChange: true,
    }),
  ];
}

async function complete(context: CompletionContext, features: string[]): Promise<CompletionResult | null> {
  // The `..` of a range is no reason to ask.
  if (!context.explicit && !context.matchBefore(/(?:\w|::|(?:^|[^.])\.)$/)) return null;
  const { start, completions } = await assistant().completionsAt(
    context.state.doc.toString(),
    context.pos,
    features,
  );
  return {
    from: start,
    validFor: /^\w*$/,
    options: completions.map((completion) => ({
      label: completion.label,
      type: ICONS[completion.kind],
      boost:
        Number(completion.kind === 'variable' || completion.kind === 'field') - Number(completion.fromTrait),
      info: () => card(completion),
    })),
  };
}

async function hover(source: string, offset: number, features: string[]): Promise<Tooltip | null> {
  const found = await assistant().hoverAt(source, offset, features);
  return (
    found && { pos: found.span.start, end: found.span.end, above: true, create: () => ({ dom: card(found) }) }
  );
}

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function card({ signature, help }: Description): HTMLElement {
  const prose = help.split('`').map((part, index) => (index % 2 === 0 ? part : element('code', part)));
  const made = element('div', element('code', signature), help && element('p', ...prose));
  made.className = 'declaration';
  return made;
}
