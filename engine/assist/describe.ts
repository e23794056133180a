/** Words a declaration for the editor: what kind of thing it is, how it is declared, and its `///` help. */
import { SOURCES } from '../library/sources';
import { findMacro } from '../compiler/expand/attributes/effects';
import {
  fnSyntax,
  modulePath,
  scopeOf,
  type FnDef,
  type GenericDef,
  type VariantDef,
} from '../compiler/resolve/definitions';
import type { Subject } from '../compiler/resolve/observer';
import type * as ast from '../compiler/syntax/ast';
import { aliasedType, lowerType } from '../compiler/types/lower';
import { printType } from '../compiler/types/print';
import { declaredFieldTypes, declaredResultOf, signatureOf, typeOfValue } from '../compiler/types/signatures';
import { UNIT, type Type } from '../compiler/types/type';

export interface Description {
  kind:
    | 'module'
    | 'type'
    | 'trait'
    | 'variant'
    | 'function'
    | 'method'
    | 'constant'
    | 'variable'
    | 'field'
    | 'macro'
    | 'attribute'
    | 'keyword';
  /** As Rust, on one line. */
  signature: string;
  /** Markdown, or empty. */
  help: string;
}

function helpIn(attributes: ast.Attribute[]): string {
  return attributes
    .flatMap(({ name, value }) => (name === 'doc' && value !== null ? value.trim() : []))
    .join('\n');
}

function named(def: GenericDef): string {
  const params = def.generics.params.slice(def.generics.parentCount).flatMap(({ name, syntax }) => {
    if (syntax?.kind === 'const') return `const ${name}: ${printType(lowerType(syntax.type, scopeOf(def)))}`;
    return syntax?.kind === 'type' ? name : [];
  });
  return params.length > 0 ? `${def.name}<${params.join(', ')}>` : def.name;
}

/** An `impl Trait` of the library's is given as it is written, since its type does not print the trait's arguments. */
function printWritten(written: ast.Type | null | undefined, type: Type): string {
  if (written?.kind !== 'impl') return printType(type);
  const { file, start, end } = written.span;
  const text = [...SOURCES.values()]
    .find((source) => source.file === file)
    ?.read()
    .slice(start, end);
  return text && !text.includes('$') ? text.replace(/\s+/g, ' ') : printType(type);
}

function printParameter({ pattern, type: written }: ast.Parameter, type: Type): string {
  const name = pattern.kind === 'binding' ? pattern.name.name : '_';
  if (name === 'self' && written.kind === 'reference') return written.mutable ? '&mut self' : '&self';
  const isPlainSelf = name === 'self' && written.kind === 'path' && written.path.segments[0]?.name === 'Self';
  return isPlainSelf ? name : `${name}: ${printWritten(written, type)}`;
}

function functionSignature(def: FnDef): string {
  const syntax = fnSyntax(def);
  const qualifiers = (['const', 'async', 'unsafe'] as const).filter((qualifier) => syntax?.[qualifier]);
  const params = syntax?.parameters.map((parameter, index) =>
    printParameter(parameter, signatureOf(def).params[index]),
  );
  const result = declaredResultOf(def);
  return `${[...qualifiers, 'fn'].join(' ')} ${named(def)}(${params?.join(', ')})${result === UNIT ? '' : ` -> ${printWritten(syntax?.result, result)}`}`;
}

function variantSignature(variant: VariantDef): string {
  const { adt, name, shape, fields } = variant;
  const types = declaredFieldTypes(variant).map(printType);
  const path = adt.kind === 'enum' ? `${adt.name}::${name}` : `struct ${name}`;
  if (shape === 'named')
    return `${path} { ${fields.map((field, index) => `${field.name}: ${types[index]}`).join(', ')} }`;
  return shape === 'tuple' ? `${path}(${types.join(', ')})` : path;
}

function declarationOf(subject: Subject): [Description['kind'], string] | null {
  switch (subject.kind) {
    case 'module':
      return ['module', `${subject.parent ? 'mod' : 'crate'} ${modulePath(subject)}`];
    case 'struct':
    case 'enum':
      return ['type', `${subject.kind} ${named(subject)}`];
    case 'trait':
      return ['trait', `trait ${named(subject)}`];
    case 'alias':
      return [
        'type',
        `type ${named(subject)}${subject.syntax.type ? ` = ${printType(aliasedType(subject))}` : ''}`,
      ];
    case 'primitive':
      return ['type', subject.name];
    case 'param':
      return ['type', subject.name];
    case 'variant':
      return [subject.adt.kind === 'enum' ? 'variant' : 'type', variantSignature(subject)];
    case 'fn':
      return [fnSyntax(subject)?.hasSelf ? 'method' : 'function', functionSignature(subject)];
    case 'const':
    case 'static': {
      const keyword = subject.kind === 'static' && subject.mutable ? 'static mut' : subject.kind;
      return ['constant', `${keyword} ${subject.name}: ${printType(typeOfValue(subject))}`];
    }
    case 'macro':
      return findMacro(`${subject.crate.name}::${subject.name}`)
        ? ['attribute', `#[${subject.name}]`]
        : ['macro', `macro ${subject.name}!`];
    case 'local': {
      const { name, mutable, type } = subject.local;
      return ['variable', `let ${mutable ? 'mut ' : ''}${name}: ${printType(type)}`];
    }
    case 'field': {
      const { field, variant } = subject;
      return [
        'field',
        `${field.name}: ${printType(declaredFieldTypes(variant)[variant.fields.indexOf(field)])}`,
      ];
    }
    default:
      return null;
  }
}

export function describe(subject: Subject): Description | null {
  const declaration = declarationOf(subject);
  const holder = subject.kind === 'field' ? subject.field.syntax : subject;
  const help = 'attributes' in holder ? helpIn(holder.attributes) : '';
  return declaration && { kind: declaration[0], signature: declaration[1], help };
}
