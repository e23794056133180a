import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../machine/settings';
import { readScenario, scenarioOf, writeScenario } from './scenario';

// As version 1 wrote it. This text must open, whole, in every later release.
const STORED_V1 =
  '// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick"},"until":"2s",' +
  '"injections":[{"anchor":{"poll":{"task":"worker[1]","count":3},"after":{"event":"wake main","count":1},"cycles":40},' +
  '"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"5ms","every":"1s","action":{"kind":"fire","irq":"UART4"}}],' +
  '"playhead":{"poll":{"task":"main","count":1}},"bookmarks":[{"name":"这里","anchor":{}}]}\nfn main() {}\n';

test('a stored version 1 file opens whole', () => {
  expect(readScenario(STORED_V1)).toEqual({
    source: 'fn main() {}\n',
    settings: { ...DEFAULT_SETTINGS, tickHz: 1000, timeDriver: 'systick' },
    until: '2s',
    injections: [
      {
        anchor: {
          poll: { task: 'worker[1]', count: 3 },
          after: { event: 'wake main', count: 1 },
          cycles: 40,
        },
        action: { kind: 'wake', task: 'main' },
      },
    ],
    schedule: [{ at: '5ms', every: '1s', action: { kind: 'fire', irq: 'UART4' } }],
    playhead: { poll: { task: 'main', count: 1 } },
    bookmarks: [{ name: '这里', anchor: {} }],
  });
  expect(writeScenario(readScenario(STORED_V1))).toBe(STORED_V1);
});

test('a byte order mark and CRLF do not hide the header', () => {
  expect(readScenario(`\uFEFF${STORED_V1.replaceAll('\n', '\r\n')}`).until).toBe('2s');
});

test.each(['fn main() {}', STORED_V1])('a program comes back as it was written', (source) => {
  expect(readScenario(writeScenario(scenarioOf(source)))).toEqual(scenarioOf(source));
});

test.each([
  ['2 {}', /version 2/],
  ['1 {"until":', /not valid JSON/],
  ['1 {"settings":{"tickHz":0}}', /settings\.tickHz/],
  ['1 {"setings":{}}', /setings/],
])('the header `%s` is refused', (header, reason) => {
  expect(() => readScenario(`// embassy-playground ${header}\nfn main() {}`)).toThrow(reason);
});
