// Nothing that the user types is lost.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import {
  button,
  editor,
  mainOnly,
  narration,
  openGallery,
  paste,
  picker,
  stepUntil,
  test,
  typeAtTop,
} from './playground';

const programs = (page: Page) => picker(page).locator('optgroup[label="Your programs"] option');

async function expectFirstLine(page: Page, text: string) {
  await editor(page).press('ControlOrMeta+Home');
  await expect(page.locator('.cm-line').first()).toContainText(text);
}

async function upload(page: Page, name: string, content: string | Buffer) {
  await page
    .locator('[data-panel="editor"] input[type="file"]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

test('the text, the actions and the playhead survive a reload', async ({ page }) => {
  await openGallery(page);
  await button(page, 'Fire EXTI0').click();
  await stepUntil(page, /^C is next/);
  await page.reload();
  await expect(narration(page)).toContainText('C is next');

  await typeAtTop(page, '// 我的注释\n');
  await page.reload();
  await expect(narration(page)).toContainText('C is next');
  await expect(button(page, 'Your actions: 1')).toBeVisible();
  await expectFirstLine(page, '// 我的注释');
});

test('edits of two gallery entries are both kept', async ({ page }) => {
  await openGallery(page);
  await typeAtTop(page, '// first\n');
  await picker(page).selectOption('batch-order');
  await typeAtTop(page, '// second\n');
  await expect(programs(page)).toHaveText(['My program', 'My program 2']);
  await picker(page).selectOption({ label: 'My program' });
  await expectFirstLine(page, '// first');

  // Undoing the switch opens the other program again, and changes neither.
  await page.keyboard.press('ControlOrMeta+z');
  await expectFirstLine(page, '// second');
  await expect(picker(page).locator('option:checked')).toHaveText('My program 2');
  await page.reload();
  await picker(page).selectOption({ label: 'My program' });
  await expectFirstLine(page, '// first');
});

test('a deleted program can be brought back', async ({ page }) => {
  await openGallery(page);
  await typeAtTop(page, '// mine\n');
  await button(page, 'Delete this program').click();
  await expect(programs(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expectFirstLine(page, '// mine');
});

test('two tabs that edit one program keep both versions', async ({ page, context }) => {
  await openGallery(page);
  await typeAtTop(page, '// shared\n');
  await page.reload();
  const other = await context.newPage();
  await other.goto('./');
  await typeAtTop(other, '// other tab\n');
  await other.reload();

  await typeAtTop(page, '// this tab\n');
  await expect(page.getByRole('alert')).toContainText('Both versions are kept');
  await expect(programs(page)).toHaveCount(2);
  await picker(page).selectOption({ label: 'My program' });
  await expectFirstLine(page, '// other tab');
  await picker(page).selectOption({ label: 'My program 2' });
  await expectFirstLine(page, '// this tab');
});

for (const [name, notice] of [
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'blocks storage'],
]) {
  test(`the user is told when the browser says ${name}, and the text stays`, async ({ page }) => {
    await page.addInitScript((error) => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', error);
      };
    }, name);
    await openGallery(page);
    await typeAtTop(page, '// unsaved\n');
    await expect(page.getByRole('alert')).toContainText(notice);
    await picker(page).selectOption('batch-order');
    await picker(page).selectOption({ label: 'My program' });
    await expectFirstLine(page, '// unsaved');
  });
}

test('a saved file opens, and pastes, with its settings and playhead', async ({ page }) => {
  await openGallery(page, 'two-tickers');
  await stepUntil(page, /task 2 tick 0/);
  const downloading = page.waitForEvent('download');
  await button(page, 'Save as a .rs file').click();
  const file = readFileSync(await (await downloading).path(), 'utf8');

  for (const bring of [
    () => upload(page, 'saved.rs', `\uFEFF${file.replaceAll('\n', '\r\n')}`),
    () => paste(page, file),
  ]) {
    await picker(page).selectOption('tour');
    await bring();
    await expect(narration(page)).toContainText('task 2 tick 0');
    await expect(page.getByRole('button', { name: /tick 1.kHz/ })).toBeVisible();
    await expectFirstLine(page, '//! Two timers');
  }
});

test('a dropped file becomes a program of its own', async ({ page }) => {
  await openGallery(page);
  const dataTransfer = await page.evaluateHandle((source) => {
    const data = new DataTransfer();
    data.items.add(new File([source], 'dropped.rs'));
    return data;
  }, mainOnly('info!("dropped in");'));
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await expect(programs(page)).toHaveText(['dropped.rs']);
  await expect(page.locator('.log-text')).toHaveText(['dropped in']);
});

test('a file that is not a scenario is refused, and changes nothing', async ({ page }) => {
  await openGallery(page);
  await upload(page, 'picture.rs', Buffer.from([0x89, 0x50, 0xff, 0xfe]));
  await expect(page.getByRole('alert')).toContainText(
    'picture.rs cannot be opened. It is not a UTF-8 text file.',
  );
  await upload(page, 'cut.rs', '// embassy-playground 1 {"settings":\n');
  await expect(page.getByRole('alert')).toContainText('cut.rs cannot be opened');
  await expect(picker(page)).toHaveValue('tour');
});

test('a rate that cannot work is refused in its field', async ({ page }) => {
  await openGallery(page);
  await page.getByRole('button', { name: /tick 32,768.Hz/ }).click();
  await page.getByLabel('Tick rate (Hz)').fill('0');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Give a whole number from 1 to');
  await page.getByLabel('Tick rate (Hz)').fill('1,000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /tick 1.kHz/ })).toBeVisible();
});
