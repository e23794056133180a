export type Goal = { atMost: number } | { atLeast: number };

/** One line of the report. A figure without a goal is there to be seen. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  goal?: Goal;
  detail?: string;
}

export function isMiss({ value, goal }: Figure): boolean {
  if (!goal) return false;
  // Written so that a measurement that gave no number is a miss.
  return !('atMost' in goal ? value <= goal.atMost : value >= goal.atLeast);
}

export function rounded(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value) : Number(value.toFixed(1));
}

export function printFigure(figure: Figure): string {
  const { what, value, unit, goal, detail = '' } = figure;
  const bound = goal && ('atMost' in goal ? `<= ${goal.atMost}` : `>= ${goal.atLeast}`);
  const verdict = bound ? `${isMiss(figure) ? 'MISS' : 'ok  '} ${bound}` : '';
  const amount = `${String(rounded(value)).padStart(6)} ${unit.padEnd(4)}`;
  return `  ${what.padEnd(50)} ${amount} ${verdict.padEnd(13)} ${detail}`.trimEnd();
}
