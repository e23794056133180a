import type { Crate } from './crate';
import type { Module } from './definitions';

export function newModule(crate: Crate, name: string, parent: Module | null, isBlock = false): Module {
  const module: Module = {
    kind: 'module',
    name,
    crate,
    attributes: [],
    parent,
    isBlock,
    isIncomplete: false,
    load: null,
    names: { type: new Map(), value: new Map(), macro: new Map() },
    imports: new Map(),
  };
  crate.modules.push(module);
  return module;
}

export function load(module: Module): void {
  const fill = module.load;
  module.load = null;
  fill?.();
}
