/** The part of a canvas's context that the page draws with. Text is always centred on its point. */
export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'fillStyle'
  | 'strokeStyle'
  | 'globalAlpha'
  | 'lineWidth'
  | 'font'
  | 'textAlign'
  | 'textBaseline'
  | 'setLineDash'
  | 'fillRect'
  | 'strokeRect'
  | 'beginPath'
  | 'lineTo'
  | 'stroke'
  | 'measureText'
  | 'fillText'
>;

/** How each canvas was last drawn, so that an export can draw the same with another pen. */
export const drawings = new WeakMap<HTMLCanvasElement, (pen: Pen) => void>();

/** Gives a canvas a size in CSS pixels, and draws on it at the screen's own resolution. */
export function drawOn(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): void {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  draw(pen);
  drawings.set(canvas, draw);
}
