import type { Settings } from '../../machine/settings';
import type { Span } from '../../base/diagnostic';
import { lineFinder } from '../../base/lines';
import type { Draft } from './draft';
import { Declined, messages } from './messages';
import { contains, type MethodCall, type Outline } from './outline';
import { rewrite, type Rewrite } from './rewrite';
import { spawnerFor, type Placement, type Spawner } from './spawners';

/** Makes every spawn of a `#[task]` function use another executor. */
export function moveTask(source: string, settings: Settings, task: string, placement: Placement): Rewrite {
  return rewrite(source, settings, (draft) => {
    const spawns = spawnsOf(draft.outline, task);
    const spawner = spawnerFor(draft, placement);
    const changing = spawns.filter((spawn) => !isOn(draft.outline, spawn, spawner));
    if (changing.length === 0) throw new Declined(messages.alreadyThere({ task }));
    const moved = changing.flatMap((spawn) => redirect(draft, spawn, spawner));
    if (moved.length > 0) spawner.add(moved);
  });
}

function lineOf({ source }: Outline, offset: number): number {
  return lineFinder(source)(offset).line;
}

function spawnsOf(outline: Outline, task: string): MethodCall[] {
  const calls = outline
    .wordsIn()
    .filter(({ name, isCalled, after }) => name === task && isCalled && after !== 'fn' && after !== '.');
  if (calls.length === 0) throw new Declined(messages.neverSpawned({ task }));
  const spawns = calls.flatMap(({ span }) => {
    const found = spawnsOfToken(outline, span);
    if (found.length > 0) return found;
    throw new Declined(messages.spawnedApart({ task, line: lineOf(outline, span.start) }));
  });
  return [...new Set(spawns)];
}

/** The spawn that a call of a task's function is in, or those of the variable that its token is put in. */
function spawnsOfToken(outline: Outline, call: Span): MethodCall[] {
  const variable = outline.variableAround(call);
  const uses = variable ? outline.wordsIn(variable.scope).filter(({ name }) => name === variable.name) : [];
  return [call, ...uses.map(({ span }) => span)].flatMap((token) =>
    outline
      .callsOf('spawn')
      .filter(({ arguments: [argument] }) => argument && isValueOf(outline, argument.span, token)),
  );
}

/** Whether a part of an expression gives its value, and is not the argument of a function there. */
function isValueOf(outline: Outline, whole: Span, part: Span): boolean {
  return (
    contains(whole, part) && !outline.wordsIn({ ...whole, end: part.start }).some(({ isCalled }) => isCalled)
  );
}

function isOn(outline: Outline, { receiver, span }: MethodCall, spawner: Spawner): boolean {
  const startsIt =
    receiver.kind === 'methodCall' && `${outline.textOf(receiver.receiver.span)}.spawner()` === spawner.text;
  return startsIt || (outline.textOf(receiver.span) === spawner.text && spawner.reaches(span));
}

/** Gives a spawn the other spawner where it stands, or else takes it out and gives the statement to add elsewhere. */
function redirect(draft: Draft, spawn: MethodCall, spawner: Spawner): string[] {
  const { outline } = draft;
  const { receiver, method, span } = spawn;
  const starts = outline.mentions(['start'], receiver.span);
  const reaches = spawner.reaches(span);
  if (reaches && !starts) {
    draft.replace(receiver.span, spawner.text);
    return [];
  }

  const step = outline.steps.find(({ expression }) => expression === spawn);
  if (!step || !(reaches || canWaitUntil(outline, spawn, spawner.offset)))
    throw new Declined(messages.spawnOutOfReach({ line: lineOf(outline, span.start) }));
  const statement = `${spawner.text}.${outline.textOf({ ...span, start: method.span.start })};`;
  if (starts) {
    // The executor that the task leaves is still started, since others may be spawned on it.
    const here = reaches ? `\n${draft.indentAt(span.start)}${statement}` : '';
    draft.replace({ start: receiver.span.end, end: step.span.end }, `;${here}`);
  } else {
    draft.remove(step.span);
  }
  return reaches ? [] : [statement];
}

/** Whether a statement of `main` means the same further on: nothing between waits, or touches what it names. */
function canWaitUntil(outline: Outline, { span, arguments: [token] }: MethodCall, offset: number): boolean {
  const between = { ...span, start: span.end, end: offset };
  const locals = outline
    .wordsIn(token.span)
    .filter(
      ({ name, after, isCalled }) => /^[a-z_]/.test(name) && !isCalled && after !== '.' && name !== 'unwrap',
    )
    .map(({ name }) => name);
  return offset >= span.end && !outline.mentions([...locals, 'await', 'loop', 'while', 'return'], between);
}
