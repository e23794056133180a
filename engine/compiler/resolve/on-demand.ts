/**
 * Most programs need little of the library, so a module of it can be left unread until it is needed:
 *
 * - `#[on_demand]`: when a name in it is asked for. Each of its impls must be about a trait or type that it declares.
 * - `#[adds_impls(Clone, Debug; tuple)]`: also when an impl of one of these traits is sought, for one of these types if
 *   any are given.
 * - `#[adds_methods(Option, int)]`: also when one of these types is asked for a member that the module's text declares.
 *
 * A type goes by its name, or by its kind if it has none.
 */
import { SOURCES } from '../../library/sources';
import { symbolOf } from '../syntax/tokens';
import { hasAttribute, modulePath, type Module } from './definitions';
import { append, memoize } from './memoize';
import { load } from './modules';

export function isOnDemand(module: Module): boolean {
  return (
    module.crate.isLibrary &&
    ['on_demand', 'adds_impls', 'adds_methods'].some((name) => hasAttribute(module, name))
  );
}

/** The words before the semicolon, and those after it. */
function listsIn({ attributes }: Module, attribute: string): string[][] {
  const tokens = attributes.find(({ name }) => name === attribute)?.arguments ?? [];
  return tokens
    .map(symbolOf)
    .join('')
    .split(';')
    .map((list) => list.split(',').filter(Boolean));
}

export function addsImpl(module: Module, trait: string, type: string | null): boolean {
  const [traits, types] = listsIn(module, 'adds_impls');
  return traits.includes(trait) && (!types || (type !== null && types.includes(type)));
}

const declaredNames = memoize((module: Module): Set<string> => {
  const text = SOURCES.get(`${modulePath(module).replaceAll('::', '/')}.rs`)?.read() ?? '';
  return new Set(Array.from(text.matchAll(/\bfn (\w+)|\bconst (\w+):/g), (match) => match[1] ?? match[2]));
});

/** Without a `name`, any member counts. */
export function addsMethod(module: Module, type: string, name?: string): boolean {
  return listsIn(module, 'adds_methods')[0].includes(type) && (!name || declaredNames(module).has(name));
}

/** The modules of one crate that have been left unread. */
export class WaitingModules {
  readonly all: Module[] = [];
  private readonly byTrait = new Map<string, Module[]>();
  private readonly byType = new Map<string, Module[]>();

  add(module: Module): void {
    this.all.push(module);
    for (const trait of listsIn(module, 'adds_impls')[0]) append(this.byTrait, trait, module);
    for (const type of listsIn(module, 'adds_methods')[0]) append(this.byType, type, module);
  }

  loadImpls(trait: string, type: string | null): void {
    for (const module of this.byTrait.get(trait) ?? [])
      if (module.load && addsImpl(module, trait, type)) load(module);
  }

  loadMethods(type: string, name?: string): void {
    for (const module of this.byType.get(type) ?? [])
      if (module.load && (!name || declaredNames(module).has(name))) load(module);
  }
}
