import type { Diagnostic, Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import type { Expander, Cfg } from '../expand';
import type * as ast from '../syntax/ast';
import type { Arena } from '../types/type';
import type { GenericDef, ImplDef, Module } from './definitions';
import type { UserCrate } from '../driver/crates';
import { load, newModule } from './modules';
import type { Observer } from './observer';
import type { Providers } from './providers';

const MOST_ERRORS = 100;

export type Advice = Pick<Diagnostic, 'help' | 'fix'>;

export abstract class Crate {
  abstract readonly isUser: boolean;
  abstract readonly providers: Providers;
  /** It lacks `#![no_std]`. */
  hasStd = false;
  /** It turns the `overflowing_literals` lint down. That counts for the whole file, wherever it stands. */
  wrapsLiterals = false;
  errorCount = 0;
  observer: Observer | null = null;
  /** An import or a bound has failed, so a method or impl may seem to be missing for that reason alone. */
  mayLackTraits = false;
  readonly root: Module;
  /** These three grow as modules are loaded, and as bodies that declare items are checked. */
  readonly modules: Module[] = [];
  readonly definitions: GenericDef[] = [];
  readonly impls: ImplDef[] = [];
  /** The crates named by `#[macro_use] extern crate`. */
  readonly macroUse: string[] = [];
  private loadedModules = 0;

  constructor(
    readonly name: string,
    readonly arena: Arena,
    readonly cfg: Cfg,
  ) {
    this.root = newModule(this, name, null);
  }

  /** Of a span in the user's file. */
  lineOf(_span: Span): number {
    return 0;
  }

  abstract report(diagnostic: Diagnostic): void;
  abstract expand<Result>(work: (expander: Expander) => Result): Result;
  abstract externCrate(name: string): Crate | null;
  /** The items of a `mod name;`. Null if its file is not there. */
  abstract readModule(module: Module): ast.Item[] | null;

  error(span: Span, message: Message, advice: Advice = {}): void {
    this.errorCount++;
    this.report({ severity: 'error', span, message, ...advice });
  }

  unsupported(span: Span, message: Message, advice: Advice = {}): void {
    this.errorCount++;
    this.report({ severity: 'unsupported', span, message, ...advice });
  }

  /** No more are reported, nor are suggestions sought for them. */
  get hasTooManyErrors(): boolean {
    return this.isUser && this.errorCount > MOST_ERRORS;
  }

  loadAll(): void {
    while (this.loadedModules < this.modules.length) load(this.modules[this.loadedModules++]);
  }
}

export function isUserCrate(crate: Crate): crate is UserCrate {
  return crate.isUser;
}

let core: Crate;

/** All programs share one `core`, which is made before any other crate. */
export function coreCrate(): Crate {
  return core;
}

export function shareCore(crate: Crate): void {
  core = crate;
}
