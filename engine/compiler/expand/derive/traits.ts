import type { Field } from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { symbolOf } from '../../syntax/tokens';
import { DEFMT_PRIMITIVE } from '../format/defmt';
import { messages } from '../base/messages';
import {
  comparePlaces,
  construct,
  matchSelf,
  structShape,
  variantShape,
  type DataType,
  type Shape,
} from './shapes';

export interface DerivableTrait {
  path: string;
  /** The one method that the derive writes, as source text. */
  method?: { signature: string; body(item: DataType): string };
}

const EQUAL = '::core::cmp::Ordering::Equal';

export const DERIVABLE_TRAITS = new Map<string, DerivableTrait>(
  Object.entries({
    Copy: { path: '::core::marker::Copy' },
    Eq: { path: '::core::cmp::Eq' },
    Hash: {
      path: '::core::hash::Hash',
      method: { signature: 'fn hash<__H: ::core::hash::Hasher>(&self, __state: &mut __H)', body: hashBody },
    },
    Clone: {
      path: '::core::clone::Clone',
      method: { signature: 'fn clone(&self) -> Self', body: cloneBody },
    },
    Default: {
      path: '::core::default::Default',
      method: { signature: 'fn default() -> Self', body: defaultBody },
    },
    PartialEq: {
      path: '::core::cmp::PartialEq',
      method: { signature: 'fn eq(&self, __other: &Self) -> bool', body: equalityBody },
    },
    PartialOrd: {
      path: '::core::cmp::PartialOrd',
      method: {
        signature: 'fn partial_cmp(&self, __other: &Self) -> ::core::option::Option<::core::cmp::Ordering>',
        body: (item) =>
          orderingBody(
            item,
            '::core::cmp::PartialOrd::partial_cmp',
            `::core::option::Option::Some(${EQUAL})`,
          ),
      },
    },
    Ord: {
      path: '::core::cmp::Ord',
      method: {
        signature: 'fn cmp(&self, __other: &Self) -> ::core::cmp::Ordering',
        body: (item) => orderingBody(item, '::core::cmp::Ord::cmp', EQUAL),
      },
    },
    Debug: {
      path: '::core::fmt::Debug',
      method: {
        signature: "fn fmt(&self, __formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result",
        body: (item) => matchSelf(item, debugShape),
      },
    },
    Format: {
      path: '::defmt::Format',
      method: {
        signature: "fn format(&self, __formatter: ::defmt::Formatter<'_>)",
        body: (item) => matchSelf(item, formatShape),
      },
    },
  } satisfies Record<string, DerivableTrait>),
);

function cloneBody(item: DataType): string {
  if (item.kind === 'union') return '*self';
  return matchSelf(item, (shape) =>
    construct(shape, (index) => `::core::clone::Clone::clone(&${shape.place('self', index)})`),
  );
}

function defaultBody(item: DataType): string {
  if (item.kind !== 'enum') return construct(structShape(item), () => '::core::default::Default::default()');
  const marked = item.variants.filter(({ attributes }) => attributes.some(({ name }) => name === 'default'));
  if (marked.length !== 1 || marked[0].shape !== 'unit')
    fail(item.attributes.find(({ name }) => name === 'derive')!.span, messages.noDefaultVariant());
  return variantShape(marked[0]).path;
}

function equalityBody(item: DataType): string {
  return comparePlaces(
    item,
    (pairs) => pairs.map(([left, right]) => `${left} == ${right}`).join(' && ') || 'true',
  );
}

/** The first pair that is not equal decides. */
function orderingBody(item: DataType, compare: string, equal: string): string {
  return comparePlaces(item, (pairs) => {
    const calls = pairs.map(([left, right]) => `${compare}(&${left}, &${right})`);
    const last = calls.pop() ?? equal;
    const earlier = calls.map((call) => `match ${call} { ${equal} => {} __ordering => return __ordering }`);
    return `{ ${earlier.join('\n')} ${last} }`;
  });
}

/** An enum with several variants starts with its discriminant, in the type that its `repr` names. */
function hashBody(item: DataType): string {
  const hash = (place: string): string => `::core::hash::Hash::hash(&${place}, __state);`;
  const repr = item.attributes
    .flatMap(({ name, arguments: words }) => (name === 'repr' ? (words ?? []) : []))
    .map(symbolOf)
    .find((word) => /^[iu](\d+|size)$/.test(word));
  const discriminant =
    item.kind === 'enum' && item.variants.length > 1
      ? hash(`(::core::intrinsics::discriminant_value(self) as ${repr ?? 'isize'})`)
      : '';
  const fields = matchSelf(
    item,
    (shape) => `{ ${shape.fields.map((_, index) => hash(shape.place('self', index))).join(' ')} }`,
  );
  return `${discriminant} ${fields}`;
}

function debugShape({ name, shape, fields, place }: Shape): string {
  if (fields.length === 0) return `__formatter.write_str("${name}")`;
  const calls = fields.map(
    (field, index) => `.field(${shape === 'named' ? `"${field.name.name}", ` : ''}&${place('self', index)})`,
  );
  return `__formatter.${shape === 'named' ? 'debug_struct' : 'debug_tuple'}("${name}")${calls.join('')}.finish()`;
}

function formatShape({ name, shape, fields, place }: Shape): string {
  const placeholders = fields.map((field) =>
    shape === 'named'
      ? `${field.name.raw ? 'r#' : ''}${field.name.name}: {=${defmtType(field)}:?}`
      : `{=${defmtType(field)}}`,
  );
  const list = shape === 'named' ? ` {{ ${placeholders.join(', ')} }}` : `(${placeholders.join(', ')})`;
  const values = fields.map((field, index) => {
    const adapter = defmtAdapter(field);
    return adapter ? `, ::defmt::${adapter}(&${place('self', index)})` : `, ${place('self', index)}`;
  });
  return `::defmt::write!(__formatter, "${name}${fields.length > 0 ? list : ''}"${values.join('')})`;
}

/** defmt sends a field written with a primitive's name as that primitive, which lets an outer hint reach it. */
function defmtType(field: Field): string {
  let { type } = field;
  while (type.kind === 'reference') type = type.target;
  const name = type.kind === 'path' ? type.path.segments[0].name : '';
  return DEFMT_PRIMITIVE.test(name) && name !== 'char' && !defmtAdapter(field) ? name : '?';
}

/** The `Debug2Format` of `#[defmt(Debug2Format)]`. */
function defmtAdapter({ attributes }: Field): string | undefined {
  const option = symbolOf(attributes.find(({ name }) => name === 'defmt')?.arguments?.[0]);
  return ['Debug2Format', 'Display2Format'].find((adapter) => adapter === option);
}
