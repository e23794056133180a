import type { Task } from '../../executor/task';
import type { Location, WakerHolder } from '../../machine/firmware';
import type { Machine } from '../../machine/machine';
import type { Program } from './program';
export function locateTask(_p: Program, _m: Machine, _t: Task): Location | null {
  return null;
}
export function findWakers(_p: Program, _m: Machine): WakerHolder[] {
  return [];
}
