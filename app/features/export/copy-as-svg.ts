// Copies part of the page as plain SVG shapes, from where the browser has put it. Coordinates are the window's.
import { drawings } from '../../kit/pen';
import { addSvg, addText } from './svg';
import { SvgPen } from './svg-pen';

/** What moves, or is there only to be pointed at, has no place in a picture. */
const LEFT_OUT = '.traveller, .react-flow__attribution, .lane-future, .visually-hidden, [popover], marker';
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const SHAPE = ['d', 'points', 'x', 'y', 'width', 'height', 'rx', 'cx', 'cy', 'r', 'x1', 'y1', 'x2', 'y2'];
const CLEAR = 'rgba(0, 0, 0, 0)';

let ids = 0;

export function copyAsSvg(element: Element, parent: Element): void {
  const style = getComputedStyle(element);
  if (element.matches(LEFT_OUT) || style.display === 'none' || style.visibility === 'hidden') return;
  if (element instanceof SVGGeometryElement) return copyShape(element, parent);

  const box = element.getBoundingClientRect();
  const zoom = zoomOf(element);
  if (element instanceof HTMLElement) copyBox(box, style, zoom, parent);
  const inside = element instanceof HTMLElement && isCutOff(element, style) ? clipped(parent, box) : parent;
  if (element instanceof HTMLCanvasElement) {
    const group = addSvg(clipped(inside, box), 'g', { transform: `translate(${box.x} ${box.y})` });
    drawings.get(element)?.(new SvgPen(group));
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) copyAsSvg(child, inside);
    else if (child instanceof Text) copyText(child, element, style, zoom, inside);
  }
}

/** How much the element is magnified: the diagram is drawn in units of its own. */
function zoomOf(element: Element): number {
  const viewport = element.closest('.react-flow__viewport');
  return viewport ? new DOMMatrix(getComputedStyle(viewport).transform).a : 1;
}

function isCutOff(element: HTMLElement, style: CSSStyleDeclaration): boolean {
  const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  return (overflows && style.overflowY !== 'visible') || element.matches('.lane-track');
}

function clipped(parent: Element, { x, y, width, height }: DOMRect): Element {
  const id = `clip-${ids++}`;
  addSvg(addSvg(parent, 'clipPath', { id }), 'rect', { x, y, width, height });
  return addSvg(parent, 'g', { 'clip-path': `url(#${id})` });
}

function copyBox(box: DOMRect, style: CSSStyleDeclaration, zoom: number, parent: Element): void {
  const border = parseFloat(style.borderTopWidth) * zoom;
  if (style.backgroundColor === CLEAR && border === 0) return;
  addSvg(parent, 'rect', {
    x: box.x + border / 2,
    y: box.y + border / 2,
    width: box.width - border,
    height: box.height - border,
    rx: Math.min(parseFloat(style.borderTopRightRadius) * zoom, (box.height - border) / 2) || undefined,
    fill: style.backgroundColor === CLEAR ? 'none' : style.backgroundColor,
    ...(border > 0 && { stroke: style.borderTopColor, 'stroke-width': border }),
    'stroke-dasharray': style.borderTopStyle === 'dashed' ? `${2.5 * border} ${1.5 * border}` : undefined,
  });
}

function copyText(
  node: Text,
  element: Element,
  style: CSSStyleDeclaration,
  zoom: number,
  parent: Element,
): void {
  const text = node.data.trim();
  if (!text) return;
  const range = new Range();
  range.setStart(node, node.data.indexOf(text));
  range.setEnd(node, node.data.indexOf(text) + text.length);
  const { x, y, width, height } = range.getBoundingClientRect();
  addText(parent, text, x + width / 2, y + height / 2, {
    fill: element instanceof SVGElement ? style.fill : style.color,
    family: style.fontFamily,
    size: parseFloat(style.fontSize) * zoom,
    weight: style.fontWeight,
  });
}

function copyShape(shape: SVGGeometryElement, parent: Element): void {
  const { a, b, c, d, e, f } = shape.getScreenCTM()!;
  const group = addSvg(parent, 'g', { transform: `matrix(${[a, b, c, d, e, f].join(' ')})` });
  addShape(shape, group);
  const markerId = /#([^"')]+)/.exec(getComputedStyle(shape).markerEnd)?.[1];
  if (markerId) addArrowhead(shape, document.querySelector(`#${markerId}`)!, group);
}

function addShape(shape: Element, parent: Element): void {
  const style = getComputedStyle(shape);
  addSvg(parent, shape.localName, {
    ...Object.fromEntries(SHAPE.map((name) => [name, shape.getAttribute(name) ?? undefined])),
    ...Object.fromEntries(PAINT.map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')])),
  });
}

/** As a shape of its own, since some slide tools drop markers. */
function addArrowhead(line: SVGGeometryElement, marker: SVGMarkerElement, parent: Element): void {
  const length = line.getTotalLength();
  const [before, end] = [line.getPointAtLength(length - 1), line.getPointAtLength(length)];
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const tip = `${-marker.refX.baseVal.value} ${-marker.refY.baseVal.value}`;
  const group = addSvg(parent, 'g', {
    transform: `translate(${end.x} ${end.y}) rotate(${degrees}) translate(${tip})`,
  });
  for (const shape of marker.children) addShape(shape, group);
}
