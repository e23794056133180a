// What each kind of example must show, going by its source. A check throws on the first difference.
import assert from 'node:assert/strict';
import { PRESS_MS, RELEASE_MS, RUN_MS, TYPED, type Observation, type Shown } from './observe';
import { isButtonHigh, readAsScript, statementsIn } from './script';

type Check = (seen: Observation) => void;

/** Real statements take time, and timers round up. */
const SLACK_MS = 8;

/** Each text must be shown at the same times, in the same number. */
function assertShown(actual: Shown[], expected: Shown[]): void {
  assert.ok(expected.length > 0, 'the source gives nothing to expect');
  for (const text of new Set([...actual, ...expected].map((shown) => shown.text))) {
    const [got, wanted] = [actual, expected].map((list) =>
      list.filter((shown) => shown.text === text).map(({ ms }) => ms),
    );
    const agrees = (ms: number, index: number): boolean => Math.abs(got[index] - ms) < SLACK_MS;
    const clearOfEnd = wanted.filter((ms) => ms < RUN_MS - SLACK_MS);
    assert.ok(
      got.length <= wanted.length && clearOfEnd.every(agrees),
      `"${text}" came at [${got.map(Math.round)}] ms, not at [${wanted.map(Math.round)}]`,
    );
  }
}

function at(text: string, ...times: number[]): Shown[] {
  return times.map((ms) => ({ text, ms }));
}

function logsLike(seen: Observation, pattern: RegExp): Shown[] {
  return seen.logs.filter(({ text }) => pattern.test(text));
}

function firstPin({ source }: Observation): string {
  return /Output::new\(p\.(\w+)/.exec(source)?.[1] ?? /p\.(\w+)\.into\(\)/.exec(source)![1];
}

const script: Check = ({ logs, edges, source }) => assertShown([...logs, ...edges], readAsScript(source));

/** A loop that tests a button: before, during and after the press, the branch for its level has run last. */
const polledButton: Check = (seen) => {
  const { source, logs, edges } = seen;
  const branches = /if \w+\.is_high\(\) \{([^}]*)\} else \{([^}]*)\}/.exec(source);
  if (!branches) return script({ ...seen, edges: seen.edges.slice(0, 2) });
  for (const ms of [PRESS_MS - 1, RELEASE_MS - 1, RUN_MS]) {
    const last = (list: Shown[]): string | undefined => list.findLast((shown) => shown.ms < ms)?.text;
    for (const statement of statementsIn(branches[isButtonHigh(source, ms) ? 1 : 2], source)) {
      if (statement.kind === 'log') assert.equal(last(logs), statement.text);
      if (statement.kind !== 'set') continue;
      const edge = last(edges.filter(({ text }) => text.startsWith(`${statement.pin} `)));
      assert.equal(edge?.endsWith('high') ?? false, statement.high, `${statement.pin} at ${ms} ms`);
    }
  }
};

const ledOverChannel: Check = (seen) =>
  assertShown(seen.edges, [
    ...at(`${firstPin(seen)} high`, 1000, 3000),
    ...at(`${firstPin(seen)} low`, 2000, 4000),
  ]);

/** Two tickers, 0.3% apart, toggle an LED that starts high. One that toggles before it waits adds a pair at reset. */
const beatingLed: Check = ({ edges }) => {
  const late = edges.filter(({ ms }) => ms > 3950 && ms < 4050).map(({ ms }) => Math.round(ms / 4) * 4);
  assert.deepEqual(late, [4000, 4012]);
};

const selfSpawn: Check = (seen) =>
  assertShown(
    logsLike(seen, /self/),
    [0, 1, 2, 3].flatMap((count) => at(`Spawning self! ${count}`, 1000 * (count + 1))),
  );

/** The most urgent task keeps its period, and the middle one its second, while the least urgent hogs the CPU. */
const multiplePriorities: Check = (seen) => {
  const tickHz = seen.source.includes('embassy_rp') ? 1_000_000 : 32_768;
  const period = (1000 * Number(/after_ticks\((\d+)\)/.exec(seen.source)![1])) / tickHz;
  const ticks = logsLike(seen, /\[high\]/);
  if (seen.source.includes('[high]'))
    assertShown(
      ticks,
      at(ticks[0].text, ...Array.from({ length: Math.ceil(RUN_MS / period) }, (_, count) => count * period)),
    );
  assert.ok(Math.abs(logsLike(seen, /\[med\] done/)[0].ms - 1000) < SLACK_MS);
  assert.ok(Math.abs(logsLike(seen, /\[low\] Starting/)[0].ms - 1000) < SLACK_MS);
};

/** It waits a million cycles after each line. */
const greetings: Check = ({ sent, cpuHz }) => {
  const lines = sent.split('\r\n').slice(0, -1);
  assert.deepEqual([...new Set(lines)], ['Hello World!', 'hello there!']);
  assert.ok(Math.abs(lines.length - 1 - ((RUN_MS / 1000) * cpuHz) / 1_000_000) <= 1);
};

const overclock: Check = (seen) => {
  assert.match(seen.logs[0].text, /^System clock frequency: 200 MHz$/);
  assert.equal(seen.logs[1].text, 'Core voltage: V1_15');
  assert.equal(seen.edges[0].text, `${firstPin(seen)} high`);
};

