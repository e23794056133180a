import { type Diagnostic } from '../../base/diagnostic';
import { LATEST_EDITION } from '../../base/edition';
import type { Attribute, Item } from '../syntax/ast';
import { attempt } from '../syntax/errors';
import { parseInnerAttributed } from '../syntax/grammar/attributes';
import { parseItems } from '../syntax/grammar/items';
import { parserOver } from '../syntax/grammar/rust-parser';
import { tokenize } from '../syntax/lexer';
import { attributeEffects } from './attributes/effects';
import type { Cfg } from './base/cfg';
import { LintLevels } from './attributes/lints';

export interface ParsedFile {
  items: Item[];
  attributes: Attribute[];
  diagnostics: Diagnostic[];
}

/** Parses a file and applies its attributes. With `lazyBodies`, each body waits until it is asked for. */
export function parseFile(
  text: string,
  file: number,
  cfg: Cfg,
  { lazyBodies = false, edition = LATEST_EDITION, lints = new LintLevels() } = {},
): ParsedFile {
  const diagnostics: Diagnostic[] = [];
  const tokens = tokenize(text, file, diagnostics, edition) ?? [];
  const options = {
    effects: attributeEffects(cfg, edition, lints),
    diagnostics,
    lazyBodies,
    expansion: null,
  };
  const parser = parserOver(tokens, { file, start: 0, end: text.trimEnd().length }, options);
  const contents = attempt(diagnostics, () =>
    parseInnerAttributed(parser, (attributes) => ({ attributes, items: parseItems(parser) })),
  );
  diagnostics.sort((first, second) => first.span.start - second.span.start);
  return { items: [], attributes: [], ...contents, diagnostics };
}
