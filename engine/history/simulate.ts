import type { Action } from '../machine/actions';
import type { RefusalReason } from '../machine/by-hand';
import type { MachineEvent, Output } from '../machine/events';
import type { Firmware } from '../machine/firmware';
import type { Machine } from '../machine/machine';
import { boot } from './boot';
import { durationInCycles } from './duration';
import { Injector } from './injector';
import type { Position } from './position';
import type { Scenario } from './scenario';

/** For a scenario that does not say how long to run. */
export const DEFAULT_UNTIL = '10s';

export interface Listeners {
  onOutput?(output: Output, machine: Machine): void;
  /** Each call of a task's poll function, `poll_exited` included. */
  onPoll?(task: string, machine: Machine): void;
  /** Every event. This makes a run several times slower. */
  onEvent?(event: MachineEvent, machine: Machine): void;
}

export interface Simulation {
  /** As it stands at the end. */
  machine: Machine;
  /** The indexes of the injections whose anchors never came by. */
  unplaced: number[];
  /** The injected and scheduled actions that could not be carried out. */
  refused: Map<Action, RefusalReason>;
}

/** Runs a scenario straight through, keeping no history. */
export function simulate(firmware: Firmware, scenario: Scenario, listeners: Listeners = {}): Simulation {
  const injector = startSimulation(firmware, scenario, listeners);
  injector.advance(Infinity, endOf(firmware, scenario).cycle);
  return outcomeOf(injector, scenario);
}

/** Where a simulation stops, if it has not halted. */
export function endOf({ cpuHz }: Firmware, { until }: Scenario): Position {
  return { step: Infinity, cycle: durationInCycles(until ?? DEFAULT_UNTIL, cpuHz) };
}

/** A simulation at reset, for a caller that advances it in slices. */
export function startSimulation(firmware: Firmware, scenario: Scenario, listeners: Listeners): Injector {
  const { onOutput, onPoll, onEvent } = listeners;
  const machine = boot(firmware, scenario);
  if (onOutput) machine.onOutput = (output) => onOutput(output, machine);
  if (onPoll) machine.onPoll = (task) => onPoll(machine.tasks[task].name, machine);
  return new Injector(machine, scenario.injections, onEvent ? (event) => onEvent(event, machine) : null);
}

export function outcomeOf(injector: Injector, { injections }: Scenario): Simulation {
  const placed = new Set(injector.placed.map(({ index }) => index));
  return {
    machine: injector.machine,
    refused: injector.refused,
    unplaced: [...injections.keys()].filter((index) => !placed.has(index)),
  };
}
