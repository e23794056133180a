/** The places that a body moves out of or assigns to, as a tree under each local. Initialisation is tracked by them. */

import { isBox, isUnion } from '../resolve/lang';
import { hasDropImpl } from '../types/instances';
import { lengthOf, type Type } from '../types/type';
import { placeOf, project, typeBefore, type Body, type Local, type Place, type Projection } from './body';
import { forEachUseIn } from './visit';

export interface MovePath {
  index: number;
  place: Place;
  parent: MovePath | null;
  children: MovePath[];
}

/** Whether Rust lets a value be moved out from behind this step, on a place of type `base`. */
export function canMoveThrough(base: Type, step: Projection): boolean {
  if (step.kind === 'deref') return isBox(base);
  if (step.kind === 'field') return !hasDropImpl(base);
  return step.kind !== 'index' && base.kind === 'array';
}

export function isSameStep(a: Projection, b: Projection): boolean {
  if (a.kind === 'field') return b.kind === 'field' && a.variant === b.variant && a.index === b.index;
  if (a.kind === 'constantIndex')
    return b.kind === a.kind && a.offset === b.offset && a.fromEnd === b.fromEnd;
  return a.kind === 'deref' && b.kind === 'deref';
}

export function lastStep({ place }: MovePath): Projection {
  return place.projection[place.projection.length - 1];
}

export class MovePaths {
  readonly all: MovePath[] = [];
  private readonly roots: (MovePath | null)[];

  /** Only the locals that are `isTracked` have paths. */
  constructor(
    private readonly body: Body,
    isTracked: (local: Local) => boolean,
  ) {
    this.roots = body.locals.map(({ type }, local) =>
      isTracked(local) ? this.add(placeOf(local, type), null) : null,
    );
    forEachUseIn(body, (place, use) => {
      if (place.projection.length > 0 && (use === 'move' || use === 'store')) this.exactly(place, true);
    });
  }

  root(local: Local): MovePath | null {
    return this.roots[local];
  }

  /** The path of the longest prefix of the place that has one. */
  closest(place: Place): MovePath | null {
    let path = this.roots[place.local];
    for (const step of place.projection) {
      const child = path?.children.find((each) => isSameStep(lastStep(each), step));
      if (!child) break;
      path = child;
    }
    return path;
  }

  /** The paths that are the place: none, one, or one for each element of a subslice. A union's field is the union. */
  exactly(place: Place, create = false): MovePath[] {
    let path = this.roots[place.local];
    for (const [index, step] of place.projection.entries()) {
      if (!path) break;
      const base = typeBefore(this.body, place, index);
      if (isUnion(base))
        return place.projection.slice(index).some(({ kind }) => kind === 'deref') ? [] : [path];
      if (!canMoveThrough(base, step)) return [];
      if (step.kind === 'subslice') return this.elements(path, step.from, lengthOf(base) - step.to, create);
      path = this.child(path, step, create);
    }
    return path ? [path] : [];
  }

  private elements(array: MovePath, from: number, to: number, create: boolean): MovePath[] {
    const [type] = array.place.type.args;
    return Array.from({ length: to - from }, (_, index) => from + index).flatMap(
      (offset) => this.child(array, { kind: 'constantIndex', offset, fromEnd: false, type }, create) ?? [],
    );
  }

  private child(parent: MovePath, step: Projection, create: boolean): MovePath | null {
    const known = parent.children.find((child) => isSameStep(lastStep(child), step));
    return known ?? (create ? this.add(project(parent.place, step), parent) : null);
  }

  private add(place: Place, parent: MovePath | null): MovePath {
    const path = { index: this.all.length, place, parent, children: [] };
    this.all.push(path);
    parent?.children.push(path);
    return path;
  }
}

/** Visits the path and all under it. */
export function forEachUnder(path: MovePath, visit: (path: MovePath) => void): void {
  visit(path);
  for (const child of path.children) forEachUnder(child, visit);
}
