import type { Family } from './family';
import { layouts } from './layouts';
import { numbers } from './numbers';
import { coroutines, programs } from './programs/generate';

export const FAMILIES: Record<string, Family> = { programs, numbers, layouts, coroutines };
