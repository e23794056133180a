import { implTraitName } from '../resolve/declare';
import { lang } from '../resolve/lang';
import type { TraitRef } from './predicates';
import { shallow } from './table';
import { instantiate, UNIT, type Type } from './type';

const MOST_PARTS = 40;

/** The lifetimes of a type as it is declared, which the type itself lacks. One that is elided is null. */
export interface Lifetimes {
  names: readonly (string | null)[];
  /** The `+ 'a` of a `dyn`, if it needs writing. */
  bound?: string | null;
  args: readonly Lifetimes[];
}

/** As rustc writes it in a message. A very large type is cut short. */
export function printType(type: Type): string {
  return printWithLifetimes(type);
}

export function printWithLifetimes(root: Type, lifetimes?: Lifetimes): string {
  let parts = 0;
  function print(unresolved: Type, written?: Lifetimes): string {
    const type = shallow(unresolved);
    const { args } = type;
    const names = written?.names ?? [];
    const arg = (index: number): string => print(args[index], written?.args[index]);
    const list = (count = args.length): string[] => args.slice(0, count).map((_, index) => arg(index));
    function applied(name: string, count?: number): string {
      const all = [...names.map((lifetime) => lifetime ?? "'_"), ...list(count)];
      return all.length > 0 ? `${name}<${all.join(', ')}>` : name;
    }
    if (++parts > MOST_PARTS) return '…';
    switch (type.kind) {
      case 'int':
      case 'float':
        return type.name;
      case 'never':
        return '!';
      case 'error':
        return '_';
      case 'tuple':
        return `(${list().join(', ')}${args.length === 1 ? ',' : ''})`;
      case 'array':
        return `[${arg(0)}; ${arg(1)}]`;
      case 'slice':
        return `[${arg(0)}]`;
      case 'ref':
        return `&${names[0] ? `${names[0]} ` : ''}${type.mutable ? 'mut ' : ''}${arg(0)}`;
      case 'pointer':
        return `*${type.mutable ? 'mut' : 'const'} ${arg(0)}`;
      case 'adt':
        return applied(type.def.name);
      case 'fnItem':
        return `fn ${type.def.name}`;
      case 'fnPointer': {
        const result = args[args.length - 1];
        return `fn(${list(args.length - 1).join(', ')})${shallow(result) === UNIT ? '' : ` -> ${arg(args.length - 1)}`}`;
      }
      case 'closure':
        return '{closure}';
      case 'coroutine':
        return type.def.span === type.def.owner.span ? `{async fn ${type.def.owner.name}}` : '{async block}';
      case 'dyn':
        return [
          `dyn ${applied(type.def.name, args.length - type.bindings.length)}`,
          ...type.autoTraits.map(({ name }) => name),
          ...(written?.bound ? [written.bound] : []),
        ].join(' + ');
      case 'opaque':
        if (type.def.bounds) return implTraitName(type.def.bounds);
        return `impl ${lang.future.name}<Output = ${print(instantiate(type.def.crate.providers.declaredResultOf(type.def.owner), args))}>`;
      case 'projection':
        return `<${arg(0)} as ${type.def.parent.name}>::${type.def.name}`;
      case 'param':
        return type.def.name;
      case 'const':
        return `${type.value}`;
      case 'infer':
        return { any: '_', int: '{integer}', float: '{float}' }[type.sort];
      default:
        return type.kind;
    }
  }
  return print(root, lifetimes);
}

export function printTrait({ trait, args }: TraitRef): string {
  return args.length > 1 ? `${trait.name}<${args.slice(1).map(printType).join(', ')}>` : trait.name;
}
