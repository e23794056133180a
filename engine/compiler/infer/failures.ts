/** Words the two ways in which types fail: a mismatch, and a trait that is not implemented. */
import type { Span } from '../../base/diagnostic';
import type { Message, RustcCode } from '../../base/message';
import type { Advice } from '../resolve/crate';
import { lang } from '../resolve/lang';
import { callKindOf, callSignature } from '../types/builtin';
import type { Goal } from '../types/goals';
import type { TraitRef } from '../types/predicates';
import { printTrait, printType } from '../types/print';
import { isFloat, isInteger, isUnknown, shallow } from '../types/table';
import { defOf, ERROR, HAS_ERROR, projectionType, tupleType, type Type } from '../types/type';
import type { Context } from './context';
import { futureAdvice, isFuture } from './forgotten';
import { messages } from './messages';
import { fnSyntax } from '../resolve/definitions';

const DERIVABLE = new Set([
  'Clone',
  'Copy',
  'Debug',
  'Default',
  'PartialEq',
  'Eq',
  'PartialOrd',
  'Ord',
  'Hash',
]);

function mismatchAdvice(context: Context, expected: Type, found: Type, span: Span): Advice {
  const { solver } = context;
  const isNumber = (type: Type): boolean => isInteger(type) || isFloat(type);
  const forgotten = (future: Type, wanted: Type): Advice | undefined =>
    isFuture(context, wanted)
      ? undefined
      : futureAdvice(context, future, span, {
          asResult: wanted.kind === 'adt' && wanted.def === lang.result,
        });
  // Of a pattern, the future that it matches is what is expected.
  const [ofValue, ofPattern] = [forgotten(found, expected), forgotten(expected, found)];
  if (ofValue || ofPattern?.fix) return ofValue ?? ofPattern!;
  if (isNumber(expected) && isNumber(found) && expected.kind !== 'infer') {
    return { help: messages.convertNumber({ type: printType(expected) }) };
  }
  if (expected.kind === 'ref' && solver.probe(() => solver.unify(expected.args[0], found))) {
    return { help: messages.addBorrow({ borrow: expected.mutable ? '&mut' : '&' }) };
  }
  if (found.kind === 'ref' && solver.probe(() => solver.unify(expected, found.args[0])))
    return { help: messages.addDeref() };
  return {};
}

function hasError(context: Context, types: readonly Type[]): boolean {
  return types.some((type) => context.solver.resolve(type).flags & HAS_ERROR);
}

export function reportMismatch(context: Context, expected: Type, found: Type, span: Span): void {
  if (hasError(context, [expected, found])) return;
  const names = { expected: printType(expected), found: printType(found) };
  if (names.expected === names.found)
    return void context.error(span, messages.mismatch(names), { help: messages.namesakes() });
  context.error(
    span,
    messages.mismatch(names),
    mismatchAdvice(context, shallow(expected), shallow(found), span),
  );
}

function describeUnmetTrait(traitRef: TraitRef): [Message, Advice?] {
  const { trait, args } = traitRef;
  const self = shallow(args[0]);
  const names = { type: printType(self), trait: printTrait(traitRef) };
  const isUnsafe = self.kind === 'fnItem' && fnSyntax(self.def)?.unsafe;
  const signature = !isUnsafe && callKindOf(trait) && callSignature(self);
  if (signature) {
    const found = printType(tupleType(signature.params));
    if (found !== printType(args[1]))
      return [messages.callableMismatch({ expected: printType(args[1]), found })];
    const describe =
      self.kind === 'closure' && self.def.kind === 'fnOnce' ? messages.closureMoves : messages.closureMutates;
    return [describe({ trait: trait.name })];
  }
  if (trait.name === 'AtMost32')
    return [messages.longArrayDefault(), { help: messages.longArrayDefaultHelp() }];
  if (trait === lang.send) return [messages.notSend(names)];
  if (trait === lang.sync) return [messages.notSync(names), { help: messages.notSyncHelp() }];
  if (trait === lang.future || trait === lang.intoFuture) return [messages.notAFuture(names)];
  if (trait === lang.iterator || trait === lang.intoIterator) return [messages.notAnIterator(names)];
  if (trait === lang.unpin) return [messages.notImplemented(names), { help: messages.pinIt() }];
  const derive = DERIVABLE.has(trait.name) ? trait.name : trait.name === 'Format' ? 'defmt::Format' : null;
  const canDerive = derive && self.kind === 'adt' && self.def.crate.isUser && !trait.crate.isUser;
  return [
    messages.notImplemented(names),
    canDerive ? { help: messages.deriveIt({ trait: derive, type: self.def.name }) } : {},
  ];
}

