import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { edited, type Edit } from '../engine/course/samples/attempts';
import { card, chooseFile, copyLink, openChallenge, outcome, save, write } from './course';
import { button, editor, test } from './playground';

const sample = (name: string): string => readFileSync(`engine/course/samples/${name}`, 'utf8');
const SOLVED = sample('solution-1.rs').replace(/.*\n/, '');
const OPEN = 'Open a lesson or solution…';
const STOCK_ID: Edit[number] = ['id: greetings', 'id: my-lesson'];
const WEEK_2: Edit = [
  ['# Greetings', '# Week 2'],
  ['expect: ready A before poll B', 'expect: count log = 3'],
];

const asFile = (text: string) => ({ name: 'file.md', mimeType: 'text/plain', buffer: Buffer.from(text) });
const lessonFile = (...edit: Edit) => asFile(edited(sample('lesson-1.md'), edit));

async function open(page: Page, file: Parameters<typeof chooseFile>[2], name = OPEN): Promise<void> {
  await page.goto('./#course');
  await chooseFile(page, name, file);
}

async function openHandOut(page: Page, ...edit: Edit): Promise<void> {
  await open(page, lessonFile(...edit));
  await page.locator('.dots a').last().click();
  await expect(page.locator('.goals')).toBeVisible();
}

async function check(page: Page, expected: string): Promise<void> {
  await button(page, 'Check').click();
  await expect(outcome(page)).toHaveText(expected);
}

test('two lessons that a teacher writes stay apart, with no care for their ids', async ({
  page,
  browser,
}) => {
  const links = [];
  for (const _ of [1, 2]) {
    await page.goto('./#course');
    await button(page, 'Write a lesson').click();
    links.push(await copyLink(page));
  }
  const student = await (await browser.newContext()).newPage();
  for (const [index, link] of links.entries()) {
    await student.goto(link);
    await button(student, 'Skip').click();
    await expect(editor(student)).toContainText('hello from');
    await write(student, `// work ${index}`);
  }
  await student.goto(links[0]);
  await button(student, 'Skip').click();
  await expect(editor(student)).toHaveText('// work 0');
});

test('two lessons called my-lesson keep their own work, also when it is imported', async ({
  page,
  browser,
}) => {
  await openHandOut(page, STOCK_ID);
  await write(page, SOLVED);
  await page.goto('./#course');
  const exported = await save(page, 'Export');
  await openHandOut(page, STOCK_ID, ...WEEK_2);
  await write(page, '// week 2');
  await openHandOut(page, STOCK_ID);
  await check(page, 'Passed.');

  const other = await (await browser.newContext()).newPage();
  await openHandOut(other, STOCK_ID, ...WEEK_2);
  await write(other, '// week 2');
  await open(other, exported, 'Import…');
  await other.getByRole('link', { name: 'Greetings' }).click();
  await check(other, 'Passed.');
  await openHandOut(other, STOCK_ID, ...WEEK_2);
  await expect(editor(other)).toHaveText('// week 2');
});

test('a correction is announced, and the work and the lesson before it can be read and restored', async ({
  page,
}) => {
  await openHandOut(page);
  await expect(page.getByRole('button', { name: /Edit a copy|Back to the editor/ })).toBeHidden();
  await write(page, `// mine\n${SOLVED}`);
  await check(page, 'Passed.');

  await openHandOut(page, ['hello from', 'good day from']);
  await expect(page.getByRole('alert')).toContainText('“Greetings” has changed');
  await page.reload();
  await expect(card(page)).toContainText('corrected since you began');
  await expect(page.locator('.dots .done')).toHaveCount(0);
  await expect(editor(page)).toContainText('// mine');
  await button(page, 'Start from the corrected one').click();
  await expect(editor(page)).toContainText('good day from');
  await expect(card(page)).not.toContainText('corrected since you began');

  await page.goto('./#course');
  await page.locator('.files li', { hasText: 'Handed-out lesson' }).getByRole('link').click();
  await expect(page.locator('.sheet')).toContainText('hello from');
  await expect(page.locator('.sheet')).not.toContainText('once the student has answered');
  await button(page, 'Restore').click();
  await expect(editor(page)).toContainText('hello from');
  await page.goto('./#course');
  await page.locator('.files li', { hasText: 'Your work' }).getByRole('link').last().click();
  await expect(page.locator('.sheet')).toContainText('// mine');
  await button(page, 'Restore').click();
  await expect(card(page)).not.toContainText('corrected since you began');
  await check(page, 'Passed.');
});

test('work follows its challenge when a correction puts another before it', async ({ page }) => {
  await openHandOut(page);
  await write(page, SOLVED);
  await openHandOut(
    page,
    ['## A challenge', '## First\n\n```page\nchallenge: code\nexpect: count log = 5\n```\n\n## A challenge'],
    ['## 挑战', '## 首先\n\n## 挑战'],
  );
  await expect(card(page)).not.toContainText('corrected since you began');
  await check(page, 'Passed.');
  await button(page, 'Previous').click();
  await expect(editor(page)).toContainText(/greet\('A'\).*greet\('B'\)/s);
});

test('a teacher on another computer chooses the lesson’s file once, and can edit it', async ({ page }) => {
  await open(page, 'engine/course/samples/solution-2.rs');
  await chooseFile(page, 'Choose the lesson file…', lessonFile());
  await expect(outcome(page)).toHaveText('Passed.');
  await page.reload();
  await open(page, asFile(sample('solution-2.rs').replace("greet('A')", "greet('C')")));
  await expect(outcome(page)).toHaveText('Not yet.');

  await open(page, lessonFile(WEEK_2[1]), 'Edit a lesson file…');
  await expect(page.locator('.answer-key')).toContainText('exactly 3 times');
  await open(page, 'engine/course/samples/solution-2.rs');
  await expect(card(page)).toContainText('written for another version');
});

test('work that version 1 stored opens and passes, until the student starts over', async ({ page }) => {
  const { entries } = JSON.parse(sample('progress-1-solved.json'));
  await page.goto('./');
  await page.evaluate((stored: Record<string, string>) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(`embassy-playground/course/${key}`, JSON.stringify(value));
  }, entries);
  for (const id of ['wfe-and-sev', 'interrupt-executor']) {
    await openChallenge(page, id);
    await check(page, 'Passed.');
  }
  await button(page, 'Start over').click();
  await check(page, 'Not yet.');
  await page.goto('./#course');
  await page.getByRole('link', { name: 'interrupt-executor-1' }).click();
  await button(page, 'Restore').click();
  await check(page, 'Passed.');
});
