/** MIR as text, close to what `rustc --emit mir` writes. */

import { printType } from '../types/print';
import type { Type } from '../types/type';
import type { Body, BorrowKind, Constant, Operand, Place, Rvalue, Statement, Terminator } from './body';

const BORROWS: Record<BorrowKind, string> = {
  shared: '&',
  mutable: '&mut ',
  twoPhase: '&two_phase ',
  rawConst: '&raw const ',
  rawMut: '&raw mut ',
  fake: '&fake ',
};

export function dumpPlace({ local, projection }: Place): string {
  return projection.reduce((text, step) => {
    switch (step.kind) {
      case 'deref':
        return `(*${text})`;
      case 'field':
        return step.variant > 0 ? `(${text} as #${step.variant}).${step.index}` : `${text}.${step.index}`;
      case 'index':
        return `${text}[_${step.index}]`;
      case 'constantIndex':
        return `${text}[${step.fromEnd ? '-' : ''}${step.offset}]`;
      case 'subslice':
        return `${text}[${step.from}..-${step.to}]`;
    }
  }, `_${local}`);
}

function dumpConstant(constant: Constant, type: Type): string {
  switch (constant.kind) {
    case 'integer':
    case 'float':
      return `${constant.value}_${printType(type)}`;
    case 'string':
      return JSON.stringify(constant.value);
    case 'bytes':
      return `&[${Array.from(constant.value).join(', ')}]`;
    case 'zeroSized':
      return type.kind === 'fnItem' ? type.def.name : printType(type);
    case 'item':
      return constant.def.name;
    case 'param':
      return printType(constant.param);
    case 'static':
      return `&${constant.def.name}`;
    case 'promoted':
      return `promoted ${printType(type)}`;
  }
}

function dumpOperand(operand: Operand): string {
  return operand.kind === 'constant'
    ? dumpConstant(operand.value, operand.type)
    : `${operand.kind} ${dumpPlace(operand.place)}`;
}

function dumpRvalue(value: Rvalue, type: Type): string {
  switch (value.kind) {
    case 'use':
      return dumpOperand(value.operand);
    case 'borrow':
      return BORROWS[value.borrow] + dumpPlace(value.place);
    case 'binary':
      return `${dumpOperand(value.left)} ${value.operator} ${dumpOperand(value.right)}`;
    case 'unary':
      return value.operator + dumpOperand(value.operand);
    case 'aggregate': {
      const name = type.kind === 'adt' ? (type.def.variants[value.variant]?.name ?? type.def.name) : '';
      return `${name}(${value.fields.map(dumpOperand).join(', ')})`;
    }
    case 'length':
      return `length(${dumpPlace(value.place)})`;
    default:
      return `${value.kind}(${dumpOperand(value.operand)})`;
  }
}

function dumpNode(node: Statement | Terminator): string {
  switch (node.kind) {
    case 'assign':
      return `${dumpPlace(node.place)} = ${dumpRvalue(node.value, node.place.type)}`;
    case 'call':
      return `${dumpPlace(node.destination)} = ${dumpOperand(node.callee)}(${node.args.map(dumpOperand).join(', ')})`;
    case 'drop':
      return `drop(${dumpPlace(node.place)})`;
    case 'dropIf':
      return `${node.shallow ? 'free' : 'drop'}(${dumpPlace(node.place)})${node.flag === null ? '' : ` if _${node.flag}`}`;
    case 'boundsCheck':
      return `assert(${dumpOperand(node.index)} < ${dumpOperand(node.length)})`;
    case 'storageLive':
    case 'storageDead':
      return `${node.kind}(_${node.local})`;
    case 'fakeUse':
      return `${node.use}(${dumpPlace(node.place)})`;
    case 'step':
      return `step at ${node.at}`;
    case 'if':
      return `if ${dumpOperand(node.condition)} -> bb${node.targets[0]} else bb${node.targets[1]}`;
    case 'ifVariant':
      return `if ${dumpPlace(node.place)} is #${node.variant} -> bb${node.targets[0]} else bb${node.targets[1]}`;
    case 'await':
      return `${dumpPlace(node.destination)} = await _${node.future} -> bb${node.targets[0]}, cancel bb${node.targets[1]}`;
    case 'falseUnwind':
      return `goto bb${node.targets[0]}, unwind bb${node.targets[1]}`;
    case 'goto':
      return `goto bb${node.targets[0]}`;
    default:
      return node.kind;
  }
}

export function dumpBody({ locals, blocks }: Body): string {
  return [
    ...locals.map(
      ({ type, kind, variable }, local) => `let _${local}: ${printType(type)}; // ${variable?.name ?? kind}`,
    ),
    ...blocks.flatMap(({ statements, terminator }, id) => [
      `bb${id}:`,
      ...[...statements, terminator].map((node) => `    ${dumpNode(node)}`),
    ]),
  ].join('\n');
}
