import { USER_FILE, type Span } from '../../../text/diagnostic';
import type { Block, FunctionItem, GenericArgument, ImplItem, Path, Type } from '../../syntax/ast';
import { refuse } from '../../syntax/errors';
import { parseFunction } from '../../syntax/grammar/functions';
import { parsePath } from '../../syntax/grammar/paths';
import { parseBlock } from '../../syntax/grammar/statements';
import { messages } from '../messages';
import { parseTokens, quote } from '../quote';
import type { DataType } from './shapes';
import { DERIVABLE_TRAITS, type DerivableTrait } from './traits';

/** Writes the `impl` that `#[derive(name)]` stands for. `name` is a path, whose last segment decides. */
export function derive(item: DataType, name: string, span: Span): ImplItem {
  const traitName = name.split('::').at(-1)!;
  const derivable = DERIVABLE_TRAITS.get(traitName);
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
  const needsBounds = traitName !== 'Default' || item.kind !== 'enum';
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
