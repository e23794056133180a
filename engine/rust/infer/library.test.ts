import { expect, test } from 'vitest';
import { CRATE_NAMES, SOURCES } from '../../crates/sources';
import { lineFinder } from '../../text/lines';
import { renderMessage } from '../../text/message';
import { Library } from '../resolve/crate';
import { checkCrate } from './program';

function locate(span) {
  const source = [...SOURCES.values()].find(({ file }) => file === span.file);
  if (!source) return '?';
  const { line, column } = lineFinder(source.read())(span.start);
  return `${source.path}:${line}:${column}`;
}

test.each(CRATE_NAMES)(
  'every item and body of crate %s checks',
  (name) => {
    const faults = new Set();
    checkCrate(Library.current().crate(name), ({ span, message }) =>
      faults.add(`${locate(span)}: ${renderMessage(message)}`),
    );
    expect([...faults].join('\n')).toBe('');
  },
  60_000,
);
