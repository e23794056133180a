// Takes the README's picture of the built page. Run `npm run build:page` first.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from './chromium.js';

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  const narration = page.locator('.narration');
  // The second preemption: by then two batches show the reversal.
  for (let preemptions = 0; preemptions < 2;) {
    await page.getByRole('button', { name: 'Step', exact: true }).click();
    if (/polls it, while/.test(await narration.innerText())) preemptions++;
  }
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.close();
}
