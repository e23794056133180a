// MONKEY_ACTIONS sets the length of the run, and MONKEY_SEED its first seed.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { monkey } from './monkey';
import { editor, test } from './playground';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_PER_SPREE = 250;
const STARTS = ['', '#course/batches/1', '', '#compare', '', '#course/stale/99', '', '#course', ''];

const programs = ['scenarios', 'pitfalls'].flatMap((group) =>
  readdirSync(`app/gallery/${group}`).map((file) => readFileSync(`app/gallery/${group}/${file}`, 'utf8')),
);

/** All of the editor's text, of which only a part is in the document. */
async function sourceIn(page: Page): Promise<string> {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  return editor(page).evaluate((element) => {
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true }));
    return clipboardData.getData('text/plain');
  });
}

for (let seed = SEED; seed < SEED + ACTIONS / ACTIONS_PER_SPREE; seed++) {
  test(`monkey ${seed} causes no fault, and loses no text`, async ({ page }) => {
    test.slow();
    // The monkey's clicks are not a user's, so the browser may refuse them the clipboard otherwise.
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`./${STARTS[seed % STARTS.length]}`);
    await expect(page.locator('.clock, .lesson-list, .compare-clock').first()).toBeVisible();
    const { deeds, wrong } = await page.evaluate(monkey, { seed, actions: ACTIONS_PER_SPREE, programs });
    expect(wrong, `After:\n${deeds.slice(-15).join('\n')}`).toBeNull();

    // Whatever state it has left the page in, what is in the editor and what is typed next both outlast a reload.
    await page.evaluate(() => {
      document.querySelector<HTMLDialogElement>(':modal')?.close();
      document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
      location.hash = '';
    });
    await expect(page.locator('.scenario-picker')).toBeAttached();
    await page.locator('body').dispatchEvent('keydown', { key: 'Escape', code: 'Escape' });
    await editor(page).focus();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText(`\n// ${seed}`);
    const source = await sourceIn(page);
    expect(source).toContain(`// ${seed}`);
    await page.reload();
    expect(await sourceIn(page)).toBe(source);
  });
}
