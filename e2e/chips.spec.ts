import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, editor, openGallery, paste, test } from './playground';

const program = (name: string) => readFileSync(`engine/testing/targets/${name}.rs`, 'utf8');

test('the page names the chip and its clock, and another can be chosen', async ({ page }) => {
  await openGallery(page);
  await paste(page, program('clock-rp-ticker'));
  await page.getByRole('button', { name: /RP2040 · 125.MHz/ }).click();
  const chip = page.getByLabel('Chip', { exact: true });
  await chip.fill('rp9999');
  await chip.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'no such chip' })).toContainText('rp2040');
  await chip.fill('RP2350');
  await chip.press('Enter');
  await expect(page.getByRole('button', { name: /RP235XA · 150.MHz/ })).toBeVisible();
  await chip.fill('');
  await chip.press('Enter');
  await expect(page.getByRole('button', { name: /RP2040 · 125.MHz/ })).toBeVisible();
});

test('a forgotten init is explained, and one click adds it', async ({ page }) => {
  await openGallery(page);
  await paste(page, program('no-init'));
  const diagnosis = page.locator('[data-code="no-init"]');
  await expect(diagnosis).toContainText('Time stands still');
  await button(page, 'Add the call of init').click();
  await expect(editor(page)).toContainText('let _p = embassy_stm32::init(Default::default());');
  await expect(diagnosis).toHaveCount(0);
});