/** Traits that a library type lacks in the playground only where it lacks them in Rust. */
const COMPLETE_TRAITS = new Set(['Copy', 'Display', 'Sized', 'Unpin', 'SliceIndex']);

/** The same, for the types that are built into the language and the plainest of the library's. */
const COMPLETE_FOR_PLAIN_TYPES =
  /^(Default|Eq|Ord|Hash|Sum|Product|FromIterator|Binary|Octal|(Lower|Upper)Hex|RangeBounds)$/;
const PLAIN_KINDS = new Set([
  'int',
  'float',
  'infer',
  'bool',
  'char',
  'str',
  'ref',
  'slice',
  'array',
  'const',
]);

function isPlain(unresolved: Type): boolean {
  const type = shallow(unresolved);
  const isList =
    type.kind === 'adt' && type.def.crate.name === 'alloc' && /^(Vec|String)$/.test(type.def.name);
  return (isList || PLAIN_KINDS.has(type.kind)) && type.args.every(isPlain);
}

export function isLibraryOnly(unresolved: Type): boolean {
  const type = shallow(unresolved);
  if (type.kind === 'adt') return type.def.crate.isLibrary && type.args.every(isLibraryOnly);
  return !defOf(type) && type.args.every(isLibraryOnly);
}

function reportUnmetTrait(context: Context, traitRef: TraitRef, span: Span): void {
  const { trait, args } = traitRef;
  const [message, advice] = describeUnmetTrait(traitRef);
  // That a future is not `Send` or `Unpin` has nothing to do with its value.
  const forgotten =
    (message.code === 'notImplemented' || message.code === 'notAnIterator') &&
    trait !== lang.unpin &&
    args
      .map((type) => futureAdvice(context, type, span, { asResult: trait.name === 'IntoResult' }))
      .find(Boolean);
  if (forgotten) return void context.error(span, message, forgotten);
  const isAmongNumbers =
    args.length > 1 && args.map(shallow).every((type) => isInteger(type) || isFloat(type));
  const mayBeOurGap =
    message.code === 'notImplemented' &&
    !trait.crate.isUser &&
    !COMPLETE_TRAITS.has(trait.name) &&
    !isAmongNumbers &&
    !(COMPLETE_FOR_PLAIN_TYPES.test(trait.name) && args.every(isPlain)) &&
    args.every(isLibraryOnly);
  if (mayBeOurGap) context.unsupported(span, messages.libraryLacksImpl(message.args));
  else context.error(span, message, advice);
}

export function reportUnmetGoal(context: Context, { predicate, cause }: Goal<Span>): void {
  const { solver } = context;
  const mentioned = predicate.kind === 'equals' ? [...predicate.args, predicate.type] : predicate.args;
  if (!hasError(context, mentioned) && !context.crate.mayLackTraits) {
    const projection = predicate.kind === 'equals' && projectionType(predicate.def, predicate.args);
    const found = projection && solver.probe(() => printProjection(context, projection));
    if (predicate.kind === 'trait') reportUnmetTrait(context, predicate, cause);
    else if (found)
      context.error(cause, messages.mismatch({ expected: printType(predicate.type), found }, 'E0271'));
    else reportUnmetTrait(context, { trait: predicate.def.parent, args: predicate.args }, cause);
  }
  for (const variable of mentioned.flatMap((type) => solver.variablesIn(type))) {
    if (isUnknown(variable)) solver.unify(variable, ERROR);
  }
}

function printProjection({ solver }: Context, projection: Type): string | null {
  const value = solver.normalize(projection, []);
  return isUnknown(value) ? null : printType(value);
}

const PRINTING_TRAITS = new Set(['Debug', 'Display', 'Format']);

/** rustc's code for a type that is left unknown depends on the first bound that waits for it. */
export function ambiguityCode({ pending, solver }: Context): RustcCode {
  const first = pending.find(({ predicate }) =>
    predicate.args.some((arg) => solver.variablesIn(arg).some(isUnknown)),
  )?.predicate;
  if (!first || (first.kind === 'trait' && PRINTING_TRAITS.has(first.trait.name))) return 'E0282';
  if (first.kind === 'equals') return 'E0284';
  return first.trait.crate.isUser && isUnknown(first.args[0]) && first.args.length === 1 ? 'E0790' : 'E0283';
}
