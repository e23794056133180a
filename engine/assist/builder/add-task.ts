import type { Settings } from '../../machine/settings';
import { USER_FILE } from '../../base/diagnostic';
import { tokenize } from '../../compiler/syntax/lexer';
import { isName } from '../../compiler/syntax/tokens';
import { INDENT, type Draft } from './draft';
import { newInterrupt } from './interrupts';
import { Declined, messages } from './messages';
import { rewrite, type Rewrite } from './rewrite';
import { afterInit, spawnerFor, type Placement } from './spawners';

export const TASK_KINDS = ['periodic', 'busy', 'yielding', 'interruptDriven'] as const;

export interface NewTask {
  kind: (typeof TASK_KINDS)[number];
  name: string;
  /** A periodic task's period. Any other works for this long at a time. */
  millis: number;
  placement: Placement;
}

const MOST_MILLIS = 60_000;

/** Writes a task, and the statement that spawns it. */
export function addTask(source: string, settings: Settings, task: NewTask): Rewrite {
  return rewrite(source, settings, (draft) => {
    check(draft, task);
    const { setUp, loop } = bodyOf(draft, task);
    const lines = [...setUp, 'loop {', ...loop.map((line) => INDENT + line), '}'];
    const body = lines.map((line) => `${INDENT}${line}\n`).join('');
    draft.addItems(`#[embassy_executor::task]\nasync fn ${task.name}() {\n${body}}`);
    const spawner = spawnerFor(draft, task.placement);
    spawner.add([`${spawner.text}.spawn(${task.name}().unwrap());`]);
  });
}

function check({ outline }: Draft, { kind, name, millis }: NewTask): void {
  if (!/^[a-z][a-z\d_]{0,39}$/.test(name) || !isName(tokenize(name, USER_FILE, [])?.[0]))
    throw new Declined(messages.badName({ name }));
  const taken = [name, ...(kind === 'interruptDriven' ? [signalOf(name)] : [])].find((one) =>
    outline.mentions([one]),
  );
  if (taken) throw new Declined(messages.nameTaken({ name: taken }));
  if (!Number.isInteger(millis) || millis < 1 || millis > MOST_MILLIS)
    throw new Declined(messages.badMillis({ most: MOST_MILLIS }));
}

function signalOf(task: string): string {
  return `${task.toUpperCase()}_EVENT`;
}

function bodyOf(draft: Draft, { kind, name, millis }: NewTask): { setUp: string[]; loop: string[] } {
  const time = (item: string): string => draft.name(`embassy_time::${item}`);
  const duration = `${time('Duration')}::from_millis(${millis})`;
  const work = (): string => `${time('block_for')}(${duration});`;
  const logger = draft.outline.mentions(['log']) && !draft.outline.mentions(['defmt']) ? 'log' : 'defmt';
  const info = draft.name(`${logger}::info`);
  const log = (text: string): string => `${info}!("${name}: ${text}");`;

  switch (kind) {
    case 'periodic':
      return {
        setUp: [`let mut ticker = ${time('Ticker')}::every(${duration});`],
        loop: ['ticker.next().await;', log('tick')],
      };
    case 'busy':
      return { setUp: [], loop: [work(), log('worked'), `${time('Timer')}::after_millis(1).await;`] };
    case 'yielding':
      return {
        setUp: [],
        loop: [work(), log('worked'), `${draft.name('embassy_futures::yield_now')}().await;`],
      };
    case 'interruptDriven':
      return { setUp: [], loop: [`${addSignal(draft, name)}.wait().await;`, log('woken'), work()] };
  }
}

/** Adds a `Signal`, and an interrupt whose handler sets it. Gives its name. */
function addSignal(draft: Draft, task: string): string {
  const { outline } = draft;
  const name = signalOf(task);
  const signal = draft.name('embassy_sync::signal::Signal');
  const mutex = draft.name('embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex');
  const { path, setPriority, handler } = newInterrupt(draft, 'event', null);
  draft.addItems(
    `static ${name}: ${signal}<${mutex}, ()> = ${signal}::new();\n\n${handler('', `${name}.signal(());`)}`,
  );
  draft.addStatements(outline.body, afterInit(outline), [setPriority, `unsafe { ${path}.enable() };`]);
  return name;
}
