/** The items of `core` that the language itself leans on, found by their public paths on first use. */
import type { Type } from '../types/type';
import { coreCrate } from './crate';
import { membersOf } from './declare';
import type { AdtDef, AssocTypeDef, Def, FnDef, TraitDef, VariantDef } from './definitions';
import { findByPath } from './names';

const TRAITS = {
  sized: 'marker::Sized',
  copy: 'marker::Copy',
  send: 'marker::Send',
  sync: 'marker::Sync',
  unpin: 'marker::Unpin',
  clone: 'clone::Clone',
  drop: 'ops::Drop',
  deref: 'ops::Deref',
  derefMut: 'ops::DerefMut',
  index: 'ops::Index',
  indexMut: 'ops::IndexMut',
  fn: 'ops::Fn',
  fnMut: 'ops::FnMut',
  fnOnce: 'ops::FnOnce',
  asyncFn: 'ops::AsyncFn',
  asyncFnMut: 'ops::AsyncFnMut',
  asyncFnOnce: 'ops::AsyncFnOnce',
  partialEq: 'cmp::PartialEq',
  partialOrd: 'cmp::PartialOrd',
  from: 'convert::From',
  future: 'future::Future',
  intoFuture: 'future::IntoFuture',
  iterator: 'iter::Iterator',
  intoIterator: 'iter::IntoIterator',
};

const ADTS = {
  option: 'option::Option',
  result: 'result::Result',
  controlFlow: 'ops::ControlFlow',
  pollEnum: 'task::Poll',
  pin: 'pin::Pin',
  manuallyDrop: 'mem::ManuallyDrop',
  maybeUninit: 'mem::MaybeUninit',
  unsafeCell: 'cell::UnsafeCell',
  phantomData: 'marker::PhantomData',
};

function required<Found>(found: Found | null | undefined, name: string): Found {
  if (!found) throw new Error(`core lacks ${name}`);
  return found;
}

function coreType(path: string): Def {
  return required(findByPath(coreCrate().root, path.split('::'), 'type'), path);
}

export function coreTrait(path: string): TraitDef {
  return coreType(path) as TraitDef;
}

export function coreAdt(path: string): AdtDef {
  return coreType(path) as AdtDef;
}

export function coreFunction(path: string): FnDef {
  return required(findByPath(coreCrate().root, path.split('::'), 'value'), path) as FnDef;
}

export function methodOf(trait: TraitDef, name: string): FnDef {
  return required(membersOf(trait).values.get(name), name) as FnDef;
}

export function assocTypeOf(trait: TraitDef, name: string): AssocTypeDef {
  return required(membersOf(trait).types.get(name), name) as AssocTypeDef;
}

export function variantOf(adt: AdtDef, name: string): VariantDef {
  return required(
    adt.variants.find((variant) => variant.name === name),
    name,
  );
}

type Lang = Record<keyof typeof TRAITS, TraitDef> &
  Record<keyof typeof ADTS, AdtDef> &
  Record<'poll' | 'callLending', FnDef>;

export const lang = {} as Readonly<Lang>;

function defineLazily(name: string, find: () => Def): void {
  let def: Def | undefined;
  Object.defineProperty(lang, name, { get: () => (def ??= find()) });
}

for (const [name, path] of Object.entries({ ...TRAITS, ...ADTS })) defineLazily(name, () => coreType(path));
defineLazily('poll', () => methodOf(lang.future, 'poll'));
defineLazily('callLending', () => coreFunction('async_fn::call_lending'));

/** `*` on a `Box` is built in: unlike any other overloaded `*`, it gives a place that can be moved out of. */
export function isBox(type: Type): boolean {
  return type.kind === 'adt' && type.def.name === 'Box' && type.def.crate.isLibrary;
}

export function isUnion(type: Type): boolean {
  return type.kind === 'adt' && type.def.isUnion;
}
