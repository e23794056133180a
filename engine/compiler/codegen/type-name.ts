/** What `type_name` gives: a type with the full path of each thing in it, as rustc writes it. */
import type { Span } from '../../base/diagnostic';
import { unsupported } from '../layout/refuse';
import {
  fnSyntax,
  pathOf,
  scopeOf,
  type BodyOwner,
  type Declared,
  type GenericDef,
  type ImplDef,
  type Module,
} from '../resolve/definitions';
import type { ClosureDef, Expr } from '../typed/tree';
import { forEachExpr } from '../typed/walk';
import { callKindOf } from '../types/builtin';
import { lowerDefault, lowerType, selfTypeOf, traitRefOf } from '../types/lower';
import { printType } from '../types/print';
import { BOOL, CHAR, instantiate, lengthOf, UNIT, type Type, type TypeOf } from '../types/type';
import { messages } from './messages';

/** The modules in which the real library defines things. Ours are laid out otherwise. */
const REAL_MODULES: Record<string, string> = {
  'alloc::boxed': 'Box',
  'alloc::collections::btree::map': 'BTreeMap',
  'alloc::collections::vec_deque': 'VecDeque',
  'alloc::rc': 'Rc',
  'alloc::string': 'String',
  'alloc::sync': 'Arc',
  'alloc::vec': 'Vec',
  'core::any': 'Any',
  'core::cell': 'Cell Ref RefCell RefMut UnsafeCell',
  'core::clone': 'Clone',
  'core::convert': 'Infallible',
  'core::fmt': 'Debug Display',
  'core::future::future': 'Future',
  'core::iter::traits::iterator': 'Iterator',
  'core::marker': 'PhantomData Send Sync Unpin',
  'core::mem::manually_drop': 'ManuallyDrop',
  'core::mem::maybe_uninit': 'MaybeUninit',
  'core::ops::control_flow': 'ControlFlow',
  'core::ops::function': 'Fn FnMut FnOnce',
  'core::ops::range': 'Range RangeFrom RangeFull RangeInclusive RangeTo',
  'core::option': 'Option',
  'core::pin': 'Pin',
  'core::ptr::non_null': 'NonNull',
  'core::task::poll': 'Poll',
  'core::time': 'Duration',
  'std::collections::hash::map': 'HashMap',
};

/** Those whose names others have too, and whose paths here are the real ones. */
const SAME_PATHS = [
  'core::cmp::Ordering',
  'core::error::Error',
  'core::fmt::Error',
  'core::result::Result',
  'core::slice::iter::Iter',
];

class UnknownPath extends Error {}

function unknown(): never {
  throw new UnknownPath();
}

function libraryPath(def: Declared): string {
  if (!['core', 'alloc', 'std'].includes(def.crate.name)) unknown();
  const module = Object.keys(REAL_MODULES).find((path) => REAL_MODULES[path].split(' ').includes(def.name));
  if (module) return `${module}::${def.name}`;
  return SAME_PATHS.find((path) => path === pathOf(def)) ?? unknown();
}

/** A `::{{closure}}` for each closure or future of a body that lies around something, or is it. */
function closuresAround(root: Expr, isAround: (def: ClosureDef) => boolean): string {
  let path = '';
  forEachExpr(root, (expr) => {
    if (!path && expr.kind === 'closure' && isAround(expr.def))
      path = `::{{closure}}${closuresAround(expr.def.body.value, isAround)}`;
  });
  return path;
}

function holdsClosure(outer: ClosureDef, inner: ClosureDef): boolean {
  return outer === inner || closuresAround(outer.body.value, (def) => holdsClosure(def, inner)) !== '';
}

/** Of the module or body that holds what stands at `span`. */
function parentPath(module: Module, span: Span): string {
  const { owner, parent, name } = module;
  if (!owner) return parent ? `${parentPath(parent, span)}::${name}` : name;
  const isAround = ({ body: { value } }: ClosureDef): boolean =>
    value.span.start <= span.start && span.end <= value.span.end;
  return (
    ownerPath(owner, []) + closuresAround(owner.crate.providers.checkedBodyOf(owner).body.value, isAround)
  );
}

