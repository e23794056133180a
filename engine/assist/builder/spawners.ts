/** Finds or makes the executor that a task is to run on, and the way to spawn on it. */
import type { Span } from '../../base/diagnostic';
import type { Block, Pattern } from '../../compiler/syntax/ast';
import { INDENT, type Draft } from './draft';
import { newInterrupt } from './interrupts';
import { Declined, messages } from './messages';
import { contains, type Outline, type Step } from './outline';

/** Thread mode, the `InterruptExecutor` that the program starts on an interrupt, or a new one at a priority. */
export type Placement =
  { kind: 'thread' } | { kind: 'existing'; irq: string } | { kind: 'new'; level: number };

export interface Spawner {
  /** An expression that gives the spawner. */
  text: string;
  /** Whether `text` works at a place of the program. */
  reaches(span: Span): boolean;
  /** Where `add` puts its statements. */
  offset: number;
  /** Adds statements where `text` works, and `main` is sure to come. Call it once at most. */
  add(lines: string[]): void;
}

const SETTING_UP = ['init', 'spawn', 'start'];
const MAY_NOT_GO_ON = ['await', 'loop', 'while', 'return', 'run', 'block_on'];

export function spawnerFor(draft: Draft, placement: Placement): Spawner {
  if (placement.kind === 'new') return newExecutor(draft, placement.level);
  if (placement.kind === 'existing') return existingExecutor(draft, placement.irq);
  return draft.outline.main.async ? mainsSpawner(draft) : closuresSpawner(draft);
}

/** The first statements of `main`, up to one that may take long or ends the block. */
function opening(outline: Outline, stops: (step: Step) => boolean = () => false): Step[] {
  const { steps, body } = outline;
  const end = steps.findIndex(
    (step) => step.span === body.tail?.span || outline.mentions(MAY_NOT_GO_ON, step.span) || stops(step),
  );
  return end < 0 ? steps : steps.slice(0, end);
}

function lastSettingUp(outline: Outline, steps: Step[]): Span | undefined {
  return steps.findLast(({ span }) => outline.mentions(SETTING_UP, span))?.span;
}

/** The place in `main` after its HAL's `init`, and before any task can run or be spawned. */
export function afterInit(outline: Outline): Span | undefined {
  const startsTasks = ({ span }: Step): boolean =>
    outline.mentions(['spawn', 'start'], span) || passesSpawner(outline, span);
  return lastSettingUp(outline, opening(outline, startsTasks));
}

function passesSpawner(outline: Outline, span: Span): boolean {
  const pattern = outline.main.parameters[0]?.pattern;
  return pattern?.kind === 'binding' && outline.mentions([pattern.name.name], span);
}

function inMain(draft: Draft, after: Span | undefined): Pick<Spawner, 'offset' | 'add'> {
  const { outline } = draft;
  return {
    offset: after?.end ?? outline.body.span.start,
    add: (lines) => draft.addStatements(outline.body, after, lines),
  };
}

/** The name of a parameter. One that is marked as unused loses that mark. */
function nameOf(draft: Draft, pattern: Pattern, scope: Span): string {
  const name = pattern.kind === 'binding' ? pattern.name.name : '_';
  if (!name.startsWith('_') || draft.outline.mentions([name], scope)) return name;
  const fresh = draft.outline.mentions(['spawner'], scope) ? 'thread_spawner' : 'spawner';
  draft.replace(pattern.span, fresh);
  return fresh;
}

function mainsSpawner(draft: Draft): Spawner {
  const { outline } = draft;
  const { body, main } = outline;
  const text = nameOf(draft, main.parameters[0].pattern, body.span);
  const hidden = outline.firstBinding(text, body.span);
  const after = lastSettingUp(
    outline,
    opening(outline, ({ span }) => span.end > hidden),
  );
  return {
    text,
    reaches: (span) => contains(body.span, span) && span.start < hidden,
    ...inMain(draft, after),
  };
}

function closuresSpawner(draft: Draft): Spawner {
  const { outline } = draft;
  const run = outline.callsOf('run').find((call) => call === outline.steps.at(-1)?.expression);
  const closure = run?.arguments[0];
  if (closure?.kind !== 'closure') throw new Declined(messages.noThreadExecutor());
  const { body } = closure;
  const text = nameOf(draft, closure.parameters[0].pattern, body.span);
  const hidden = outline.firstBinding(text, body.span);

  function addToBlock(block: Block, lines: string[]): void {
    const last = block.statements.findLast(({ span }) => span.end < hidden);
    draft.addStatements(block, last?.span, lines);
  }

  function makeBlock(lines: string[]): void {
    const outer = draft.indentAt(closure!.span.start);
    const [{ start, end }, inner] = [body.span, `\n${outer}${INDENT}`];
    draft.replace({ start, end: start }, `{${inner}`);
    draft.replace({ start: end, end }, `;${lines.map((line) => inner + line).join('')}\n${outer}}`);
  }

  return {
    text,
    reaches: (span) => contains(body.span, span) && span.start < hidden,
    offset: body.span.end,
    add: (lines) => (body.kind === 'block' ? addToBlock(body.block, lines) : makeBlock(lines)),
  };
}

function existingExecutor(draft: Draft, irq: string): Spawner {
  const { outline } = draft;
  const start = outline
    .callsOf('start')
    .find(({ arguments: [first] }) => first && outline.mentions([irq], first.span));
  const step = start && outline.stepAround(start.span);
  const isPlain =
    step &&
    step.span !== outline.body.tail?.span &&
    !outline.textOf({ ...step.span, end: start.span.start }).includes('{');
  if (!isPlain || start.receiver.kind !== 'path') throw new Declined(messages.startNotFound({ irq }));

  const last = lastSettingUp(outline, opening(outline));
  // No task can have run by then, so every function that a task calls finds the executor started.
  const startsFirst = opening(
    outline,
    ({ span }) => span !== step.span && outline.mentions(['spawn'], span),
  ).includes(step);
  const isBeforeThreadMode = opening(outline).includes(step);
  return {
    text: `${outline.textOf(start.receiver.span)}.spawner()`,
    reaches: (span) =>
      contains(outline.body.span, span)
        ? span.start >= step.span.end
        : isBeforeThreadMode && startsFirst && isInTask(outline, span),
    ...inMain(draft, last && last.end > step.span.end ? last : step.span),
  };
}

function isInTask({ items }: Outline, span: Span): boolean {
  return items.some(
    (item) => contains(item.span, span) && item.attributes.some(({ name }) => /(^|::)task$/.test(name)),
  );
}

function newExecutor(draft: Draft, level: number): Spawner {
  const { outline } = draft;
  const { irq, path, setPriority, handler } = newInterrupt(draft, 'executor', level);
  const name = `EXECUTOR_${irq}`;
  const type = draft.name('embassy_executor::InterruptExecutor');
  draft.addItems(
    `static ${name}: ${type} = ${type}::new();\n\n${handler('unsafe ', `unsafe { ${name}.on_interrupt() }`)}`,
  );
  const after = afterInit(outline);
  draft.addStatements(outline.body, after, [setPriority, `${name}.start(${path});`]);
  return {
    text: `${name}.spawner()`,
    reaches: () => true,
    ...inMain(draft, lastSettingUp(outline, opening(outline)) ?? after),
  };
}
