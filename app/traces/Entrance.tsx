// All of the trace screen that the first screen loads.
import { lazy } from 'react';

export const TraceScreen = lazy(async () => ({ default: (await import('./TraceScreen')).TraceScreen }));
