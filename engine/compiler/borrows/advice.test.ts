import { expect, test } from 'vitest';
import { applyEdits } from '../../base/edits';
import { diagnose } from '../infer/check.testing';

const ITEMS = `
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex as Raw, channel::Channel, mutex::Mutex};
struct Led;
static LOCK: Mutex<Raw, u8> = Mutex::new(0);
static SLICES: Channel<Raw, &'static [u8], 1> = Channel::new();
async fn bump(_: &mut u8) {}
fn forever(_: &'static u8) {}
fn send(_: impl Send) {}
#[embassy_executor::task] async fn reader(_given: &'static u8) {}
#[embassy_executor::task] async fn writer(_given: &'static mut u8) {}
#[embassy_executor::task] async fn owner(_given: Led) {}`;

const program = (body) => `${ITEMS}\nasync fn f(mut n: u8, kept: &'static mut u8) { ${body} }`;

function onlyErrorIn(source) {
  const errors = diagnose(source).filter(({ severity }) => severity !== 'warning');
  expect(errors).toHaveLength(1);
  return errors[0];
}

test.each([
  ['let a = &mut n; let b = &mut (n); *a = 1;', 'finishFirst', ['&mut n', '&mut (n)', '*a = 1']],
  ['let r = &n; n = 1; drop(r);', 'finishFirst', ['&n', 'n = 1', 'r']],
  [
    'let mut a = [1, 2]; core::mem::swap(&mut a[0], &mut a[1]);',
    'splitTheSlice',
    ['&mut a[0]', '&mut a[1]', expect.any(String)],
  ],
  ['let mut c = || n += 1; n = 2; c();', 'shareWithClosure', ['n', 'n = 2', 'c']],
  ['let a = bump(&mut n); n = 1; a.await;', 'shareBetweenFutures', ['&mut n', 'n = 1', 'a']],
  [
    'embassy_futures::join::join(bump(&mut n), bump(&mut (n))).await;',
    'shareBetweenFutures',
    ['&mut n', '&mut (n)', expect.stringContaining('bump(&mut n)')],
  ],
  ['reader(&n);', 'lendToTask', ['&n', '}', 'reader(&n)']],
  ['forever(&n);', 'useStaticCell', ['&n', '}', 'forever(&n)']],
  ['writer(kept); *kept = 1;', 'lentToOneTask', ['kept', '*kept = 1', 'writer(kept)']],
  ['let led = Led; owner(led); drop((led));', 'movedIntoTask', ['led', expect.stringContaining('led')]],
  [
    'let bytes = [n]; SLICES.send(&bytes).await;',
    'sendTheData',
    ['&bytes', '}', expect.stringContaining('&bytes')],
  ],
  [
    'let r = { let guard = LOCK.lock().await; &*guard }; n = *r;',
    'keepTheGuard',
    ['guard', '}', expect.any(String)],
  ],
  ['let r; { let inner = 1; r = &inner; } n = *r;', 'declareEarlier', ['&inner', '}', '*r']],
  ['let text = String::new().as_str(); drop(text);', 'bindIt', ['String::new()', ';', 'text']],
  [
    'send(async { let count = std::rc::Rc::new(1); bump(&mut 0).await; });',
    'endBeforeAwait',
    ['count', 'bump(&mut 0).await'],
  ],
])('%s gets the advice %s, and labels', (body, advice, labelled) => {
  const source = program(body);
  const { help, labels } = onlyErrorIn(source);
  expect(help.code).toBe(advice);
  expect(labels.map(({ span }) => source.slice(span.start, span.end))).toEqual(labelled);
});

test('a pin that is used twice can be lent', () => {
  const source = `use embassy_stm32::gpio::{Input, Pull};
    fn f(p: embassy_stm32::Peripherals) { Input::new(p.PA0, Pull::Up); Input::new(p.PA0, Pull::Down); }`;
  expect(onlyErrorIn(source).help.code).toBe('movedPeripheral');
});

test.each([
  ['fn f(n: u8) -> impl Fn() -> u8 { || n }', 'move || n'],
  ['fn f(n: u8) -> impl Future<Output = u8> { async { n } }', 'async move { n }'],
  ['fn f(n: u8) -> impl Future<Output = u8> { async{ n } }', 'async move { n }'],
  ['fn f(list: Vec<u8>) { list.push(1); list.push(2); }', 'f(mut list:'],
  ['async fn f(n: u8) { let mut bump = || n += 1; bump() }', 'f(mut n:'],
])('one click mends %s', (source, mended) => {
  const fixed = applyEdits(source, onlyErrorIn(source).fix);
  expect(fixed).toContain(mended);
  expect(diagnose(fixed)).toEqual([]);
});
