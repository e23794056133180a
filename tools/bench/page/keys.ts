import { rounded, type Figure } from '../figure';
import { median, percentile } from '../timing';
import { inNewBrowser, settle, stepShown, type Tab } from './browser';

const PRESSES_EACH_WAY = 50;
/** A quick hand. */
const PAUSE_MS = 60;
const TIMELINE = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** An event of Chromium's own trace. Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args: { data?: { type?: string } };
}

/** From a key to the commit of the next frame. Besides being busy, the page waits for the display's next tick. */
interface Press {
  busyMs: number;
  elapsedMs: number;
}

const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

function pressAt(key: TraceEvent, trace: TraceEvent[]): Press {
  const later = trace.filter(
    (event) => event.pid === key.pid && event.tid === key.tid && endOf(event) > key.ts,
  );
  const painted = endOf(later.find(({ name }) => name === 'Commit')!);
  const tasks = later.filter(({ name, ts }) => name === 'RunTask' && ts < painted);
  return {
    busyMs: tasks.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000,
    elapsedMs: (painted - key.ts) / 1000,
  };
}

async function pressKeys({ page, devtools, open }: Tab, slowdown: number): Promise<Press[]> {
  const browser = page.context().browser()!;
  await open();
  await browser.startTracing(page, { categories: TIMELINE });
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
  await settle(page);
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const trace = traceEvents.toSorted((a, b) => a.ts - b.ts);
  return trace
    .filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown')
    .map((key) => pressAt(key, trace));
}

async function figuresAt(slowdown: number, atMost: number): Promise<Figure[]> {
  const presses = await inNewBrowser((tab) => pressKeys(tab, slowdown));
  const figure = (what: string, measure: keyof Press): Figure => {
    const times = presses.map((press) => press[measure]);
    return { what, value: percentile(times, 95), unit: 'ms', detail: `median ${rounded(median(times))}` };
  };
  const speed = slowdown > 1 ? `, CPU slowed ${slowdown}x` : '';
  return [
    { ...figure(`key to paint, 95th percentile${speed}`, 'busyMs'), goal: { atMost } },
    figure("  with the wait for the display's next tick", 'elapsedMs'),
  ];
}

export async function keyToPaint(): Promise<Figure[]> {
  return [...(await figuresAt(1, 16)), ...(await figuresAt(4, 50))];
}
