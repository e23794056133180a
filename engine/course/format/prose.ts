import type { Nodes } from 'mdast';
import { GLOSSARY } from './glossary';
import type { Mistake } from './lesson';
import { messages } from './messages';
import type { Message } from '../../base/message';

const MAX_DEPTH = 20;

/** Finds all that a lesson's text may not hold. What passes loads nothing and runs nothing when it is shown. */
export function checkProse(node: Nodes, mistakes: Mistake[], depth = 0): void {
  const message = depth > MAX_DEPTH ? messages.tooDeep({ most: MAX_DEPTH }) : problemWith(node);
  if (message) mistakes.push({ line: node.position!.start.line, message });
  else if ('children' in node) for (const child of node.children) checkProse(child, mistakes, depth + 1);
}

function problemWith(node: Nodes): Message | null {
  switch (node.type) {
    case 'html':
      return messages.html();
    case 'image':
    case 'imageReference':
      return messages.image();
    case 'definition':
      return messages.definition();
    case 'link':
      if (!node.url.startsWith('#')) return isWebAddress(node.url) ? null : messages.badLink();
      if (GLOSSARY.has(node.url.slice(1))) return null;
      return messages.unknownTerm({ found: node.url, terms: [...GLOSSARY.keys()].join(', ') });
    default:
      return null;
  }
}

function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url);
}

export function plainText(node: Nodes): string {
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(plainText).join('') : '';
}
