/** Makes one function for each body and list of generic arguments that the program can reach. */
import { USER_FILE, type Span } from '../../text/diagnostic';
import { resolveInstance, signatureOf, substitute } from '../queries';
import type { FnDef } from '../resolve/definitions';
import type { Instance } from '../typed';
import { pointerType, UNIT, type Type, type TypeOf } from '../types/type';
import { Op } from '../vm/instructions';
import type { CoroutineLayout, NativeBinding } from '../vm/program';
import { Assembler } from './assembler';
import { functionCallable, isUserCode, lowerBody, type Callable } from './bodies';
import type { Builder, Label } from './builder';
import { callInstance, type Argument } from './calls';
import { AddressCasts } from './bytes';
import { Constants } from './constants';
import { Context } from './context';
import { lowerCoroutine } from './coroutines';
import { dropContents } from './drops';
import { Image } from './image';
import { Layouts, needsDrop } from './layout';
import { messages } from './messages';
import { dereference, NOTHING, slotOf, slotPlace, type Operand } from './places';
import { Pools } from './pools';
import { reject, unsupported } from './refuse';
import { Vtables } from './vtables';

/** How long a chain of calls may be in which each is generic and new. */
const INSTANTIATION_LIMIT = 128;
/** How many futures and constants may each need the next before they can be lowered. */
const NESTING_LIMIT = 64;

export function instanceKey(def: { id: number }, args: readonly Type[]): string {
  let key = `${def.id}`;
  for (const arg of args) key += `,${arg.id}`;
  return key;
}

export class Linker {
  readonly assembler = new Assembler();
  readonly image = new Image();
  readonly layouts = new Layouts((type) => this.coroutineLayout(type));
  readonly constants = new Constants(this);
  readonly vtables = new Vtables(this);
  readonly addresses = new AddressCasts();
  readonly pools = new Pools(this);
  readonly natives: NativeBinding[] = [];
  /** No type has the number 0. */
  readonly types: Type[] = [UNIT];
  tagsGiven = 0;
  /** The place in the user's program that led to what is being lowered. */
  blame: Span = { file: USER_FILE, start: 0, end: 0 };

  private readonly functions = new Map<string, number>();
  private functionCount = 0;
  private readonly waiting = new Map<number, () => void>();
  /** Null while it is being lowered. */
  private readonly coroutines = new Map<Type, CoroutineLayout | null>();
  private instantiationDepth = 0;
  private nesting = 0;

  constructor(
    readonly lineOf: (span: Span) => number,
    readonly tickHz: number,
  ) {}

  typeId(type: Type): number {
    const id = this.types.indexOf(type, 1);
    return id < 0 ? this.types.push(type) - 1 : id;
  }

  functionFor(def: FnDef, args: readonly Type[]): number {
    const { params, result } = signatureOf(def);
    const concrete = (type: Type): Type => substitute(type, args);
    return this.functionOf(resolveInstance(def, args), params.map(concrete), concrete(result));
  }

  /** A function that does what a call of the instance does. */
  functionOf(instance: Instance, params: Type[], result: Type): number {
    if (instance.kind === 'resume') return this.resumeFunction(instance.coroutine);
    if (instance.kind === 'function' && !instance.def.builtin) {
      const { def, args } = instance;
      return this.request(instanceKey(def, args), (id) =>
        this.lowerCallable(id, functionCallable(def, args), params, result),
      );
    }
    const key = `${instance.kind} ${'def' in instance ? instanceKey(instance.def, instance.args) : instanceKey(result, params)}`;
    return this.request(key, (id) => {
      const cx = new Context(this);
      this.lowerFunction(id, cx, params, result, (args) => callInstance(cx, instance, args, result, null));
    });
  }

  functionWithBody(callable: Callable, params: Type[], result: Type): number {
    return this.request(instanceKey(callable.def, callable.args), (id) =>
      this.lowerCallable(id, callable, params, result),
    );
  }

  resumeFunction(coroutine: Type): number {
    return this.request(`resume ${coroutine.id}`, () => this.layouts.sizeOf(coroutine));
  }

  dropGlue(type: Type): number {
    return this.request(`drop ${type.id}`, (id) => {
      if (type.kind === 'coroutine') return void this.layouts.sizeOf(type);
      const cx = new Context(this);
      this.lowerFunction(id, cx, [pointerType(type, true)], UNIT, ([pointer]) => {
        if (needsDrop(type)) dropContents(cx, dereference(cx, pointer.operand, type), type);
        return NOTHING;
      });
    });
  }

  reserveFunction(): number {
    return ++this.functionCount;
  }

  /** Makes a function of all that a builder holds. */
  finish(id: number, code: Builder, entry: Label, argumentSize: number): void {
    code.fillGaps();
    code.frame.size = code.highestTop;
    this.assembler.assemble(code);
    this.assembler.define(id, entry, argumentSize, code.frame.size);
  }

  /** Lowers a function that has been asked for. Says whether it was still waiting. */
  lowerWaiting(id: number): boolean {
    const lower = this.waiting.get(id);
    this.waiting.delete(id);
    lower?.();
    return lower !== undefined;
  }

  lowerAll(): void {
    for (const id of this.waiting.keys()) this.lowerWaiting(id);
  }

  /** Lowers something in the middle of another thing. A refusal in it is shown at `span`, if that is the user's. */
  nested<Result>(span: Span, lower: () => Result): Result {
    const { blame } = this;
    if (span.file === USER_FILE) this.blame = span;
    if (++this.nesting > NESTING_LIMIT) unsupported(messages.nestedTooDeeply({ limit: NESTING_LIMIT }));
    const result = lower();
    this.nesting--;
    this.blame = blame;
    return result;
  }

  private request(key: string, lower: (id: number) => void): number {
    const known = this.functions.get(key);
    if (known !== undefined) return known;
    const id = this.reserveFunction();
    const { blame } = this;
    const depth = key.includes(',') ? this.instantiationDepth + 1 : 0;
    if (depth > INSTANTIATION_LIMIT) reject(messages.endlessInstantiation());
    this.functions.set(key, id);
    this.waiting.set(id, () => {
      this.instantiationDepth = depth;
      this.nested(blame, () => lower(id));
    });
    return id;
  }

  private lowerCallable(id: number, callable: Callable, params: Type[], result: Type): void {
    const cx = new Context(this, callable.args, isUserCode(callable.def), null, callable.def);
    cx.locate(callable.def.span);
    this.lowerFunction(id, cx, params, result, (args) => lowerBody(cx, callable, args, result, null));
  }

  private lowerFunction(
    id: number,
    cx: Context,
    params: Type[],
    result: Type,
    lower: (args: Argument[]) => Operand,
  ): void {
    const { code } = cx;
    code.emit(Op.Spend);
    const entry = code.entry();
    const args = params.map((type) => ({ type, operand: slotPlace(cx.allocate(type)) }));
    const argumentSize = code.top;
    code.emit(Op.Return, 0, slotOf(cx, lower(args)), cx.sizeOf(result));
    this.finish(id, code, entry, argumentSize);
  }

  private coroutineLayout(type: TypeOf<'coroutine'>): CoroutineLayout {
    let layout = this.coroutines.get(type);
    if (layout === null) unsupported(messages.recursiveFuture());
    if (layout === undefined) {
      this.coroutines.set(type, null);
      const functions = { poll: this.resumeFunction(type), drop: this.dropGlue(type) };
      layout = this.nested(type.def.span, () => lowerCoroutine(this, type, functions));
      this.coroutines.set(type, layout);
    }
    return layout;
  }
}
