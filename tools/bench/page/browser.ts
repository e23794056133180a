import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type CDPSession, type Page } from '@playwright/test';
import sirv from 'sirv';
import { writeLink } from '../../../app/kit/link';
import { findChromium } from '../../chromium.js';
import { scratch } from '../scratch';

export interface Tab {
  page: Page;
  devtools: CDPSession;
  /** Loads the playground, with a program or else as a newcomer finds it, and waits for all of it to be shown. */
  open(source?: string): Promise<void>;
}

/** Built once, and gzipped as a static host would serve it. */
function builtPage(): string {
  const outDir = scratch('page');
  if (existsSync(outDir)) return outDir;
  execSync(`npm run -s build:page -- --outDir "${outDir}"`, { stdio: 'pipe' });
  for (const name of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
    const file = join(outDir, name);
    if (/\.(html|js|css)$/.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return outDir;
}

/** Each call has a browser of its own, with nothing cached. It fails if the page throws. */
export async function inNewBrowser<Result>(work: (tab: Tab) => Promise<Result>): Promise<Result> {
  const server = createServer(sirv(builtPage(), { gzip: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale: 'en-US',
      serviceWorkers: 'block',
    });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    async function open(source?: string): Promise<void> {
      const fragment = source ? await writeLink({ kind: 'scenario', text: source }) : '';
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${fragment}`);
      await page.waitForFunction(() => document.querySelector('.cm-content'), null, { polling: 500 });
    }
    const result = await work({ page, devtools: await page.context().newCDPSession(page), open });
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}

export async function stepShown(page: Page): Promise<number> {
  return Number(await page.locator('.clock').getAttribute('data-step'));
}

/** Lets what follows a load, such as the recording and the diagnoses, come to an end. */
export async function settle(page: Page): Promise<void> {
  await page.waitForTimeout(1500);
}
