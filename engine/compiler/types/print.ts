import { implTraitName } from '../resolve/declare';
import { lang } from '../resolve/lang';
import type { TraitRef } from './predicates';
import { shallow } from './table';
import { instantiate, UNIT, type Type } from './type';

const MOST_PARTS = 40;

/** As rustc writes it in a message. A very large type is cut short. */
export function printType(root: Type): string {
  let parts = 0;
  const list = (types: readonly Type[]): string => types.map(print).join(', ');
  const applied = (name: string, args: readonly Type[]): string =>
    args.length > 0 ? `${name}<${list(args)}>` : name;
  function print(unresolved: Type): string {
    const type = shallow(unresolved);
    const { args } = type;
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
        return `(${list(args)}${args.length === 1 ? ',' : ''})`;
      case 'array':
        return `[${print(args[0])}; ${print(args[1])}]`;
      case 'slice':
        return `[${print(args[0])}]`;
      case 'ref':
        return `&${type.mutable ? 'mut ' : ''}${print(args[0])}`;
      case 'pointer':
        return `*${type.mutable ? 'mut' : 'const'} ${print(args[0])}`;
      case 'adt':
        return applied(type.def.name, args);
      case 'fnItem':
        return `fn ${type.def.name}`;
      case 'fnPointer': {
        const result = args[args.length - 1];
        return `fn(${list(args.slice(0, -1))})${shallow(result) === UNIT ? '' : ` -> ${print(result)}`}`;
      }
      case 'closure':
        return '{closure}';
      case 'coroutine':
        return type.def.span === type.def.owner.span ? `{async fn ${type.def.owner.name}}` : '{async block}';
      case 'dyn':
        return [
          `dyn ${applied(type.def.name, args.slice(0, args.length - type.bindings.length))}`,
          ...type.autoTraits.map(({ name }) => name),
        ].join(' + ');
      case 'opaque':
        if (type.def.bounds) return implTraitName(type.def.bounds);
        return `impl ${lang.future.name}<Output = ${print(instantiate(type.def.crate.providers.declaredResultOf(type.def.owner), args))}>`;
      case 'projection':
        return `<${print(args[0])} as ${type.def.parent.name}>::${type.def.name}`;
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
  return print(root);
}

export function printTrait({ trait, args }: TraitRef): string {
  return args.length > 1 ? `${trait.name}<${args.slice(1).map(printType).join(', ')}>` : trait.name;
}
