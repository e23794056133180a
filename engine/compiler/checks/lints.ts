/** The last checks, on a body that has passed all the others: as in rustc, lints come after errors. */
import { isInProgram } from '../../base/source-map';
import { builtMirOf } from '../mir/transform/queries';
import { fnSyntax, type BodyOwner, type Crate } from '../resolve/definitions';
import type { Expr, ExprOf } from '../typed/tree';
import { calleeOf, forEachExpr, matchesOf } from '../typed/walk';
import { signatureOf } from '../types/signatures';
import { checkConstMir } from './constants';
import { checkKnownPanics } from './known-panics';
import { messages } from './messages';
import { lang } from '../resolve/lang';
import { typingEnvOf } from '../mir/typing-env';
import { defOf } from '../types/type';

export function checkSoundBody(def: BodyOwner): void {
  if (def.kind === 'fn' && def.generated) return;
  const { body, hasErrors } = def.crate.providers.checkedBodyOf(def);
  if (hasErrors) return;
  const { value } = body;
  if (def.kind !== 'fn' || fnSyntax(def)?.const) checkConstMir(def, value);
  // rustc does not look for known panics in a future.
  if (def.kind === 'fn' && !def.isAsync) checkKnownPanics(builtMirOf(def));
  function visit(expr: Expr): void {
    if (expr.kind === 'closure') forEachExpr(expr.def.body.value, visit);
    if (expr.kind === 'const' && !expr.def.type) checkSoundBody(expr.def);
    if (def.crate.edition >= 2024) checkStaticMutReference(def.crate, expr);
    if (!isInProgram(expr.span)) return;
    if (expr.kind === 'call') checkLibraryCall(def.crate, expr);
    if (expr.kind === 'assign' || expr.kind === 'assignOp') checkWriteThroughCast(def, expr.target, expr);
    if (expr.kind === 'borrow' && expr.written && expr.mutable && expr.type.kind === 'ref')
      checkWriteThroughCast(def, expr.operand, expr);
  }
  forEachExpr(value, visit);
}

/** The static that an expression is written as, or as a field of. What the compiler adds has its operand's span. */
function staticUnder(expr: Expr): ExprOf<'static'> | null {
  if (expr.kind === 'static') return expr;
  if (expr.kind === 'field') return staticUnder(expr.base);
  const inner = 'operand' in expr ? expr.operand : expr.kind === 'call' ? expr.args.at(0) : null;
  return inner?.span.start === expr.span.start && inner.span.end === expr.span.end
    ? staticUnder(inner)
    : null;
}

/** What it borrows with `&`, as a method's receiver, or with `let ref`. An operator's callee has no span of its own. */
function borrowedBy(expr: Expr): Expr[] {
  if (expr.kind === 'borrow') return expr.written && expr.type.kind === 'ref' ? [expr.operand] : [];
  if (expr.kind === 'call') {
    const method = expr.callee.span.start > expr.span.start && calleeOf(expr);
    return method && signatureOf(method).params.at(0)?.kind === 'ref' ? [expr.args[0]] : [];
  }
  return (expr.kind === 'block' ? matchesOf(expr) : []).flatMap(({ pattern, value }) =>
    pattern.kind === 'binding' && pattern.mode !== 'value' && value ? value : [],
  );
}

function checkStaticMutReference(crate: Crate, expr: Expr): void {
  for (const root of borrowedBy(expr).map(staticUnder)) {
    if (!root?.def.mutable || !isInProgram(root.span)) continue;
    // `#[interrupt]` and its kind borrow a handler's statics where they are declared.
    if (root.span.start === root.def.span.start) continue;
    const message = messages.staticMutReference({ name: root.def.name });
    crate.lint('static_mut_refs', root.span, message, { help: messages.staticMutReferenceHelp() });
  }
}

/** The orderings that each operation's last argument cannot be. */
const INVALID_ORDERINGS = new Map([
  ['load', ['Release', 'AcqRel']],
  ['store', ['Acquire', 'AcqRel']],
  ['compare_exchange', ['Release', 'AcqRel']],
  ['compare_exchange_weak', ['Release', 'AcqRel']],
  ['fence', ['Relaxed']],
  ['compiler_fence', ['Relaxed']],
]);

function checkLibraryCall(crate: Crate, call: ExprOf<'call'>): void {
  const callee = calleeOf(call);
  const last = call.args.at(-1);
  if (callee?.crate.name !== 'core' || !last) return;
  const { name } = callee;
  const ordering = last.kind === 'construct' ? last.variant.name : '';
  // `portable_atomic` hands out the atomics of `core` here, but has its own on a chip.
  const isCoreAtomic = (): boolean => !crate.sourceMap.files[call.span.file].text.includes('portable_atomic');
  if (INVALID_ORDERINGS.get(name)?.includes(ordering) && isCoreAtomic())
    crate.lint('invalid_atomic_ordering', last.span, messages.invalidOrdering({ name, ordering }));
  if (
    name === 'transmute' &&
    last.type.kind === 'ref' &&
    !last.type.mutable &&
    call.type.kind === 'ref' &&
    call.type.mutable
  )
    crate.lint('mutable_transmutes', call.span, messages.sharedMadeMutable());
  if (name === 'drop' && !callee.parent && defOf(last.type) === lang.manuallyDrop)
    crate.lint('undropped_manually_drops', call.span, messages.manuallyDropDropped());
}

/** `*(&x as *const T as *mut T)`, as a place that is written or borrowed mutably. */
function checkWriteThroughCast(owner: BodyOwner, place: Expr, { span }: Expr): void {
  if (place.kind !== 'deref' || place.operand.kind !== 'cast') return;
  let source: Expr = place.operand;
  while (source.kind === 'cast') source = source.operand;
  // A coercion from `&mut T` borrows again as shared, so it is the reference under that which counts.
  if (source.kind === 'borrow' && !source.written && source.operand.kind === 'deref')
    source = source.operand.operand;
  const { type } = source;
  if (type.kind === 'ref' && !type.mutable && !typingEnvOf(owner).mayHoldCell(type.args[0]))
    owner.crate.lint('invalid_reference_casting', span, messages.sharedMadeMutable());
}
