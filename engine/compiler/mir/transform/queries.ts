/** A body's MIR at each stage, made on first use. The body must have been checked without errors. */

import type { BodyOwner } from '../../resolve/definitions';
import { memoize } from '../../resolve/memoize';
import type { ClosureDef } from '../../typed/tree';
import type { Body } from '../body';
import { buildBody } from '../build/bodies';
import { elaborateDrops } from './elaborate-drops';
import { findSavedLocals } from './saved-locals';
import { sequenceOperands } from './sequence-operands';

const rawMirOf = memoize((def: BodyOwner | ClosureDef) => buildBody(def));

/** As the borrow checker sees it. */
export const builtMirOf = memoize((def: BodyOwner | ClosureDef) => sequenceOperands(rawMirOf(def)));

/** As it runs. */
export const runtimeMirOf = memoize((def: BodyOwner | ClosureDef) => runtimeFormOf(rawMirOf(def)));

export const runtimeFormOf = memoize((built: Body) => elaborateDrops(built));

export const savedLocalsOf = memoize((def: ClosureDef) => findSavedLocals(runtimeMirOf(def)));
