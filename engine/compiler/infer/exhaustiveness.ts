/** Finds a value that no pattern matches, by Maranget's algorithm for usefulness. */
import { isVisible, type VariantDef } from '../resolve/definitions';
import type { Body, Expr, Pattern } from '../typed/tree';
import { intRange, type Type } from '../types/type';
import type { Context } from './context';
import { fieldTypesIn } from './field-types';
import { LAST_CHAR } from './literal-patterns';
import { messages } from './messages';
import { forEachExpr } from '../typed/walk';

/** Null matches anything. */
type Row = (Pattern | null)[];

/** One of the forms that a value of some type can take. */
interface Constructor {
  fields: readonly Type[];
  /** What the pattern asks of the fields, or null if it matches no value of this form. */
  specialize(pattern: Pattern): Row | null;
  print(fields: string[]): string;
}

export function checkExhaustiveness(context: Context, body: Body): void {
  const witness = (patterns: Pattern[], type: Type): string | undefined =>
    findWitness(
      context,
      patterns.map((pattern) => [pattern]),
      [type],
      true,
    )?.[0];
  function requireIrrefutable(pattern: Pattern): void {
    const missed = witness([pattern], pattern.type);
    if (missed)
      context.error(pattern.span, messages.refutable({ pattern: missed }), {
        help: messages.refutableHelp(),
      });
  }
  body.params.forEach(requireIrrefutable);
  forEachExpr(body.value, (expr) => {
    if (expr.kind === 'closure') checkExhaustiveness(context, expr.def.body);
    for (const statement of expr.kind === 'block' ? expr.statements : []) {
      if (statement.kind === 'let' && !statement.otherwise) requireIrrefutable(statement.pattern);
    }
    if (expr.kind !== 'match') return;
    const item = isForLoop(expr.scrutinee) && expr.arms[1].pattern;
    if (item && item.kind === 'fields') return requireIrrefutable(item.fields[0].pattern);
    const missed = witness(
      expr.arms.filter(({ guard }) => !guard).map(({ pattern }) => pattern),
      expr.scrutinee.type,
    );
    if (missed)
      context.error(expr.scrutinee.span, messages.notExhaustive({ pattern: missed }), {
        help: messages.notExhaustiveHelp(),
      });
  });
}

/** Whether it is the `next(&mut iter)` that a `for` has become. */
function isForLoop(scrutinee: Expr): boolean {
  const first = scrutinee.kind === 'call' ? scrutinee.args.at(0) : undefined;
  return first?.kind === 'borrow' && first.operand.kind === 'local' && first.operand.local.name === '#iter';
}

/** The row with its first pattern's bindings and alternatives spelt out. */
function flatten([head, ...tail]: Row): Row[] {
  if (head?.kind === 'or') return head.alternatives.flatMap((alternative) => flatten([alternative, ...tail]));
  if (head?.kind === 'binding') return flatten([head.subpattern, ...tail]);
  return [[head?.kind === 'wild' ? null : head, ...tail]];
}

function findWitness(
  context: Context,
  matrix: Row[],
  types: readonly Type[],
  isTop = false,
): string[] | null {
  context.solver.spend(10 + matrix.length * types.length);
  if (matrix.some((row) => row.every((pattern) => !pattern))) return null;
  if (types.length === 0) return [];
  const [type, ...rest] = types;
  if (isEmpty(context, type)) return null;
  const rows = matrix.flatMap(flatten);
  const heads = rows.flatMap(([head]) => head ?? []);
  const constructors =
    heads.length > 0 || (isTop && type.kind === 'adt') ? constructorsOf(context, type, heads) : null;
  const unnamed = constructors?.find((each) => !heads.some((head) => each.specialize(head)));
  if (!constructors || unnamed) {
    const others = findWitness(
      context,
      rows.filter(([head]) => !head).map((row) => row.slice(1)),
      rest,
    );
    return others && [unnamed?.print(unnamed.fields.map(() => '_')) ?? '_', ...others];
  }
  for (const { fields, specialize, print } of constructors) {
    const specialized = rows.flatMap(([head, ...tail]) => {
      const inner = head ? specialize(head) : fields.map(() => null);
      return inner ? [[...inner, ...tail]] : [];
    });
    const found = findWitness(context, specialized, [...fields, ...rest]);
    if (found) return [print(found.slice(0, fields.length)), ...found.slice(fields.length)];
  }
  return null;
}

const DEEPEST_EMPTY = 3;

/** It has no values, as `!` and `Infallible` have none. */
function isEmpty(context: Context, type: Type, depth = 0): boolean {
  if (type.kind === 'never') return true;
  if (depth > DEEPEST_EMPTY) return false;
  if (type.kind === 'array')
    return (
      type.args[1].kind === 'const' && type.args[1].value > 0n && isEmpty(context, type.args[0], depth + 1)
    );
  if (type.kind === 'tuple') return type.args.some((element) => isEmpty(context, element, depth + 1));
  return (
    type.kind === 'adt' &&
    !type.def.isUnion &&
    type.def.variants.every((variant) => isEmptyVariant(context, type, variant, depth + 1))
  );
}

