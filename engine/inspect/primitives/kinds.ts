/** How each of embassy-sync's types is read. The names of the fields are those in `engine/library/embassy_sync`. */
import type { Primitive } from '../../machine/primitive';
import { deepTest } from '../../compiler/layout/properties';
import { pathOf } from '../../compiler/resolve/definitions';
import type { Type, TypeOf } from '../../compiler/types/type';
import { bufferOf, lockOf, type Field } from './field';

/** What is read of a primitive. Other primitives may lie in the value that it `protects`. */
export type Reading = Partial<Omit<Primitive, 'name' | 'owner' | 'wakers'>> & {
  wakers?: Partial<Record<Primitive['wakers'][number]['role'], number[]>>;
  protects?: Field;
};

/** The type's first const argument. */
function capacityOf({ value }: Field): number {
  return Number((value.type.args.find(({ kind }) => kind === 'const') as TypeOf<'const'>).value);
}

function channel(field: Field, items: Field[]): Reading {
  const { state } = field;
  return {
    buffer: bufferOf(items, capacityOf(field)),
    wakers: { receiver: state.at('receiver').registered, sender: state.at('sender').registered },
  };
}

function atomicWaker(field: Field): Reading {
  const task = field.at('waker', 'value').some?.task;
  return { wakers: { waiter: task === undefined ? [] : [task] } };
}

const KINDS = new Map<string, (field: Field) => Reading>(
  Object.entries({
    'signal::Signal': ({ state }) => ({
      value: state.at('value').some?.text ?? null,
      wakers: { waiter: state.at('waiter').registered },
    }),
    'watch::Watch': ({ state }) => ({
      value: state.at('value').some?.text ?? null,
      wakers: { receiver: state.at('waiters').allRegistered },
    }),
    'channel::Channel': (field) => channel(field, field.state.at('buffer').queued),
    'priority_channel::PriorityChannel': (field) =>
      channel(
        field,
        field.state.at('buffer').parts.flatMap(({ some }) => some ?? []),
      ),
    'pubsub::PubSubChannel': (field) => {
      const { state } = field;
      const messages = state.at('buffer').queued.map((entry) => entry.at('message'));
      return {
        buffer: bufferOf(messages, capacityOf(field)),
        wakers: {
          subscribers: state.at('waiting_subscribers').allRegistered,
          publishers: state.at('waiting_publishers').allRegistered,
        },
      };
    },
    'pipe::Pipe': (field) => {
      const { state } = field;
      return {
        buffer: bufferOf(state.ring('buffer'), capacityOf(field)),
        wakers: { reader: state.at('reader').registered, writer: state.at('writer').registered },
      };
    },

    'mutex::Mutex': (field) => ({
      protects: field.at('value'),
      lock: lockOf(field.state.at('locked')),
      wakers: { waiter: field.state.at('waiter').registered },
    }),
    'rwlock::RwLock': (field) => ({
      protects: field.at('value'),
      lock: lockOf(field.state.at('writer')),
      readers: field.state.at('readers').number,
      wakers: { waiter: field.state.at('waiter').registered },
    }),
    'blocking_mutex::Mutex': (field) => ({ type: 'blocking Mutex', protects: field.at('value') }),
    'blocking_mutex::ThreadModeMutex': (field) => ({ protects: field.at('value') }),

    'semaphore::GreedySemaphore': ({ state }) => ({
      permits: state.at('permits').number,
      wakers: { waiter: state.at('waiter').registered },
    }),
    'semaphore::FairSemaphore': ({ state }) => ({
      permits: state.at('permits').number,
      wakers: { waiter: state.at('waiters').queued.flatMap(({ some }) => some?.task ?? []) },
    }),

    'waitqueue::WakerRegistration': ({ registered }) => ({ wakers: { waiter: registered } }),
    'waitqueue::MultiWakerRegistration': ({ allRegistered }) => ({ wakers: { waiter: allRegistered } }),
    'waitqueue::GenericAtomicWaker': atomicWaker,
    'waitqueue::AtomicWaker': (field) => atomicWaker(field.at('0')),
  } satisfies Record<string, (field: Field) => Reading>),
);

/** A type's path within embassy-sync, or ''. */
export function syncPathOf(type: Type): string {
  const isSyncs = type.kind === 'adt' && type.def.crate.name === 'embassy_sync';
  return isSyncs ? pathOf(type.def).slice('embassy_sync::'.length) : '';
}

export function readerOf(type: Type): ((field: Field) => Reading) | undefined {
  return KINDS.get(syncPathOf(type));
}

/** Whether a primitive, or a guard of one, may be found in a value of this type or by way of it. */
export const mayLeadToPrimitive: (type: Type) => boolean = deepTest((type) => {
  if (type.kind === 'coroutine' || type.kind === 'dyn' || syncPathOf(type) !== '') return true;
  return type.kind === 'ref' ? mayLeadToPrimitive(type.args[0]) : null;
});
