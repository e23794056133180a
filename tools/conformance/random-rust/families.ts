import { borrows } from './borrows';
import type { Family } from './family';
import { futures } from './futures';
import { layouts } from './layouts';
import { library } from './library';
import { numbers } from './numbers';
import { coroutines, programs } from './programs/generate';

export const FAMILIES: Record<string, Family> = { programs, borrows, numbers, layouts, library, futures, coroutines };
