/** The rules for a function's signature. */
import { fnSyntax, hasAttribute, type FnDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type * as ast from '../syntax/ast';
import { identityArgs } from '../types/generics';
import { selfTypeOf } from '../types/lower';
import { printType } from '../types/print';
import { declaredResultOf, signatureOf } from '../types/signatures';
import { HAS_ERROR, UNIT, type Type } from '../types/type';
import { requireSize, solverOf } from './bounds';
import { messages } from './messages';
import { checkWellFormed } from './well-formed';

/** Those of all targets, each also with `-unwind`. */
const ABIS = /^(Rust|C|system|cdecl|stdcall|fastcall|thiscall|win64|sysv64|aapcs|efiapi)(-unwind)?$/;
const UNSTABLE_ABIS = /^(rust-|unadjusted|vectorcall|custom|cmse-|C-cmse-)|-(interrupt|kernel)/;

export function checkFunction(def: FnDef): void {
  const syntax = fnSyntax(def);
  if (!syntax || def.generated) return;
  checkQualifiers(def, syntax);
  checkParameterNames(def, syntax);
  const { params } = signatureOf(def);
  const result = declaredResultOf(def);
  for (const [index, { type }] of syntax.parameters.entries()) {
    checkWellFormed(params[index], def, type.span);
    if (syntax.body) requireSize(params[index], def, type.span);
  }
  if (syntax.result) {
    if (syntax.body && result.kind === 'dyn') def.crate.error(syntax.result.span, messages.returnsDyn());
    checkWellFormed(result, def, syntax.result.span);
    if (syntax.body) requireSize(result, def, syntax.result.span);
  }
  if (hasAttribute(def, 'panic_handler') && (params.length !== 1 || result.kind !== 'never'))
    def.crate.error(def.span, messages.panicHandlerSignature());
  if (syntax.hasSelf) checkReceiver(def, params[0], syntax.parameters[0]);
  if (def.name === 'main' && !def.parent && !def.module.parent && !def.role) checkMain(def, syntax);
}

function checkQualifiers({ crate, span, parent, attributes }: FnDef, syntax: ast.FunctionItem): void {
  const { abi } = syntax;
  if (syntax.const && syntax.async) crate.error(span, messages.constAndAsync());
  if (syntax.const && parent && (parent.kind === 'trait' || parent.syntax.trait))
    crate.error(span, messages.constInTrait());
  if (abi === null) return;
  if (UNSTABLE_ABIS.test(abi)) crate.unsupported(span, messages.unstable({ what: `extern "${abi}"` }));
  else if (!ABIS.test(abi)) crate.error(span, messages.unknownAbi({ abi }));
  const tracksCaller = attributes.find(({ name }) => name === 'track_caller');
  if (tracksCaller && abi !== 'Rust') crate.error(tracksCaller.span, messages.trackCallerAbi());
}

function checkParameterNames({ crate, parent }: FnDef, { parameters, body }: ast.FunctionItem): void {
  const bound: ast.Identifier[] = [];
  for (const { pattern } of parameters) {
    const isPlain = pattern.kind === 'wildcard' || (pattern.kind === 'binding' && !pattern.byReference);
    if (!body && !isPlain)
      crate.error(pattern.span, messages.patternWithoutBody({}, parent ? 'E0642' : 'E0130'));
    if (pattern.kind !== 'binding' || !(body || parent)) continue;
    const { name, hygiene } = pattern.name;
    if (!body && pattern.mutable)
      crate.lint('patterns_in_fns_without_body', pattern.span, messages.mutWithoutBody());
    // A capital may be a unit struct, which binds nothing.
    if (/^[^A-Z]/.test(name) && bound.some((other) => other.name === name && other.hygiene === hygiene))
      crate.error(pattern.span, messages.argumentTwice({ name }));
    bound.push(pattern.name);
  }
}

function checkReceiver(def: FnDef, written: Type, { type: { span } }: ast.Parameter): void {
  const { crate, parent } = def;
  if (!parent) return crate.error(span, messages.selfOutsideImpl());
  const declared = parent.kind === 'impl' ? selfTypeOf(parent) : identityArgs(parent)[0];
  if (written === declared || (written.args[0] === declared && written.kind === 'ref')) return;
  const [self, receiver] = [declared, written].map((type) => solverOf(def).settled(type));
  if ((self.flags | receiver.flags) & HAS_ERROR) return;
  const isPointer = (type: Type): boolean =>
    type.kind === 'ref' ||
    (type.kind === 'adt' && !type.def.crate.isUser && ['Box', 'Rc', 'Arc', 'Pin'].includes(type.def.name));
  let target = receiver;
  while (target !== self && isPointer(target)) target = target.args[0];
  // What else dereferences to `Self` is unstable, and not wrong.
  if (target === self || target.kind === 'infer') return;
  const isGeneric = target.kind === 'param' && target.def.index >= def.generics.parentCount;
  const isUnstable = !isGeneric && target.args.includes(self);
  const code = isGeneric ? 'E0801' : isUnstable ? 'E0658' : 'E0307';
  crate.error(span, messages.invalidReceiver({ type: printType(receiver) }, code));
}

function mayEndProgram(type: Type): boolean {
  if (type.kind === 'adt' && type.def === lang.result) return mayEndProgram(type.args[0]);
  if (type.kind === 'adt') return type.def.crate.isUser || ['ExitCode', 'Infallible'].includes(type.def.name);
  return type === UNIT || ['never', 'error', 'opaque', 'projection'].includes(type.kind);
}

/** With another entry point, `main` is a function like any other. */
function checkMain(def: FnDef, syntax: ast.FunctionItem): void {
  const { crate, span, generics } = def;
  if (crate.definitions.some((other) => other.kind === 'fn' && other.role?.kind === 'entry')) return;
  const result = declaredResultOf(def);
  if (generics.params.length > 0) crate.error(span, messages.mainSignature({}, 'E0131'));
  else if (generics.predicates.length > 0) crate.error(span, messages.mainSignature({}, 'E0646'));
  else if (syntax.async) crate.error(span, messages.asyncMain(), { help: messages.asyncMainHelp() });
  else if (syntax.parameters.length > 0) crate.error(span, messages.mainSignature());
  else if (syntax.unsafe) crate.error(span, messages.mainSignature({}, 'E0308'));
  else if (syntax.result && !mayEndProgram(result))
    crate.error(syntax.result.span, messages.mainResult({ type: printType(result) }));
}
