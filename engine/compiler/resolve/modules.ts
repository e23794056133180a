import type { Crate } from './crate';
import type { BodyOwner, Module } from './definitions';

/** With an `owner`, it is a block in that body. */
export function newModule(
  crate: Crate,
  name: string,
  parent: Module | null,
  owner: BodyOwner | null = null,
): Module {
  const module: Module = {
    kind: 'module',
    name,
    crate,
    attributes: [],
    parent,
    isBlock: owner !== null,
    owner,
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
  if (!fill) return;
  // `core` is kept for later programs whatever befalls this one, so the stack must not run out halfway through.
  if (module.crate.name === 'core') probeStack(FRAMES_TO_SPARE);
  module.load = null;
  fill();
}

const FRAMES_TO_SPARE = 1000;

function probeStack(frames: number): number {
  return frames === 0 ? 0 : 1 + probeStack(frames - 1);
}
