import { rounded, type Figure } from '../figure';
import { median, percentile } from '../timing';
import { inNewBrowser, settle, stepShown, type Tab } from './browser';

const PRESSES_EACH_WAY = 50;
/** A quick hand. */
const PAUSE_MS = 60;

/**
 * Runs in the page. Measures from each key to the end of the next frame, less the time in which the page only
 * waits for the display to ask for that frame.
 */
function measureKeys(): void {
  const afterThisTask = (): Promise<number> =>
    scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  const measure = ({ timeStamp }: KeyboardEvent): void => {
    const handled = afterThisTask();
    requestAnimationFrame(async () => {
      const frameStart = performance.now();
      const painted = await afterThisTask();
      const idle = Math.max(0, frameStart - (await handled));
      performance.measure('key', { start: timeStamp, duration: painted - timeStamp - idle });
    });
  };
  addEventListener('keydown', measure, { capture: true });
}

async function pressKeys({ page, devtools, open }: Tab, slowdown: number): Promise<number[]> {
  await page.addInitScript(measureKeys);
  await open();
  await settle(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    const before = await stepShown(page);
    for (let presses = 0; presses < PRESSES_EACH_WAY; presses++) {
      await page.keyboard.press(key);
      await page.waitForTimeout(PAUSE_MS * Math.sqrt(slowdown));
    }
    if (Math.abs((await stepShown(page)) - before) < PRESSES_EACH_WAY)
      throw new Error(`${key} did not step.`);
  }
  return page.evaluate(() => performance.getEntriesByName('key').map(({ duration }) => duration));
}

async function figureAt(slowdown: number, atMost: number): Promise<Figure> {
  const times = await inNewBrowser((tab) => pressKeys(tab, slowdown));
  return {
    what: `key to paint, 95th percentile${slowdown > 1 ? `, CPU slowed ${slowdown}x` : ''}`,
    value: percentile(times, 95),
    unit: 'ms',
    goal: { atMost },
    detail: `median ${rounded(median(times))}`,
  };
}

export async function keyToPaint(): Promise<Figure[]> {
  return [await figureAt(1, 16), await figureAt(4, 50)];
}