function ownerPath(def: BodyOwner, args: readonly Type[]): string {
  const { parent, name, module, span } = def;
  const syntax = def.kind === 'fn' ? fnSyntax(def) : null;
  const isRewritten = def.kind === 'fn' && (def.role !== null || def.generated);
  if (def.crate.isLibrary || isRewritten || name === '_' || syntax?.generics.lifetimes.length) unknown();
  const own = name + angled(argumentNames(def, args));
  if (!parent) return `${parentPath(module, span)}::${own}`;
  const self = parent.kind === 'impl' && def.generics.parentCount === 0 ? selfTypeOf(parent) : unknown();
  if (self.kind !== 'adt' || self.def.module !== module || self.args.length > 0) unknown();
  const trait = traitRefOf(parent as ImplDef);
  if (trait && trait.args.length > 1) unknown();
  return `${trait ? `<${nameOf(self)} as ${itemPath(trait.trait)}>` : nameOf(self)}::${own}`;
}

function itemPath(def: Declared): string {
  return def.crate.isLibrary ? libraryPath(def) : `${parentPath(def.module, def.span)}::${def.name}`;
}

function angled(names: string[]): string {
  return names.length > 0 ? `<${names.join(', ')}>` : '';
}

/** Those at the end that equal their defaults are left out. */
function argumentNames(def: GenericDef, args: readonly Type[]): string[] {
  const { params } = def.generics;
  const last = args.findLastIndex((arg, index) => {
    const fallback = lowerDefault(params[index], def);
    return !fallback || instantiate(fallback, args) !== arg;
  });
  return args.slice(0, last + 1).map((arg, index) => {
    const { syntax } = params[index];
    if (arg.kind !== 'const' || syntax?.kind !== 'const') return nameOf(arg);
    const type = lowerType(syntax.type, scopeOf(def));
    if (type === BOOL) return String(arg.value === 1n);
    if (type !== CHAR) return String(arg.value);
    const character = String.fromCodePoint(Number(arg.value));
    return /^[\w ]$/.test(character) ? `'${character}'` : unknown();
  });
}

/** Lifetimes that a signature binds are written out, and they are not known here. */
function signatureName(params: readonly Type[], result: Type): string {
  const name = `(${params.map(nameOf).join(', ')})${result === UNIT ? '' : ` -> ${nameOf(result)}`}`;
  return /[&']/.test(name) ? unknown() : name;
}

function dynName(type: TypeOf<'dyn'>): string {
  const { def, args, bindings, autoTraits } = type;
  const own = args.slice(0, args.length - bindings.length);
  const bound = bindings.map(({ name }, index) => `${name} = ${nameOf(args[own.length + index])}`);
  if (def.syntax.generics.lifetimes.length > 0) unknown();
  const list = callKindOf(def)
    ? signatureName(args[0].args, args[1])
    : angled([...argumentNames(def, [UNIT, ...own]).slice(1), ...bound]);
  return `dyn ${[itemPath(def) + list, ...autoTraits.map(itemPath).sort()].join(' + ')}`;
}

function nameOf(type: Type): string {
  const { args } = type;
  switch (type.kind) {
    case 'tuple':
      return `(${args.map(nameOf).join(', ')}${args.length === 1 ? ',' : ''})`;
    case 'array':
      return `[${nameOf(args[0])}; ${lengthOf(type)}]`;
    case 'slice':
      return `[${nameOf(args[0])}]`;
    case 'ref':
      return `&${type.mutable ? 'mut ' : ''}${nameOf(args[0])}`;
    case 'pointer':
      return `*${type.mutable ? 'mut' : 'const'} ${nameOf(args[0])}`;
    case 'fnPointer':
      return `fn${signatureName(args.slice(0, -1), args[args.length - 1])}`;
    case 'dyn':
      return dynName(type);
    case 'adt':
      return (
        itemPath(type.def) +
        angled([...type.def.generics.syntax.lifetimes.map(() => "'_"), ...argumentNames(type.def, args)])
      );
    case 'fnItem':
      return ownerPath(type.def, args);
    case 'closure':
    case 'coroutine': {
      const { owner } = type.def;
      const { value } = owner.crate.providers.checkedBodyOf(owner).body;
      return (
        ownerPath(owner, args) + (closuresAround(value, (def) => holdsClosure(def, type.def)) || unknown())
      );
    }
    default:
      return printType(type);
  }
}

export function typeName(type: Type): string {
  try {
    return nameOf(type);
  } catch (error) {
    if (!(error instanceof UnknownPath)) throw error;
    return unsupported(messages.typeName({ type: printType(type) }));
  }
}
