import { lastAtOrBefore } from '#engine';
import type { Pen } from '../../kit/pen';

/** A stretch of a pin's lane, in pixels. It is `busy` where edges come too close together to tell apart. */
export interface Piece {
  left: number;
  right: number;
  level: 'high' | 'low' | 'busy';
}

/** The waveform from cycle `from` to `to`. The work grows with the pixels, not with the edges. */
export function waveformOf(edges: number[], from: number, to: number, cyclesPerPixel: number): Piece[] {
  const pieces: Piece[] = [];
  for (let cycle = from; cycle < to;) {
    const last = lastAtOrBefore(edges, cycle);
    const isBusy = edges[last + 2] < cycle + cyclesPerPixel;
    const end = Math.min(to, isBusy ? cycle + cyclesPerPixel : (edges[last + 1] ?? to));
    const level = isBusy ? 'busy' : last % 2 === 0 ? 'high' : 'low';
    pieces.push({ left: (cycle - from) / cyclesPerPixel, right: (end - from) / cyclesPerPixel, level });
    cycle = end;
  }
  return pieces;
}

/** Draws it in the pen's present colour. */
export function drawWaveform(pen: Pen, pieces: Piece[], top: number, height: number): void {
  const [high, low] = [top + 1.5, top + height - 1.5];
  pen.beginPath();
  for (const { left, right, level } of pieces) {
    const y = level === 'low' ? low : high;
    pen.lineTo(left, y);
    pen.lineTo(right, y);
    pen.globalAlpha = level === 'busy' ? 1 : 0.18;
    if (level !== 'low') pen.fillRect(left, high, right - left, low - high);
  }
  pen.globalAlpha = 1;
  pen.lineWidth = 1.5;
  pen.setLineDash([]);
  pen.stroke();
  pen.lineWidth = 1;
}
