type Attributes = Record<string, string | number | undefined>;

export interface TextStyle {
  fill: string;
  family: string;
  size: number;
  weight: string;
}

/** How far the baseline lies below the middle of a line, in ems. Slide tools ignore `dominant-baseline`. */
const BASELINE = 0.36;
/** XML cannot hold these, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function createSvg(name: string, attributes: Attributes = {}): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, String(typeof value === 'number' ? Number(value.toFixed(2)) : value));
  }
  return element;
}

export function addSvg(parent: Element, name: string, attributes?: Attributes): SVGElement {
  return parent.appendChild(createSvg(name, attributes));
}

/** Adds a line of text round a point. Centred, it keeps its place where the font is another. */
export function addText(parent: Element, text: string, x: number, y: number, style: TextStyle): void {
  addSvg(parent, 'text', {
    x,
    y: y + BASELINE * style.size,
    fill: style.fill,
    'font-family': style.family,
    'font-size': style.size,
    'font-weight': Number(style.weight) >= 600 ? 'bold' : undefined,
    'text-anchor': 'middle',
  }).textContent = text.replace(NOT_XML, '\uFFFD');
}
