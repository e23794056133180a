import { copyAsSvg } from './copy-as-svg';
import { addSvg, createSvg } from './svg';

/** The elements of each picture, which go one under the other. The lanes are taken whole, however they are scrolled. */
const ROWS = {
  diagram: ['.diagram'],
  timeline: ['.lane-names, .lane-track', '.axis'],
};
type PictureName = keyof typeof ROWS;
export const PICTURES = Object.keys(ROWS) as PictureName[];

const MARGIN = 16;
/** A PNG is about as wide as a sharp slide, within what a canvas can hold. */
const PNG = { width: 2400, mostHeight: 16_000 };

function elementsOf(name: PictureName): Element[][] {
  return ROWS[name].map((selector) => [
    ...document.querySelectorAll(`[data-panel="${name}"] :is(${selector})`),
  ]);
}

export function isOnScreen(name: PictureName): boolean {
  return elementsOf(name).every((row) => row.length > 0);
}

/** The diagram or the timeline, as the page shows it now. */
export function pictureOf(name: PictureName): SVGElement {
  const rows = elementsOf(name);
  const boxes = rows.flat().map((element) => element.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right)) - left + 2 * MARGIN);
  let bottom = MARGIN;
  const groups = rows.map((row) => {
    const { top, height } = row[0].getBoundingClientRect();
    const group = createSvg('g', { transform: `translate(${MARGIN - left} ${bottom - top})` });
    for (const element of row) copyAsSvg(element, group);
    bottom += height;
    return group;
  });
  const height = Math.ceil(bottom + MARGIN);
  const svg = createSvg('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  addSvg(svg, 'rect', { width, height, fill: getComputedStyle(document.body).getPropertyValue('--surface') });
  svg.append(...groups);
  return svg;
}

export function toSvg(picture: SVGElement): Blob {
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: 'image/svg+xml' });
}

export async function toPng(picture: SVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(toSvg(picture));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG.width / image.width, PNG.mostHeight / image.height);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
