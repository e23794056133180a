import { USER_FILE, type Diagnostic } from '../../base/diagnostic';
import { SourceMap } from '../../base/source-map';
import type { Item, MacroCall, MacroRules } from '../syntax/ast';
import { Expander, parseFile, type MacroScope } from '.';

const BUILTINS =
  'format_args defmt_format_args stringify concat line column module_path cfg compile_error env';
const LIBRARY = `
  ${BUILTINS.replace(/\w+/g, '#[builtin] macro_rules! $& {}')}
  macro_rules! info { ($($input:tt)*) => { $crate::log(defmt_format_args!($($input)*)) } }`;

/**
 * For tests: parses a program and expands every macro call that its tree holds, in place. Macros are found by
 * name alone. Calls are taken for expressions, except among items and statements.
 */
export function expandAll(
  source: string,
  options: string[] = [],
): { items: Item[]; diagnostics: Diagnostic[] } {
  const cfg = new Set(options);
  const { items, diagnostics } = parseFile(source, USER_FILE, cfg);
  const expander = new Expander(cfg, new SourceMap([{ path: 'src/main.rs', text: source }]), diagnostics);
  const macros = new Map<string, MacroRules>();
  const scope: MacroScope = {
    modulePath: 'program',
    resolveMacro({ segments }) {
      const definition = macros.get(segments.at(-1)!.name);
      return definition ? { definition, crate: 'library', isStepped: true } : null;
    },
  };

  function expandCall(call: MacroCall, key: string): unknown {
    if (key === 'items') return expander.items(call, scope);
    if (key === 'statements') return expander.statements(call, scope);
    if (key === 'pattern') return expander.pattern(call, scope);
    return key === 'type' ? expander.type(call, scope) : expander.expression(call, scope);
  }

  function visit(node: unknown, key: string): unknown {
    if (typeof node === 'function') return visit(node(), key);
    if (Array.isArray(node)) return node.flatMap((element) => visit(element, key));
    if (typeof node !== 'object' || node === null || ['span', 'hygiene', 'attributes'].includes(key))
      return node;
    const item = node as Item;
    if (item.kind === 'macro') return visit(expandCall(item.call, key), key);
    if (item.kind !== 'macroRules')
      return Object.fromEntries(Object.entries(node).map(([name, child]) => [name, visit(child, name)]));
    macros.set(item.name.name, item);
    return [];
  }

  visit(parseFile(LIBRARY, -1, cfg, { lazyBodies: true }).items, 'items');
  return { items: visit(items, 'items') as Item[], diagnostics };
}
