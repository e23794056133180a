/** Calls through `dyn`. A pointer to one carries the number of its concrete type, which picks the function. */
import type { Instance } from '../typed';
import type { Type } from '../types/type';
import type { Slot } from '../vm/instructions';
import type { Context } from './context';
import type { Linker } from './linker';

/** Null stands for the drop. */
type Method = (Instance & { kind: 'virtual' }) | null;

interface Vtable {
  types: Set<Type>;
  /** Only the methods that are called, each with its function for each type's number. */
  methods: Map<string, { method: Method; functions: number[] }>;
}

export class Vtables {
  private readonly tables = new Map<Type, Vtable>();

  constructor(private readonly linker: Linker) {}

  /** The second word of a pointer to `type` that has become one to `dyn`. */
  erase(type: Type, dyn: Type): number {
    const { types, methods } = this.tableOf(dyn);
    if (!types.has(type)) {
      types.add(type);
      for (const { method, functions } of methods.values()) this.fill(functions, method, type);
    }
    return this.linker.typeId(type);
  }

  /** It grows as more types are erased. */
  functionsOf(dyn: Type, method: Method): number[] {
    const { types, methods } = this.tableOf(dyn);
    const key = method ? `${method.def.id}:${method.args.map((arg) => arg.id)}` : 'drop';
    let entry = methods.get(key);
    if (!entry) {
      methods.set(key, (entry = { method, functions: [] }));
      for (const type of types) this.fill(entry.functions, method, type);
    }
    return entry.functions;
  }

  private fill(functions: number[], method: Method, type: Type): void {
    const { linker } = this;
    functions[linker.typeId(type)] = method
      ? linker.functionFor(method.def, method.args.with(0, type))
      : linker.dropGlue(type);
  }

  private tableOf(dyn: Type): Vtable {
    let table = this.tables.get(dyn);
    if (!table) this.tables.set(dyn, (table = { types: new Set(), methods: new Map() }));
    return table;
  }
}

/** The slot of a pointer to the method, for the type whose number is in `metadata`. */
export function virtualFunction(cx: Context, dyn: Type, method: Method, metadata: Slot): Slot {
  const functions = cx.linker.vtables.functionsOf(dyn, method);
  const callee = cx.code.allocate(1);
  cx.compute((words, a, b) => void (words[a] = functions[words[b]]), callee, metadata);
  return callee;
}