/** A greeting, and then what was typed, in as many whole buffers as it fills. */
const echo: Check = ({ source, sent }) => {
  const greeting = JSON.parse(/b("[^"]*")/.exec(source)![1]);
  const size = Number([...source.matchAll(/\[0(?:u8)?; (\d+)\]/g)].at(-1)![1]);
  assert.equal(sent, greeting + TYPED.slice(0, TYPED.length - (TYPED.length % size)));
};

/** Numbered lines, back to back, at 115,200 baud. */
const countingLines: Check = ({ sent }) => {
  const lines = sent.split('\r\n').slice(0, -1);
  assert.deepEqual(
    lines,
    [...lines.keys()].map((count) => `Hello DMA World ${count}!`),
  );
  const wireFull = (11_520 * RUN_MS) / 1000;
  assert.ok(sent.length > wireFull / 2 && sent.length <= wireFull, `${sent.length} bytes were sent`);
};

const CHECKS: [RegExp, Check][] = [
  [
    /^(blinky|boot|button_exti|gpio_async|hello|manually_create_executor|pll|raw_spawn|rosc|stop|tick|timer)$/,
    script,
  ],
  [/^(button|gpio)$/, polledButton],
  [/^channel/, ledOverChannel],
  [/^blinky_two/, beatingLed],
  [/^self_spawn/, selfSpawn],
  [/^multiprio$/, multiplePriorities],
  [/^overclock/, overclock],
  [
    /^gpiote_port$/,
    (seen) => {
      const buttons = [...seen.source.matchAll(/button_task\((\d)/g)].map(([, number]) => `Button ${number}`);
      const expected = buttons.flatMap((name) => [
        ...at(`${name} pressed!`, PRESS_MS),
        ...at(`${name} released!`, RELEASE_MS),
      ]);
      assertShown(logsLike(seen, /Button/), expected);
    },
  ],
  [
    /^debounce$/,
    (seen) => {
      // Each of its two readings of the clock is some microseconds late, and their difference is rounded down.
      const held = RELEASE_MS - PRESS_MS;
      const logs = logsLike(seen, /^Button/).map((log) => ({
        ...log,
        text: log.text.replace(`${held - 1}ms`, `${held}ms`),
      }));
      assertShown(logs, [
        ...at('Button Press', PRESS_MS + 20),
        ...at(`Button pressed for: ${held}ms`, RELEASE_MS + 20),
      ]);
    },
  ],
  [
    /^button_events$/,
    (seen) => assertShown(logsLike(seen, /click|Hold/), at('Single click', RELEASE_MS + 250)),
  ],
  [
    // The press shortens the delay from the next toggle on.
    /^button_controlled_blink$/,
    (seen) =>
      assertShown(seen.edges, [...at(`${firstPin(seen)} high`, 2000), ...at(`${firstPin(seen)} low`, 3800)]),
  ],
  [
    /^executor_fairness_test$/,
    (seen) => assert.equal(seen.logs.length, Math.ceil(RUN_MS / (16_000 / 32.768))),
  ],
  [
    /^signal$/,
    (seen) =>
      assertShown(
        seen.logs,
        [0, 1, 2, 3].flatMap((count) => at(`signalled, counter: ${count}`, 1000 * (count + 1))),
      ),
  ],
  [
    /^mutex$/,
    (seen) =>
      assertShown(seen.logs.slice(0, 3), [
        ...at('start long operation', 0),
        ...at('end long operation: count = 1000', 1000),
        ...at('short operation: count = 1001', 1000),
      ]),
  ],
  [
    /^pubsub$/,
    (seen) => {
      const fast = logsLike(seen, /fast/).map(({ text }) => /Message\((\w)\)/.exec(text)?.[1]);
      assert.equal(fast.join('').slice(0, 7), 'ABCABCA');
    },
  ],
  [
    /^uart_unidir$/,
    (seen) => {
      assert.equal(seen.sent, '\x01\x02\x03\x04\x05\x06\x07\x08'.repeat(Math.ceil(RUN_MS / 1000)));
      assert.deepEqual(
        logsLike(seen, /^RX/).map(({ text }) => text),
        [`RX [${[...TYPED.slice(0, 32)].map((key) => key.charCodeAt(0)).join(', ')}]`],
      );
    },
  ],
  [
    // Packets of 16 bytes, whose last two are the sum of those after the address.
    /^uart_r503$/,
    ({ sent }) => {
      const bytes = [...sent.slice(0, 16)].map((byte) => byte.charCodeAt(0));
      assert.deepEqual(bytes.slice(0, 6), [0xef, 0x01, 0xff, 0xff, 0xff, 0xff]);
      assert.equal(
        256 * bytes[14] + bytes[15],
        bytes.slice(6, 14).reduce((sum, byte) => sum + byte),
      );
    },
  ],
  [
    /^us?art/,
    (seen) => {
      if (seen.source.includes('Hello DMA World')) countingLines(seen);
      else if (/read\(/.test(seen.source)) echo(seen);
      else greetings(seen);
    },
  ],
];

/** Throws if the example, known by its file's name without `.rs`, has not shown what its source says. */
export function checkExample(name: string, seen: Observation): void {
  if (!seen.source.includes('bkpt()')) assert.equal(seen.halt, null);
  const [, check] = CHECKS.find(([pattern]) => pattern.test(name)) ?? assert.fail(`no check for ${name}`);
  check(seen);
}
