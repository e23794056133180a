/** How the attributes that rustc itself knows are spelt, and what they may stand on. */
import type { Span } from '../../../base/diagnostic';
import type { Edition } from '../../../base/edition';
import type { RustcCode } from '../../../base/message';
import type { Attribute, Item } from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { parseMeta } from '../../syntax/grammar/attributes';
import { parseTokens } from '../base/quote';
import { stringify } from '../base/stringify';
import { LINT_LEVELS, type LintLevels } from './lints';
import { messages } from './messages';

const UNSAFE_ATTRIBUTES = new Set(['no_mangle', 'link_section', 'export_name']);
const SAFE_ATTRIBUTE = /^(inline|cold|used|repr|derive|allow|must_use)$/;
const TOOLS = /^(clippy|rustdoc|rustc|rustfmt|diagnostic|miri|rust_analyzer)::/;
const REPR_WORD = /^(C|Rust|transparent|simd|packed|[iu](8|16|32|64|128|size))$/;

/** rustc only warns of these on the kinds of item that are not listed here. */
const CHECKED_KINDS = new Set<Item['kind']>([
  'struct',
  'enum',
  'union',
  'trait',
  'impl',
  'module',
  'static',
  'function',
]);
const TARGETS = new Map<string, Item['kind'][]>([
  ['inline', ['function']],
  ['track_caller', ['function']],
  ['non_exhaustive', ['struct', 'enum']],
  ['repr', ['struct', 'enum', 'union']],
]);

function malformed({ name, span }: Attribute, code?: RustcCode): never {
  return fail(span, messages.malformedAttribute({ name }, code));
}

/** What stands in its parentheses. `ofList` is the code for having none, and `ofLiteral` that for a literal among them. */
function entriesOf(attribute: Attribute, ofList: RustcCode, ofLiteral = ofList): Attribute[] {
  return parseTokens(attribute.arguments ?? malformed(attribute, ofList), attribute.span, (parser) =>
    parser.commaSeparated(() =>
      parser.token?.kind === 'literal' ? malformed(attribute, ofLiteral) : parseMeta(parser),
    ),
  );
}

/** Notes the lint levels that the attributes set for `span`. */
export function readAttributes(attributes: Attribute[], span: Span | null, lints: LintLevels): void {
  for (const attribute of attributes) {
    const level = LINT_LEVELS.find((name) => name === attribute.name);
    if (level)
      for (const lint of lintsIn(attribute))
        lints.scopes.push({ lint, level, attribute: attribute.span, span });
    else if (attribute.name === 'repr') checkRepr(attribute);
    else if (attribute.name === 'inline') checkInline(attribute);
    else if (attribute.name === 'deprecated') checkDeprecated(attribute);
  }
  const again = attributes.filter(({ name }) => name === 'deprecated').at(1);
  if (again) fail(again.span, messages.attributeTwice({ name: again.name }));
}

function lintsIn(attribute: Attribute): string[] {
  const entries = entriesOf(attribute, 'E0452').filter(
    ({ name, value }) => name !== 'reason' || value === null,
  );
  for (const { name, value, arguments: list, span } of entries) {
    if (value !== null || list) malformed(attribute, 'E0452');
    if (name.includes('::') && !TOOLS.test(name)) fail(span, messages.unknownTool({ name }));
  }
  return entries.map(({ name }) => name);
}

function checkRepr(attribute: Attribute): void {
  for (const { name, arguments: list } of entriesOf(attribute, 'E0539', 'E0565')) {
    if (name === 'align' && !list) malformed(attribute, 'E0693');
    if (!list ? !REPR_WORD.test(name) : name !== 'align' && name !== 'packed') malformed(attribute, 'E0552');
    const bytes = list && Number(stringify(list).replaceAll(/[_,]/g, ''));
    if (bytes !== null && (!Number.isInteger(Math.log2(bytes)) || bytes > 2 ** 29))
      fail(attribute.span, messages.invalidAlignment());
  }
}

function checkInline(attribute: Attribute): void {
  if (!attribute.arguments) return;
  const entries = entriesOf(attribute, 'E0539');
  if (entries.length !== 1) malformed(attribute, 'E0805');
  if (entries[0].name !== 'always' && entries[0].name !== 'never') malformed(attribute, 'E0539');
}

function checkDeprecated(attribute: Attribute): void {
  const entries = attribute.arguments ? entriesOf(attribute, 'E0539', 'E0565') : [];
  if (entries.some(({ name, value }) => (name !== 'since' && name !== 'note') || value === null))
    malformed(attribute, 'E0539');
  if (new Set(entries.map(({ name }) => name)).size < entries.length) malformed(attribute, 'E0538');
}

export function checkAttributesOn({ attributes, kind }: Item, edition: Edition): void {
  for (const { name, span, unsafe } of attributes) {
    if (UNSAFE_ATTRIBUTES.has(name) && !unsafe && edition >= 2024)
      fail(span, messages.unsafeAttribute({ name }), messages.unsafeAttributeHelp({ name }));
    if (unsafe && SAFE_ATTRIBUTE.test(name)) fail(span, messages.malformedAttribute({ name }));
    if (CHECKED_KINDS.has(kind) && TARGETS.get(name)?.includes(kind) === false)
      fail(span, messages.misplacedAttribute({ name }, name === 'repr' ? 'E0517' : undefined));
  }
}
