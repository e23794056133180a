import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../machine/settings';
import { build } from './boot';
import { simulate } from './simulate';
import { readScenario, readScenarioOfVersion1, scenarioOf, writeScenario } from './scenario';

// As version 1 wrote it. This text must open, whole, in every later release.
const STORED_V1 =
  '// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick"},"until":"2s",' +
  '"injections":[{"anchor":{"poll":{"task":"worker[1]","count":3},"after":{"event":"wake main","count":1},"cycles":40},' +
  '"action":{"kind":"wake","task":"main"}}],"schedule":[{"at":"5ms","every":"1s","action":{"kind":"fire","irq":"UART4"}}],' +
  '"playhead":{"poll":{"task":"main","count":1}},"bookmarks":[{"name":"这里","anchor":{}}]}\nfn main() {}\n';

test('a stored version 1 file opens whole', () => {
  expect(readScenario(STORED_V1)).toEqual({
    source: 'fn main() {}\n',
    settings: { ...DEFAULT_SETTINGS, cpuHz: 4_000_000, tickHz: 1000, timeDriver: 'systick' },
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
  expect(readScenario(writeScenario(readScenario(STORED_V1)))).toEqual(readScenario(STORED_V1));
});

test.each([
  ['', 4_000_000, 'alarm'],
  ['// embassy-playground 1 {"until":"1s"}\n', 4_000_000, 'alarm'],
  ['// embassy-playground 1 {"settings":{"cpuHz":8000000,"timeDriver":"systick"}}\n', 8_000_000, 'systick'],
])(
  'version 1 keeps its clock and time driver, also once it is saved again: %j',
  (header, cpuHz, timeDriver) => {
    const scenario = readScenarioOfVersion1(`${header}fn main() {}`);
    expect(scenario).toMatchObject({ source: 'fn main() {}', settings: { cpuHz, timeDriver } });
    expect(readScenario(writeScenario(scenario))).toEqual(scenario);
  },
);

test.each(['', '// embassy-playground 2 {}\n'])('a new program has the default settings: %j', (header) => {
  expect(readScenario(`${header}fn main() {}`)).toEqual(scenarioOf('fn main() {}'));
});

test.each(['\r\n', '\r', ' \t\n'])('a byte order mark and lines that end in %j change nothing', (end) => {
  const file = `// embassy-playground 2 {"until":"2s"}
// 注释
#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    panic!("here");
}
`;
  const scenario = readScenario(`\uFEFF${file.replaceAll('\n', end)}`);
  expect(scenario.until).toBe('2s');
  expect(simulate(build(scenario).firmware, scenario).machine.halt).toMatchObject({
    message: 'here',
    line: 4,
  });
});

test.each(['fn main() {}', STORED_V1])('a program comes back as it was written', (source) => {
  expect(readScenario(writeScenario(scenarioOf(source)))).toEqual(scenarioOf(source));
});

test.each([
  ['3 {}', /version 3/],
  ['1 {"until":', /not valid JSON/],
  ['1 {"settings":{"tickHz":0}}', /settings\.tickHz/],
  ['1 {"setings":{}}', /setings/],
])('the header `%s` is refused', (header, reason) => {
  expect(() => readScenario(`// embassy-playground ${header}\nfn main() {}`)).toThrow(reason);
});

test('blank lines before the header do not hide it', () => {
  const { until, source } = readScenario('\r\n \n// embassy-playground 2 {"until":"2s"}\nfn main() {}');
  expect([until, source]).toEqual(['2s', 'fn main() {}']);
});
