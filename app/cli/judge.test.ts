import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { writeLink } from '../kit/link';
import { addJudgeCommand } from './judge';

const LESSON = 'engine/course/samples/lesson-1.md';
const RIGHT = readFileSync('engine/course/samples/solution-1.rs', 'utf8');
const WRONG = RIGHT.replace("greet('A')", "greet('C')").replace('Student 1', 'Student 2');

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

async function judge(files, ...options) {
  const folder = mkdtempSync(join(tmpdir(), 'playground-judge-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  addJudgeCommand(program);
  await program
    .parseAsync(['judge', folder, ...options], { from: 'user' })
    .finally(() => rmSync(folder, { recursive: true }));
  return { out: log.mock.lastCall[0], status: process.exitCode ?? 0 };
}

const resultsIn = ({ out }) => JSON.parse(out).map(({ file, result }) => `${file} ${result}`);

test('says who passed, and why the others did not', async () => {
  expect(await judge({ 'a.rs': RIGHT, 'late/b.rs': WRONG }, '--lesson', LESSON)).toEqual({
    out: [
      'pass\ta.rs\tStudent 1\tgreetings #1',
      `fail\t${join('late', 'b.rs')}\tStudent 2\tgreetings #1`,
      '\tnot met: A finishes before B is polled',
      '1 of 2 passed.',
    ].join('\n'),
    status: 1,
  });
});

test('exits with 0 if all pass', async () => {
  expect((await judge({ 'a.rs': RIGHT, '.DS_Store': '' }, '--lesson', LESSON)).status).toBe(0);
});

test('judges links, and lists what it cannot judge', async () => {
  const [right, wrong] = await Promise.all(
    [RIGHT, WRONG].map((text) => writeLink({ kind: 'solution', text })),
  );
  const files = {
    'links.txt': `Mine is https://example.com/${right}.\n${wrong}\n${right.slice(0, 80)}`,
    'photo.jpg': Buffer.from([0xff, 0xd8]),
    'plain.rs': 'fn main() {}',
  };
  expect(resultsIn(await judge(files, '--lesson', LESSON, '--json'))).toEqual([
    'links.txt pass',
    'links.txt fail',
    'links.txt unjudged',
    'photo.jpg unjudged',
    'plain.rs unjudged',
  ]);
});

test('takes no rules from the folder, and with --lesson accepts no other lesson', async () => {
  const files = { 'a.rs': RIGHT, 'greetings.md': readFileSync(LESSON) };
  expect(resultsIn(await judge(files, '--json'))).toEqual(['a.rs unjudged']);
  expect(resultsIn(await judge(files, '--json', '--lesson', 'batches'))).toEqual(['a.rs unjudged']);
});

test('a name cannot forge a row', async () => {
  const { out } = await judge(
    { 'b.rs': WRONG.replace('Student 2', '\\npass\\t\\u001b[2J') },
    '--lesson',
    LESSON,
  );
  expect(out.split('\n')[0]).toBe('fail\tb.rs\t pass  [2J\tgreetings #1');
});

test('refuses an empty folder, and a lesson with mistakes', async () => {
  await expect(judge({})).rejects.toThrow('holds no solutions');
  await expect(judge({ 'a.rs': RIGHT }, '--lesson', 'LICENSE')).rejects.toThrow(
    'LICENSE:1: error: A lesson starts',
  );
});

test('tells lessons with one id apart, and names them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'playground-lessons-'));
  const second = join(folder, 'second.md');
  const text = readFileSync(LESSON, 'utf8');
  writeFileSync(
    second,
    text.replace('# Greetings', '# Week 2').replace(/expect: .*/, 'expect: count log = 3'),
  );
  const files = { 'a.rs': readFileSync('engine/course/samples/solution-2.rs'), 'b.rs': RIGHT };
  const { out } = await judge(files, '--lesson', second, '--lesson', LESSON);
  rmSync(folder, { recursive: true });
  expect(out.split('\n')).toEqual([
    'pass\ta.rs\tStudent 1\tgreetings #1\tGreetings',
    'pass\tb.rs\tStudent 1\tgreetings #1\tGreetings',
    expect.stringMatching(/^\tnote: It names its lesson only as "greetings"/),
    '2 of 2 passed.',
  ]);
});
