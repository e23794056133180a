// Sees to it that the browser tests have a Chromium: the user's own, else Playwright's, else Debian's.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!findChromium() && !existsSync(chromium.executablePath())) {
  try {
    run('npx playwright install chromium');
  } catch {
    console.log("Playwright could not download its Chromium, so Debian's package is next.");
    const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
    run(`${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq chromium`);
  }
}
