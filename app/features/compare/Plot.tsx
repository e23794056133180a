import { memo, type PointerEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ticksOf } from '../../panels/timeline/range';
import { lengthInSeconds, type Comparison } from './comparison';
import { formatSeconds } from './format';

/** A time in seconds, and a value. */
export type Point = [number, number];

interface Props {
  comparison: Comparison;
  label: string;
  /** One for each side. */
  series: Point[][];
  /** Marks in place of lines. Where they lie far apart, the scale is logarithmic. */
  scattered: boolean;
  format(value: number): string;
}

const BOX = { width: 440, height: 160, left: 52, right: 404, top: 10, bottom: 138 };
/** Sides differ in shape as well as in colour. Each is an outline, so that one does not hide another. */
const MARKS = [
  'm-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  'm-3-3h6v6h-6z',
  'm0-4l4 7h-8z',
  'm-3-3l6 6m0-6l-6 6',
];

/** The ratio of the greatest value to the least from which a linear scale would hide the small ones. */
const WIDE = 20;

const xOf = (seconds: number, length: number): number =>
  BOX.left + (seconds / length) * (BOX.right - BOX.left);

/** The whole run, with the playhead. A click moves it. */
export function Plot({ comparison, label, ...drawing }: Props): ReactNode {
  const length = useStore(comparison, ({ until }) => lengthInSeconds(until));
  const seconds = useStore(comparison, (state) => state.seconds);
  const seek = ({ clientX, currentTarget, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * BOX.width - BOX.left) / (BOX.right - BOX.left);
    if (buttons === 1) comparison.seek(length * Math.max(0, Math.min(1, share)));
  };
  const x = xOf(seconds, length);
  return (
    <svg
      className="plot"
      viewBox={`0 0 ${BOX.width} ${BOX.height}`}
      role="img"
      aria-label={label}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <Drawing {...drawing} length={length} />
      <line className="plot-playhead" x1={x} x2={x} y1={BOX.top} y2={BOX.bottom} />
    </svg>
  );
}

type DrawingProps = Pick<Props, 'series' | 'scattered' | 'format'> & { length: number };

const Drawing = memo(function Drawing({ series, scattered, format, length }: DrawingProps): ReactNode {
  const values = series.flat().map(([, value]) => value);
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const { levels, share } =
    scattered && most > WIDE * least ? logarithmicScale(least, most) : linearScale(most || 1);
  const yOf = (value: number): number => BOX.bottom - share(value) * (BOX.bottom - BOX.top);
  const placeOf = ([seconds, value]: Point): string =>
    `${Math.round(xOf(seconds, length))} ${Math.round(yOf(value))}`;
  return (
    <>
      {levels.map((level) => (
        <g key={level}>
          <line className="plot-grid" x1={BOX.left} x2={BOX.right} y1={yOf(level)} y2={yOf(level)} />
          <text x={BOX.left - 6} y={yOf(level) + 4} textAnchor="end">
            {format(level)}
          </text>
        </g>
      ))}
      {ticksOf({ from: 0, span: length }, 1, 5).ticks.map((tick) => (
        <text key={tick} x={xOf(tick, length)} y={BOX.height - 6} textAnchor="middle">
          {formatSeconds(tick)}
        </text>
      ))}
      {series.map((points, index) => {
        if (points.length === 0) return null;
        const places = points.map(placeOf);
        const path = scattered
          ? [...new Set(places)].map((place) => `M${place}${MARKS[index]}`).join('')
          : `M${places.join('L')}`;
        return (
          <g key={index} data-side={index + 1}>
            <path className={scattered ? 'plot-marks' : 'plot-line'} d={path} />
            <text className="plot-number" x={BOX.right + 4 + 7 * index} y={yOf(points.at(-1)![1]) + 4}>
              {index + 1}
            </text>
          </g>
        );
      })}
    </>
  );
});

interface Scale {
  /** The values that get a grid line. */
  levels: number[];
  /** From 0 at the bottom to 1 at the top. */
  share(value: number): number;
}

function linearScale(most: number): Scale {
  const { gap } = ticksOf({ from: 0, span: most }, 1, 4);
  const count = Math.ceil(most / gap - 1e-9);
  return {
    levels: Array.from({ length: count + 1 }, (_, index) => index * gap),
    share: (value) => value / (count * gap),
  };
}

function logarithmicScale(least: number, most: number): Scale {
  const low = Math.floor(Math.log10(least));
  const decades = Math.ceil(Math.log10(most)) - low;
  return {
    levels: Array.from({ length: decades + 1 }, (_, index) => Number(`1e${low + index}`)),
    share: (value) => (Math.log10(value) - low) / decades,
  };
}
