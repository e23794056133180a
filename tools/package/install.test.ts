// Installs the package as a user would. It builds everything twice, so `npm run test:package` runs it apart.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const CASE = resolve('conformance/cases/batch-order');

const sources = {
  'a tarball': (folder) => {
    execFileSync('npm', ['pack', '--pack-destination', folder]);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  'a git URL': () => `git+${pathToFileURL(resolve('.')).href}`,
};

describe.each(Object.entries(sources))('installed from %s', (_, source) => {
  const cwd = mkdtempSync(join(tmpdir(), 'playground-install-'));
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' });

  beforeAll(() => {
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    copyFileSync(`${CASE}.rs`, join(cwd, 'main.rs'));
    run('npm', 'install', '--no-audit', '--no-fund', source(cwd));
  }, 600_000);
  afterAll(() => rmSync(cwd, { recursive: true }));

  test('run prints the recorded log', () => {
    expect(run('npx', '--no', 'embassy-playground', 'run', 'main.rs')).toBe(
      readFileSync(`${CASE}.log`, 'utf8'),
    );
  });

  test('it serves the page, with a link to the file', async () => {
    const server = spawn(join(cwd, 'node_modules/.bin/embassy-playground'), ['main.rs', '--port', '0'], {
      cwd,
    });
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#scenario=/);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
      expect((await fetch(new URL(script, url))).status).toBe(200);
    } finally {
      server.kill();
    }
  });

  test("the manual's example runs, and type-checks", () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/command-line.md', 'utf8'));
    writeFileSync(join(cwd, 'example.js'), example);
    // The third of batch-order.polls is worker[2]. Before it, main has ended and worker[3] has yielded.
    expect(run('node', 'example.js').trim().split('\n').sort()).toEqual([
      'main: exited',
      'worker[0]: queued',
      'worker[1]: queued',
      'worker[2]: running',
      'worker[3]: queued',
    ]);

    writeFileSync(join(cwd, 'example.ts'), `${example}// @ts-expect-error\nrun.step('mile');\n`);
    const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types'), '--skipLibCheck'];
    run(
      resolve('node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      ...types,
      'example.ts',
    );
  });
});
