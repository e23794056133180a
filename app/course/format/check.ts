import { build, lineFinder, stopsTheBuild, writeScenario } from '#engine';
import { judge, taskFunction } from '../observe/challenge';
import { ask } from '../observe/question';
import { stage } from '../observe/stage';
import { attempt, type Mistake, type Page } from './lesson';
import { messages } from './messages';
import { readLesson, refused, type Reading } from './read';

/** Reads a lesson file and runs every page, so that a lesson which loads cannot fail in front of a class. */
export function loadLesson(text: string): Reading {
  const reading = readLesson(text);
  if (!reading.lesson) return reading;
  const broken = new Set<string>();
  const mistakes = reading.lesson.pages.flatMap((page) => {
    const program = `${page.program.line} ${writeScenario(page.program.value)}`;
    if (broken.has(program)) return [];
    const errors = buildErrors(page);
    if (errors.length > 0) broken.add(program);
    return errors.length > 0 ? errors : runMistakes(page);
  });
  return mistakes.length > 0 ? refused(mistakes) : reading;
}

function buildErrors({ program }: Page): Mistake[] {
  const locate = lineFinder(program.value.source);
  return build(program.value)
    .diagnostics.filter(stopsTheBuild)
    .map(({ span, message }) => ({ line: program.line + locate(span.start).line - 1, message }));
}

function runMistakes(page: Page): Mistake[] {
  const mistakes: Mistake[] = [];
  const staged = stage(page, mistakes);
  if (!staged) return mistakes;
  const { prediction, challenge } = page;
  if (prediction) attempt(mistakes, prediction.line, () => ask(prediction.value, staged));
  if (!challenge) return mistakes;
  for (const { line, value: name } of challenge.value.keep) {
    if (taskFunction(staged.firmware, staged.scenario.source, name) === null)
      mistakes.push({ line, message: messages.noSuchTask({ name }) });
  }
  if (judge(challenge.value, staged, { source: staged.scenario.source, injections: [] }).passed)
    mistakes.push({ line: challenge.line, message: messages.alreadySolved() });
  return mistakes;
}
