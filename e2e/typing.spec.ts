import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, editor, mainOnly, narration, openGallery, panel, paste, test } from './playground';

/** The whole text. The editor draws only the lines in sight. */
async function sourceIn(page: Page): Promise<string> {
  await page.keyboard.press('ControlOrMeta+a');
  return editor(page).evaluate((element) => {
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true }));
    return clipboardData.getData('text/plain');
  });
}

const linesOf = (text: string): string[] =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim());

/** Leaves the indentation to the editor, and gives completions time to show before each Enter. */
async function expectTypedAsIs(page: Page, source: string): Promise<void> {
  await openGallery(page, 'one-timer');
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  for (const line of linesOf(source)) {
    await page.keyboard.type(line);
    if (/[\w.:]$/.test(line) && !line.startsWith('//')) await page.waitForTimeout(600);
    await page.keyboard.press('Enter');
  }
  expect(linesOf(await sourceIn(page))).toEqual(linesOf(source));
}

/** Puts the cursor on an empty line in `main`. */
async function startInMain(page: Page): Promise<void> {
  await openGallery(page, 'one-timer');
  await paste(page, mainOnly('').trimEnd());
  await page.keyboard.press('ArrowUp');
}

test('a program that is typed key by key comes out as typed', async ({ page }) => {
  await expectTypedAsIs(page, readFileSync('app/gallery/scenarios/button-and-led.rs', 'utf8'));
  await expect(page.locator('.problems [data-severity="error"]')).toHaveCount(0);
});

test('so do lifetimes, brackets that are only text, and lines that end in a word', async ({ page }) => {
  await expectTypedAsIs(
    page,
    String.raw`use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
    // 1) a smile :( and a "quote
    /* [ */
    /*
    (
    */
    struct Name<'a>(&'a str, &'static [u8]);
    struct S
    {
      on: bool
    }
    fn pick<'a, T>(on: bool, only: &'a T) -> bool
    where
      T: 'static
    {
      let signs = ['(', '"', '\'', '{', b'[' as char, '}'];
      let texts = ("(", "a \"b\" {", "\\", r#"c"#, "http://d (");
      'outer: loop {
        break 'outer
      }
      let count = signs
        .iter().
        count(
        );
      let late = Time
      ;
      let range = 0..sig
      ;
      if on { return on }
      else if count > 1 {
        true
      } else
      {
        false }
    }`,
  );
});

test('Enter takes a name that is picked or a member that is begun, and a name brings its use', async ({
  page,
}) => {
  await startInMain(page);
  const take = async (typed: string, option: string, moves: string[] = []): Promise<void> => {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { selected: true }).filter({ hasText: option })).toBeVisible();
    // A list that has only just opened takes no keys.
    await page.waitForTimeout(150);
    for (const key of [...moves, 'Enter']) await page.keyboard.press(key);
  };
  await take('Time', 'use embassy_time::Timer', ['ArrowDown', 'ArrowUp']);
  await take('::after_mil', 'after_millis');
  await take('(7).aw', 'await');
  await page.keyboard.type('; info!("late");');
  await expect(panel(page, 'log').locator('.log-line')).toHaveText([/late/]);
  expect(await sourceIn(page)).toMatch(/^use embassy_time::Timer;\n[^]*Timer::after_millis\(7\)\.await;/);
});

test('a drop-down keeps the keys that are typed in it', async ({ page }) => {
  await openGallery(page);
  await button(page, 'Restart').click();
  const priority = page.getByRole('combobox', { name: 'Priority of UART4' });
  await priority.focus();
  await page.keyboard.type('P4');
  await expect(priority).toHaveValue('4');
  await expect(narration(page)).toContainText('has just been reset');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a breakpoint that cannot stop is hollow, says why, and can be moved', async ({ page }) => {
  await openGallery(page, 'one-timer');
  await paste(page, mainOnly('// A comment.\ninfo!("here");').trimEnd());
  for (const key of ['ArrowUp', 'ArrowUp', 'F9']) await page.keyboard.press(key);
  await expect(page.locator('.breakpoints .idle')).toHaveCount(1);
  await expect(panel(page, 'editor')).toContainText('The run cannot stop at line 5');
  await button(page, 'Move to line 6').click();
  await expect(page.locator('.breakpoints .breakpoint')).toHaveClass(/breakpoint$/);
  await expect(page.locator('.idle-breakpoint')).toHaveCount(0);
});
