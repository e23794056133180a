import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import {
  button,
  chipsIn,
  mainOnly,
  narration,
  openGallery,
  panel,
  paste,
  stepUntil,
  test,
  typeAtTop,
} from './playground';

async function expectNoViolation(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openGallery(page);
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await button(page, 'Wake').click();
    await stepUntil(page, /pender sets UART4 pending/);
    await expectNoViolation(page);

    await button(page, 'Counts').click();
    await typeAtTop(page, 'oops');
    await expect(page.locator('.problems')).toBeVisible();
    await page.getByRole('button', { name: /tick 32,768/ }).click();
    await expectNoViolation(page);
  });
}

test('the language and the theme are switched, and remembered', async ({ page }) => {
  await openGallery(page);
  await button(page, 'Dark theme').click();
  await button(page, '中文').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await button(page, '单步').click();
  await expect(narration(page)).toContainText('轮到 D');
});

test('the page asks nothing of any other host', async ({ page, baseURL }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openGallery(page);
  expect(requests.filter((url) => !url.startsWith(baseURL!))).toEqual([]);
});

test('every panel is in full view at 1280x720, also during a preemption', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openGallery(page);
  await stepUntil(page, /while A stays frozen/);
  for (const one of await page.locator('[data-panel]').all())
    await expect(one).toBeInViewport({ ratio: 0.99 });
  for (const chip of await page.locator('.state .chip').all())
    await expect(chip).toBeInViewport({ ratio: 0.99 });
});

test('on a phone the panels stack, and Step stays in reach', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openGallery(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await panel(page, 'diagram').scrollIntoViewIfNeeded();
  await expect(button(page, 'Step')).toBeInViewport();
  await button(page, 'Step').click();
  await expect(chipsIn(page, 'running')).toHaveText(['D']);
});

test('sixty-four tasks are all shown, and counted', async ({ page }) => {
  await openGallery(page);
  const worker =
    '#[embassy_executor::task(pool_size = 64)]\nasync fn w() { loop { embassy_futures::yield_now().await; } }';
  await paste(page, mainOnly('for _ in 0..64 { spawner.spawn(w().unwrap()); }', worker));
  await button(page, 'Restart').click();
  await page.keyboard.press('4');
  await stepUntil(page, /newest first: w\[63\] w\[62\].*\+56/, 2);
  await expect(chipsIn(page, 'queued')).toHaveCount(64);
  await expect(page.locator('[data-state="queued"] .state-head')).toContainText('64');
});
