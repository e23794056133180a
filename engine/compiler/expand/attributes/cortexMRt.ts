import type {
  Block,
  Expression,
  FunctionItem,
  FunctionRole,
  Item,
  Statement,
  StaticItem,
} from '../../syntax/ast';
import { fail } from '../../syntax/errors';
import { parseExpression } from '../../syntax/grammar/expressions';
import { nameTokens, parseTokens, quote } from '../base/quote';
import type { Invocation } from './effects';
import { messages } from './messages';
import { isNoValue, readSignature } from './signature';

const SAFE_EXCEPTIONS = [
  'MemoryManagement',
  'BusFault',
  'UsageFault',
  'SecureFault',
  'SVCall',
  'DebugMonitor',
  'PendSV',
  'SysTick',
];
const UNSAFE_EXCEPTIONS = ['DefaultHandler', 'HardFault', 'NonMaskableInt'];

export function expandEntry(invocation: Invocation): Item[] {
  const isValid = hasPlainSignature(invocation) && invocation.function.result?.kind === 'never';
  if (!isValid) fail(readSignature(invocation.tokens).span, messages.entrySignature());
  return withRole(invocation, { kind: 'entry' });
}

export function expandInterrupt(invocation: Invocation): Item[] {
  return expandHandler(invocation, 'interrupt');
}

export function expandException(invocation: Invocation): Item[] {
  const { name, span } = invocation.function.name;
  if (SAFE_EXCEPTIONS.includes(name)) return expandHandler(invocation, 'exception');
  if (!UNSAFE_EXCEPTIONS.includes(name)) fail(span, messages.invalidException());
  if (!invocation.function.unsafe) fail(span, messages.unsafeException({ name }));
  return [{ ...invocation.function, role: { kind: 'exception', name } }];
}

function expandHandler(invocation: Invocation, kind: 'interrupt' | 'exception'): Item[] {
  const isValid = hasPlainSignature(invocation) && isNoValue(invocation.function.result);
  if (!isValid) fail(readSignature(invocation.tokens).span, messages.handlerSignature({ kind }));
  return withRole(invocation, { kind, name: invocation.function.name.name });
}

function hasPlainSignature({ function: item, tokens }: Invocation): boolean {
  const { isGeneric, hasWhereClause } = readSignature(tokens);
  return (
    !(item.const || item.async || item.abi || isGeneric || hasWhereClause) && item.parameters.length === 0
  );
}

function withRole({ attribute, function: item }: Invocation, role: FunctionRole): FunctionItem[] {
  if (attribute.arguments?.length) fail(attribute.span, messages.noArgumentsAccepted());
  const body = withStaticsAsLocals(item.body!());
  return [{ ...item, role, body: () => body }];
}

/** A handler cannot run twice at once, so each `static mut X: T` that opens it becomes a local `X: &mut T`. */
function withStaticsAsLocals(block: Block): Block {
  let isLeading = true;
  const statements = block.statements.map((statement) => {
    const item = statement.kind === 'item' && statement.item.kind === 'static' ? statement.item : null;
    isLeading &&= item !== null;
    return isLeading && item?.mutable ? borrowStatic(item) : statement;
  });
  return { ...block, statements };
}

/** Writes `let X = { static mut X: T = ..; unsafe { &mut X } };`. */
function borrowStatic(item: StaticItem): Statement {
  const { name, span } = item;
  const tail = parseTokens(quote(span)`unsafe { &mut ${nameTokens(name)} }`, span, parseExpression);
  const block: Block = { statements: [{ kind: 'item', item, span }], tail, span };
  const value: Expression = { kind: 'block', block, label: null, unsafe: false, span };
  const pattern = {
    kind: 'binding',
    name,
    byReference: false,
    mutable: false,
    subpattern: null,
    span: name.span,
  } as const;
  return { kind: 'let', pattern, type: null, value, otherwise: null, span };
}
