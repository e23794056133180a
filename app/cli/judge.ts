import { lstatSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Command } from 'commander';
import { renderMessage } from '#engine';
import {
  courseLessons,
  describeCheck,
  describeProblem,
  grade,
  loadLesson,
  readSolution,
  titleOf,
  type Lesson,
  type Solution,
} from '#engine/course';
import { readLink } from '../kit/link';
import { readText } from './program-file';
import { Failure, FOUND } from './status';

interface Row extends Partial<Pick<Solution, 'student' | 'lesson' | 'challenge'>> {
  file: string;
  result: 'pass' | 'fail' | 'unjudged';
  reasons: string[];
  /** Of the lesson that it was judged by. */
  title?: string;
}

const MAX_BYTES = 4_000_000;

export function addJudgeCommand(program: Command): void {
  program
    .command('judge')
    .description("judge a folder of students' solutions: .rs files, and .txt files of links")
    .argument('<folder>', 'searched with its subfolders')
    .option(
      '--lesson <file-or-id>',
      'accept only this lesson, a file or the id of a built-in one; may be repeated (default: the built-in ones)',
      (lesson, earlier: string[] = []) => [...earlier, lesson],
    )
    .option('--json', 'print JSON')
    .action(judgeFolder);
}

async function judgeFolder(folder: string, options: { lesson?: string[]; json?: boolean }): Promise<void> {
  // Rules come only from the command line, never from the folder, which students have written to.
  const trusted = options.lesson?.map(openLesson) ?? courseLessons();
  const rows: Row[] = [];
  for (const file of filesIn(folder)) rows.push(...(await judgeFile(folder, file, trusted)));
  if (rows.length === 0) throw new Failure(`${folder}: error: it holds no solutions`);

  const passed = rows.filter(({ result }) => result === 'pass').length;
  // The ids of a teacher's lessons may be alike, or mean nothing to them.
  const showsTitles = trusted.filter((lesson) => !courseLessons().includes(lesson)).length > 1;
  if (options.json) console.log(JSON.stringify(rows, null, 2));
  else
    console.log(
      [...rows.flatMap((row) => formatRow(row, showsTitles)), `${passed} of ${rows.length} passed.`].join(
        '\n',
      ),
    );
  if (passed < rows.length) process.exitCode = FOUND;
}

function openLesson(name: string): Lesson {
  const builtIn = courseLessons().find(({ id }) => id === name);
  if (builtIn) return builtIn;
  const { lesson, mistakes } = loadLesson(readText(name));
  if (lesson) return lesson;
  throw new Failure(
    mistakes.map(({ line, message }) => `${name}:${line}: error: ${renderMessage(message)}`).join('\n'),
  );
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
      .filter((file) => !/(^|[\\/])\./.test(file) && !file.endsWith('.md'))
      .sort();
  } catch (error) {
    throw new Failure(`${folder}: error: cannot read it as a folder: ${(error as Error).message}`);
  }
}

/** A file that cannot be judged gets a row too, so that no student goes unnoticed. */
async function judgeFile(folder: string, file: string, trusted: Lesson[]): Promise<Row[]> {
  try {
    const stats = lstatSync(join(folder, file));
    if (!stats.isFile() || stats.size > MAX_BYTES)
      throw new Failure('It is not an ordinary file of at most 4 MB.');
    return await judgeContent(file, readText(join(folder, file)), trusted);
  } catch (error) {
    return [{ file, result: 'unjudged', reasons: [(error as Error).message] }];
  }
}

async function judgeContent(file: string, text: string, trusted: Lesson[]): Promise<Row[]> {
  const links = file.endsWith('.rs') ? null : text.match(/#solution=[\w.-]*/g);
  if (!links) return [judgeText(file, text, trusted)];
  const linked = await Promise.all(links.map(async (link) => (await readLink(link.replace(/\.$/, '')))!));
  return linked.map((opened) =>
    'problem' in opened
      ? { file, result: 'unjudged', reasons: [renderMessage(opened.problem)] }
      : judgeText(file, opened.text, trusted),
  );
}

function judgeText(file: string, text: string, trusted: Lesson[]): Row {
  const solution = readSolution(text);
  if ('problem' in solution) return { file, result: 'unjudged', reasons: [renderMessage(solution.problem)] };
  const { student, lesson, challenge } = solution;
  const row = { file, student, lesson, challenge };
  const graded = grade(solution, trusted);
  if ('problem' in graded) return { ...row, result: 'unjudged', reasons: [renderMessage(graded.problem)] };
  const { passed, fault, checks } = graded.verdict;
  const unmet = checks.filter(({ met }) => !met).map((check) => `not met: ${describeCheck(check, 'en')}`);
  return {
    ...row,
    result: passed ? 'pass' : 'fail',
    reasons: [
      ...(fault ? [describeProblem(fault, 'en')] : []),
      ...unmet,
      ...(graded.caveat ? [`note: ${renderMessage(graded.caveat)}`] : []),
    ],
    title: titleOf(graded.lesson),
  };
}

function formatRow(
  { result, file, student, lesson, challenge, reasons, title }: Row,
  showsTitle: boolean,
): string[] {
  const columns = [result, file, ...(lesson ? [student!, `${lesson} #${challenge}`] : [])];
  if (showsTitle && title) columns.push(title);
  return [columns.map(printable).join('\t'), ...reasons.map((reason) => `\t${printable(reason)}`)];
}

/** A student's name or panic message must not forge a row, or drive the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, ' ');
}