function isEmptyVariant(context: Context, type: Type, variant: VariantDef, depth = 0): boolean {
  return fieldTypesIn(context, type, variant).some(
    (field, index) =>
      isVisible(variant.fields[index], context.owner.module) && isEmpty(context, field, depth),
  );
}

/** Null where patterns cannot name them all, as with strings and floats. */
function constructorsOf(context: Context, type: Type, heads: Pattern[]): Constructor[] | null {
  switch (type.kind) {
    case 'ref':
      if (type.args[0].kind === 'str' && heads.every(({ kind }) => kind === 'string')) return null;
      return [
        {
          fields: type.args,
          specialize: (head) => (head.kind === 'deref' ? [head.pattern] : null),
          print: ([inner]) => `&${inner}`,
        },
      ];
    case 'tuple':
      return [fieldsConstructor(null, type.args)];
    case 'adt':
      return type.def.variants
        .filter((variant) => type.def.isUnion || !isEmptyVariant(context, type, variant))
        .map((variant) => fieldsConstructor(variant, fieldTypesIn(context, type, variant)));
    case 'bool':
      return splitRange(0n, 1n, heads, (value) => `${value === 1n}`);
    case 'char':
      return [
        ...splitRange(0n, 0xd7ffn, heads, printChar),
        ...splitRange(0xe000n, LAST_CHAR, heads, printChar),
      ];
    case 'int': {
      const { min, max } = intRange(type);
      return splitRange(min, max, heads, String);
    }
    case 'array':
    case 'slice':
      return sliceConstructors(type, heads);
    default:
      return null;
  }
}

function printChar(value: bigint): string {
  return `'\\u{${value.toString(16)}}'`;
}

function fieldsConstructor(variant: VariantDef | null, fields: readonly Type[]): Constructor {
  return {
    fields,
    specialize: (head) =>
      head.kind === 'fields' && head.variant === variant
        ? fields.map((_, index) => head.fields.find((field) => field.index === index)?.pattern ?? null)
        : null,
    print(inner) {
      if (!variant) return `(${inner.join(', ')})`;
      const { adt, name, shape } = variant;
      const path =
        adt.kind === 'enum' && !['Option', 'Result'].includes(adt.name) ? `${adt.name}::${name}` : name;
      if (shape !== 'named') return shape === 'unit' ? path : `${path}(${inner.join(', ')})`;
      const named = inner.flatMap((each, index) =>
        each === '_' ? [] : `${variant.fields[index].name}: ${each}`,
      );
      return `${path} { ${[...named, '..'].join(', ')} }`;
    },
  };
}

/** Cuts a range wherever a pattern begins or ends, so that each piece is inside or outside every pattern. */
function splitRange(
  min: bigint,
  max: bigint,
  heads: Pattern[],
  print: (value: bigint) => string,
): Constructor[] {
  const cuts = heads.flatMap((head) => (head.kind === 'range' ? [head.low, head.high + 1n] : []));
  const starts = [...new Set([min, ...cuts.filter((cut) => cut > min && cut <= max)])].sort((a, b) =>
    Number(a - b),
  );
  return starts.map((low, index) => {
    const high = (starts[index + 1] ?? max + 1n) - 1n;
    return {
      fields: [],
      specialize: (head) => (head.kind === 'range' && head.low <= low && high <= head.high ? [] : null),
      print: () => (low === high ? print(low) : `${print(low)}..=${print(high)}`),
    };
  });
}

/** Past the longest pattern all lengths behave alike, so one more than it stands for them all. */
function sliceConstructors(type: Type, heads: Pattern[]): Constructor[] {
  const slices = heads.filter((head) => head.kind === 'slice');
  const longest = (part: 'prefix' | 'suffix'): number =>
    Math.max(0, ...slices.map((slice) => slice[part].length));
  const most = longest('prefix') + longest('suffix') + 1;
  const fixed = type.args.at(1);
  const lengths =
    fixed?.kind === 'const'
      ? [Math.min(Number(fixed.value), most)]
      : Array.from({ length: most + 1 }, (_, length) => length);
  return lengths.map((length) => ({
    fields: Array<Type>(length).fill(type.args[0]),
    specialize(head) {
      if (head.kind !== 'slice') return null;
      const gap = length - head.prefix.length - head.suffix.length;
      return gap === 0 || (gap > 0 && head.rest)
        ? [...head.prefix, ...Array<null>(gap).fill(null), ...head.suffix]
        : null;
    },
    print: (inner) => `[${[...inner, ...(length === most ? ['..'] : [])].join(', ')}]`,
  }));
}
