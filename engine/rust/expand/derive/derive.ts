import { USER_FILE, type Span } from '../../../text/diagnostic';
import type { Block, FunctionItem, GenericArgument, ImplItem, Item, Path, Type } from '../../syntax/ast';
import { fail, refuse } from '../../syntax/errors';
import { parseMeta } from '../../syntax/grammar/attributes';
import { parseFunction } from '../../syntax/grammar/functions';
import { parsePath } from '../../syntax/grammar/paths';
import { parseBlock } from '../../syntax/grammar/statements';
import { messages } from '../messages';
import { parseTokens, quote } from '../quote';
import type { DataType } from './shapes';
import { DERIVABLE_TRAITS, type DerivableTrait } from './traits';

/** Writes an `impl` for each trait that the item derives. `resolve` gives the path behind an imported name. */
export function expandDerives(item: Item, resolve: (name: string) => string): ImplItem[] {
  const impls = new Map<string, ImplItem>();
  for (const { arguments: tokens, span } of item.attributes.filter(({ name }) => name === 'derive')) {
    if (item.kind === 'union') refuse(span, messages.deriveOnUnion());
    if (item.kind !== 'struct' && item.kind !== 'enum') fail(span, messages.misplacedDerive());
    for (const trait of parseTokens(tokens ?? [], span, (parser) =>
      parser.commaSeparated(() => parseMeta(parser)),
    )) {
      const name = resolve(trait.name).split('::').at(-1)!;
      if (impls.has(name)) fail(trait.span, messages.derivedTwice({ name }));
      impls.set(name, derive(item, name, trait.span));
    }
  }
  return [...impls.values()];
}

function derive(item: DataType, name: string, span: Span): ImplItem {
  const derivable = DERIVABLE_TRAITS.get(name);
  if (!derivable) {
    refuse(
      span,
      messages.unsupportedDerive({ name }),
      messages.supportedDerives({ names: [...DERIVABLE_TRAITS.keys()].join(', ') }),
    );
  }
  const traitPath = (): Path =>
    parseTokens(quote(span)`${derivable.path}`, span, (parser) => parsePath(parser, 'type'));
  // An enum's default is a unit variant, which asks nothing of the parameters.
  const needsBounds = name !== 'Default' || item.kind !== 'enum';
  const parameters = item.generics.parameters.map((parameter) =>
    parameter.kind === 'type' && needsBounds
      ? { ...parameter, default: null, bounds: [...parameter.bounds, { path: traitPath(), maybe: false }] }
      : { ...parameter, default: null },
  );
  const positional = parameters.map((parameter): GenericArgument => ({
    kind: 'type',
    type: namedType(parameter.name.name, [], span),
  }));
  return {
    kind: 'impl',
    attributes: [],
    visibility: 'private',
    span,
    unsafe: false,
    negative: false,
    generics: { parameters, predicates: item.generics.predicates },
    trait: traitPath(),
    selfType: namedType(item.name.name, positional, span),
    items: derivable.method ? [deriveMethod(item, derivable.method, span)] : [],
  };
}

function deriveMethod(
  item: DataType,
  method: NonNullable<DerivableTrait['method']>,
  span: Span,
): FunctionItem {
  const declaration = parseTokens(quote(span)`${method.signature};`, span, (parser) =>
    parseFunction(parser, { attributes: [], visibility: 'private', span }),
  );
  let block: Block | undefined;
  const body = (): Block => (block ??= parseTokens(quote(span)`{ ${method.body(item)} }`, span, parseBlock));
  // The user hears now of whatever is wrong with it.
  if (span.file === USER_FILE) body();
  return { ...declaration, body, generated: true };
}

function namedType(name: string, positional: GenericArgument[], span: Span): Type {
  const segment = {
    name,
    span,
    hygiene: null,
    arguments: positional.length > 0 ? { positional, constraints: [], span } : null,
  };
  return { kind: 'path', path: { qualifier: null, global: false, segments: [segment], span }, span };
}
