/** What region inference tells the rest of the borrow checker about one body. */

import type { Diagnostic, Span } from '../../../base/diagnostic';
import type { Local, Location } from '../../mir/body';

/** A set of points in the body, and of lifetimes that last beyond it: the universal regions. */
export type Region = number;

/** What asks one region to outlive another. */
export type Category =
  | 'return'
  | 'callArgument'
  | 'assignment'
  | 'annotation'
  /** What a path says, as in `Vec::<&'static str>::new`. */
  | 'genericArgument'
  | 'cast'
  /** A bound of a function or type that is used, such as `T: 'static`. */
  | 'bound'
  /** The value of a const or static. */
  | 'static'
  | 'other'
  /** Nothing that the user wrote. */
  | 'internal';

export type Explanation =
  /** `local` has the region in its type, and is used or dropped at `location`. */
  | { kind: 'use'; local: Local; location: Location; span: Span; isDrop: boolean }
  /** `name` is as in `'static` or `'a`, and null for a lifetime that is elided. */
  | { kind: 'outlives'; category: Category; span: Span; name: string | null }
  | { kind: 'unknown' };

export interface RegionResult {
  /** Of the `borrow` rvalue that is assigned there. Null if it makes no reference: a raw or fake borrow. */
  loanRegion(location: Location): Region | null;
  /** Whether it includes the point just before that statement or terminator runs. */
  contains(region: Region, location: Location): boolean;
  /** Whether it includes a universal region, and so every point. */
  outlivesBody(region: Region): boolean;
  /** Why it includes that point. */
  explain(region: Region, location: Location): Explanation;
  /** Lifetimes of the signature that do not last as long as the body needs. */
  errors: Diagnostic[];
  /** Where the body does something whose lifetimes cannot be told. */
  undecided: Span | null;
}
