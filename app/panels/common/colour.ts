const COLOURS = 8;

/** The CSS variable that holds a task's colour, which is the same in every panel. */
export function colourVariable({ id, name }: { id: number; name: string }): string {
  return name === 'main' ? '--task-main' : `--task-${id % COLOURS}`;
}
