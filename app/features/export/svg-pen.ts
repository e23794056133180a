import type { Pen } from '../../kit/pen';
import { addSvg, addText } from './svg';

/** A pen that adds shapes to an SVG element, so that what draws on a canvas can draw there too. */
export class SvgPen implements Pen {
  fillStyle = '';
  strokeStyle = '';
  globalAlpha = 1;
  lineWidth = 1;
  font = '';
  textAlign = 'center' as const;
  textBaseline = 'middle' as const;
  private dashes: number[] = [];
  private points: string[] = [];
  private readonly ruler = document.createElement('canvas').getContext('2d')!;

  constructor(private readonly parent: Element) {}

  setLineDash(dashes: number[]): void {
    this.dashes = dashes;
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const opacity = this.globalAlpha < 1 ? this.globalAlpha : undefined;
    addSvg(this.parent, 'rect', { x, y, width, height, fill: this.fillStyle, opacity });
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    addSvg(this.parent, 'rect', { x, y, width, height, ...this.outline() });
  }

  beginPath(): void {
    this.points = [];
  }

  lineTo(x: number, y: number): void {
    this.points.push(`${x.toFixed(2)},${y.toFixed(2)}`);
  }

  stroke(): void {
    addSvg(this.parent, 'polyline', { points: this.points.join(' '), ...this.outline() });
  }

  measureText(text: string): TextMetrics {
    this.ruler.font = this.font;
    return this.ruler.measureText(text);
  }

  fillText(text: string, x: number, y: number): void {
    const { style } = this.ruler.canvas;
    style.font = this.font;
    const { fontFamily: family, fontSize, fontWeight: weight } = style;
    addText(this.parent, text, x, y, { fill: this.fillStyle, family, size: parseFloat(fontSize), weight });
  }

  private outline(): Record<string, string | number | undefined> {
    return {
      fill: 'none',
      stroke: this.strokeStyle,
      'stroke-width': this.lineWidth,
      'stroke-dasharray': this.dashes.join(' ') || undefined,
    };
  }
}
