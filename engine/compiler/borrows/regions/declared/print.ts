import { printWithLifetimes, type Lifetimes } from '../../../types/print';
import { STATIC, type AnyRegion, type RegionType } from './types';

function nameOf(region: AnyRegion): string | null {
  if (typeof region !== 'number') return region.name;
  return region === STATIC ? "'static" : null;
}

/** `usual` is the lifetime that a `dyn` has there without saying so. */
function lifetimesIn({ erased, regions, args }: RegionType, usual: AnyRegion): Lifetimes {
  const inner = args.map((arg) => lifetimesIn(arg, erased.kind === 'ref' ? regions[0] : STATIC));
  if (erased.kind !== 'dyn') return { names: regions.map(nameOf), args: inner };
  const [bound, ...others] = regions;
  const isUsual = bound === usual || bound === STATIC;
  return { names: others.map(nameOf), bound: isUsual ? null : (nameOf(bound) ?? "'_"), args: inner };
}

/** As it is declared, with its lifetimes. */
export function printDeclared(type: RegionType): string {
  return printWithLifetimes(type.erased, lifetimesIn(type, STATIC));
}
