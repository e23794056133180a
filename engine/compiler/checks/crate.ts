/**
 * The rules that types alone do not enforce. They run once every body has been checked, so that all impls are known.
 * Each one stays silent where it is not sure: to refuse valid code is worse than to accept bad code.
 */
import {
  fnSyntax,
  type AliasDef,
  type ConstDef,
  type Crate,
  type GenericDef,
  type StaticDef,
} from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { aliasedType, traitRefOf } from '../types/lower';
import { implementing } from '../types/predicates';
import { printType } from '../types/print';
import { typeOfValue } from '../types/signatures';
import { checkBody } from './bodies';
import { firstUnmet, requireSize } from './bounds';
import { checkDataType } from './data-types';
import { checkFunction } from './functions';
import { checkGenerics, checkParametersUsed } from './generics';
import { checkImplMembers } from './impl-members';
import { checkImpl } from './impls';
import { messages } from './messages';
import { checkLeak, checkReexport } from './privacy';
import { checkWellFormed } from './well-formed';
import { importsOf } from '../resolve/paths';

export function checkRules(def: GenericDef): void {
  if (!def.crate.isUser) {
    // The library may do what only `core` may, but its impls must fit their traits.
    const traitRef = def.kind === 'impl' && !def.syntax.negative && traitRefOf(def);
    return traitRef ? checkImplMembers(def, traitRef) : undefined;
  }
  if (def.kind !== 'impl' || !def.syntax.derived) checkGenerics(def);
  if (def.kind === 'trait' || (def.kind === 'impl' && def.syntax.trait)) {
    const marked = def.syntax.items.find(({ visibility }) => visibility !== 'private');
    if (marked) def.crate.error(marked.span, messages.needlessVisibility());
  }
  const isUnsafe =
    'syntax' in def &&
    'unsafe' in def.syntax &&
    def.syntax.unsafe &&
    !(def.kind === 'fn' && (def.generated || def.role));
  if (isUnsafe && def.crate.lints.denies('unsafe_code', def.span, false))
    def.crate.error(def.span, messages.unsafeItemDenied());
  switch (def.kind) {
    case 'fn':
      checkFunction(def);
      return fnSyntax(def)?.body && !def.generated ? checkBody(def) : undefined;
    case 'const':
    case 'static':
      return checkValue(def);
    case 'alias':
      return checkAlias(def);
    case 'trait':
      return def.syntax.auto
        ? def.crate.unsupported(def.span, messages.unstable({ what: 'auto trait' }))
        : undefined;
    case 'impl':
      return checkImpl(def);
    default:
      checkDataType(def);
  }
}

/** The rules that are about no one definition. */
export function checkCrateRules(crate: Crate): void {
  crate.modules.flatMap(importsOf).forEach(checkReexport);
  for (const { attribute, lint } of crate.lints.overruled())
    crate.error(attribute, messages.lintForbidden({ lint }));
}

function checkValue(def: ConstDef | StaticDef): void {
  if (!def.type) return;
  if (def.name === '_' && (def.kind === 'static' || def.parent))
    def.crate.error(def.span, messages.needsName());
  const type = typeOfValue(def);
  const { span } = def.type;
  checkWellFormed(type, def, span);
  if (!def.value) return;
  requireSize(type, def, span);
  if (def.kind === 'static' && !def.mutable && firstUnmet(def, [implementing(lang.sync, type)]))
    def.crate.error(span, messages.staticNotSync({ type: printType(type) }), {
      help: messages.staticNotSyncHelp(),
    });
  checkBody(def);
}

function checkAlias(def: AliasDef): void {
  const { crate, parent, span, syntax } = def;
  if (syntax.bounds.length > 0 && parent?.kind !== 'trait') crate.error(span, messages.boundsWithoutEffect());
  if (!parent) return checkParametersUsed(def);
  if (!syntax.type) return;
  if (parent.kind === 'trait' || !parent.syntax.trait)
    return crate.unsupported(span, messages.unstable({ what: `type ${def.name} = ..` }));
  checkWellFormed(aliasedType(def), def, syntax.type.span);
  checkLeak(def, parent);
}
