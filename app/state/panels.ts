/** Each panel's element has its name as `data-panel`. */
export const PANELS = [
  'editor',
  'board',
  'primitives',
  'log',
  'diagram',
  'wake-path',
  'task',
  'queues',
  'timers',
  'nvic',
  'cpu',
  'controls',
  'timeline',
] as const;

export type PanelName = (typeof PANELS)[number];
