import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import {
  button,
  chipsIn,
  editor,
  mainOnly,
  narration,
  openGallery,
  panel,
  paste,
  stepUntil,
  test,
} from './playground';

const RECORDED = 'conformance/traces/program.log';

async function exported(page: Page, name: RegExp): Promise<Buffer> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await download).path());
}

test('a board’s trace is stepped through, and the user’s program is left alone', async ({ page }) => {
  await openGallery(page);
  await paste(page, mainOnly('info!("mine");'));
  const input = page.locator('input[type="file"]');
  await input.setInputFiles({ name: 'boot.log', mimeType: 'text/plain', buffer: Buffer.from('INFO hello') });
  await expect(page.getByRole('alert')).toContainText('No line in it records');

  await input.setInputFiles(RECORDED);
  await expect(narration(page)).toHaveText('The trace starts here.');
  await stepUntil(page, /E1 polls high before the poll of worker\[1\] has ended/);
  await expect(chipsIn(page, 'running')).toHaveText(['high', 'worker[1]']);
  await expect(panel(page, 'queues').last()).toContainText('preempted; order inferred');
  for (const name of ['nvic', 'timers', 'task', 'wake-path']) await expect(panel(page, name)).toHaveCount(0);
  await button(page, 'Back').click();
  await expect(chipsIn(page, 'running')).toHaveText(['worker[1]']);
  await button(page, 'Back to your program').click();

  // From the middle of the run, with a first line that is cut.
  await paste(page, readFileSync(RECORDED, 'utf8').replace(/^.*?\[140/s, ''));
  await expect(narration(page)).toContainText('Inferred, from before the log starts');
  await expect(chipsIn(page, 'running')).toHaveText([/\?$/]);
  await button(page, 'Back to your program').click();
  await expect(editor(page)).toContainText('info!("mine");');
});

test('terminal output with a warning opens as a trace, and one without timestamps shows no time', async ({
  page,
}) => {
  await openGallery(page);
  await paste(page, mainOnly('info!("mine");'));
  const hooks = ['TASK_NEW', 'TASK_EXEC_BEGIN', 'TASK_EXEC_END'].map(
    (hook) => `[INFO ] @EVENT_EMBASSY_${hook}(executor_id=1, core_id=0, task_id=2)`,
  );
  await paste(page, ['warning: function `spare` is never used', '7 | fn spare() {}', ...hooks].join('\r'));
  await expect(page.locator('.trace-facts')).toContainText('3 hook calls, none with a timestamp');
  await stepUntil(page, /E1 polls T1/);
  await expect(page.locator('.clock b')).toBeHidden();
  await expect(panel(page, 'timeline')).toHaveCount(0);
  await button(page, 'Back to your program').click();
  await expect(editor(page)).toContainText('info!("mine");');
});

test('a run is exported as data and as pictures', async ({ page }) => {
  await openGallery(page);
  await paste(page, mainOnly('info!("<b>&");'));
  await button(page, 'Export').click();
  const { events } = JSON.parse(String(await exported(page, /The run.*JSON/)));
  expect(events).toContainEqual(expect.objectContaining({ kind: 'log', text: '<b>&' }));
  const { traceEvents } = JSON.parse(String(await exported(page, /The run.*Perfetto/)));
  expect(traceEvents).toContainEqual(expect.objectContaining({ ph: 'X', name: 'main' }));

  expect(String(await exported(page, /The timeline: SVG/))).toContain('>Thread mode</text>');
  expect((await exported(page, /The timeline: PNG/)).toString('latin1', 1, 4)).toBe('PNG');

  await page.keyboard.press('Escape');
  await paste(page, 'embassy-trace[name 2 <b>&\x01]\nembassy-trace[0 0 task_new 1 2]');
  await expect(narration(page)).toHaveText('The trace starts here.');
  await button(page, 'Export').click();
  const diagram = String(await exported(page, /The diagram: SVG/));
  expect(diagram).toContain('>&lt;b&gt;&amp;\uFFFD</text>');
  expect(diagram).not.toMatch(/foreignObject|<image|var\(/);
});
