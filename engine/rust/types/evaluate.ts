/** Evaluates the constants that types and patterns depend on. All others are left to the back end. */
import type { Span } from '../../text/diagnostic';
import { checkedBodyOf } from '../infer/body';
import { declareAnonymousConst } from '../resolve/declare';
import {
  scopeOf,
  type AdtDef,
  type ConstDef,
  type Crate,
  type Scope,
  type VariantDef,
} from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import type * as ast from '../syntax/ast';
import { Stuck, type Value } from './constants';
import { Interpreter } from './interpreter';
import { messages } from './messages';
import { reportCycle, typeOfValue } from './signatures';
import { ISIZE, PRIMITIVES, type Type } from './type';

/** Null once the reason has been reported, at `span`. */
export function evaluateConst(def: ConstDef, args: readonly Type[], span: Span, crate: Crate): Value | null {
  try {
    return new Interpreter().constant(def, args);
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    if (error.reason === 'unsupported') {
      crate.unsupported(span, messages.constantTooHard(), { help: messages.constantTooHardHelp() });
    } else if (error.reason !== 'reported')
      crate.error(span, messages[error.reason]({ name: error.subject }));
    return null;
  }
}

export function evaluateAnonymous(value: ast.Expression, type: Type, scope: Scope): bigint | null {
  const def = declareAnonymousConst(value, scope);
  typeOfValue.set(def, type);
  checkedBodyOf(def);
  const result = evaluateConst(def, [], value.span, def.crate);
  return typeof result === 'bigint' ? result : null;
}

function discriminantType(adt: AdtDef): Type {
  const tokens = adt.attributes.flatMap(
    (attribute) => (attribute.name === 'repr' && attribute.arguments) || [],
  );
  return (
    tokens.map((token) => token.kind === 'identifier' && PRIMITIVES.get(token.name)).find((type) => !!type) ??
    ISIZE
  );
}

export const discriminantsOf = memoize(
  (adt: AdtDef): bigint[] => {
    let previous = -1n;
    return adt.variants.map(({ discriminant }) => {
      const written = discriminant && evaluateAnonymous(discriminant, discriminantType(adt), scopeOf(adt));
      return (previous = written ?? previous + 1n);
    });
  },
  (adt) =>
    reportCycle(
      adt,
      adt.variants.map(({ index }) => BigInt(index)),
    ),
);

export function discriminantOf(variant: VariantDef): bigint {
  return discriminantsOf(variant.adt)[variant.index];
}
