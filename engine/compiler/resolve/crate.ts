import { lineFinder } from '../../base/lines';
import { PLAIN_TARGET, type Target } from '../../base/target/target';
import { SOURCES } from '../../library/sources';
import { Refusal, stopsTheBuild, USER_FILE, type Diagnostic, type Span } from '../../base/diagnostic';
import type { Message } from '../../base/message';
import { Expander, parseFile, type Cfg } from '../expand';
import type * as ast from '../syntax/ast';
import { CORE_ARENA, type Arena } from '../types/type';
import { collectItems, load, newModule } from './collect';
import { hasAttribute, type GenericDef, type ImplDef, type Module } from './definitions';
import type { Observer } from './observer';

const MOST_ERRORS = 100;
/** Enough for every part that a program without a chip is tried on. */
const MOST_LIBRARIES = 32;

export type Advice = Pick<Diagnostic, 'help' | 'fix'>;

export abstract class Crate {
  abstract readonly isUser: boolean;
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

/** A fault in the library is ours, not the user's: it is thrown, so that nothing is cached on top of it. */
export class LibraryCrate extends Crate {
  readonly isUser = false;

  constructor(
    name: string,
    arena: Arena,
    /** Null for `core`, which names no other crate. */
    private readonly library: Library | null,
  ) {
    super(name, arena, library?.cfg ?? new Set());
    this.root.load = () => collectItems(this.parse(`${name}/lib.rs`) ?? [], this.root, null);
  }

  report(diagnostic: Diagnostic): void {
    if (stopsTheBuild(diagnostic)) throw new Refusal(diagnostic);
  }

  expand<Result>(work: (expander: Expander) => Result): Result {
    const diagnostics: Diagnostic[] = [];
    const result = work(new Expander(this.cfg, '', diagnostics));
    for (const diagnostic of diagnostics) this.report(diagnostic);
    return result;
  }

  externCrate(name: string): Crate | null {
    return name === this.name ? this : (this.library?.crate(name) ?? null);
  }

  parse(path: string): ast.Item[] | null {
    const source = SOURCES.get(path);
    if (!source) return null;
    const { items, diagnostics } = parseFile(source.read(), source.file, this.cfg);
    for (const diagnostic of diagnostics) this.report(diagnostic);
    return items;
  }
}

/** The library's crates, as one `cfg` makes them. Each is read when it is first named, and kept for later programs. */
export class Library {
  private static coreCrate: Crate | null = null;
  private static readonly shared = new Map<string, Library>();
  private readonly crates = new Map<string, Crate>();
  private readonly arena: Arena = { age: 1, types: new Map() };

  private constructor(readonly cfg: Cfg) {}

  static core(): Crate {
    return (Library.coreCrate ??= new LibraryCrate('core', CORE_ARENA, null));
  }

  static current({ cfg, libraryCfg }: Target = PLAIN_TARGET): Library {
    const options = [...cfg, ...libraryCfg];
    const key = options.join(' ');
    if (!Library.shared.has(key)) {
      if (Library.shared.size === MOST_LIBRARIES) Library.forget();
      Library.shared.set(key, new Library(new Set(options)));
    }
    return Library.shared.get(key)!;
  }

  /** Starts afresh, but for `core`, when loading may have been cut short. */
  static forget(): void {
    Library.shared.clear();
  }

  crate(name: string): Crate | null {
    if (name === 'core') return Library.core();
    if (!SOURCES.has(`${name}/lib.rs`)) return null;
    const crate = this.crates.get(name) ?? new LibraryCrate(name, this.arena, this);
    this.crates.set(name, crate);
    return crate;
  }
}

export class UserCrate extends Crate {
  readonly isUser = true;
  readonly library: Library;
  readonly diagnostics: Diagnostic[];
  /** The library crates that the text names. */
  readonly namedCrates = new Set<string>();
  private readonly expander: Expander;
  private findLine?: ReturnType<typeof lineFinder>;
  private readonly reported = new Set<string>();

  constructor(
    readonly source: string,
    features: readonly string[],
    target = PLAIN_TARGET,
  ) {
    const cfg = new Set([...target.cfg, ...features.map((feature) => `feature="${feature}"`)]);
    super('playground', { age: 2, types: new Map() }, cfg);
    this.library = Library.current(target);
    const { items, attributes, diagnostics } = parseFile(source, USER_FILE, this.cfg);
    this.hasStd = !hasAttribute({ attributes }, 'no_std');
    this.wrapsLiterals = /\[(allow|expect|warn)\([\w\s:,]{0,500}\boverflowing_literals\b/.test(source);
    this.diagnostics = diagnostics;
    this.expander = new Expander(this.cfg, source, diagnostics);
    this.root.load = () => collectItems(items, this.root, null);
  }

  override lineOf({ start }: Span): number {
    return (this.findLine ??= lineFinder(this.source))(start).line;
  }

  /** A macro may repeat one piece of text, and a stretch of text gets one error. So does a missing crate or item. */
  report(diagnostic: Diagnostic): void {
    const { span, message } = diagnostic;
    const isAbsence = message.code === 'missingCrate' || message.code === 'missingItem';
    const key = isAbsence
      ? JSON.stringify(message.args)
      : `${span.start} ${span.end} ${stopsTheBuild(diagnostic)}`;
    if (!this.reported.has(key) && !this.hasTooManyErrors) this.diagnostics.push(diagnostic);
    this.reported.add(key);
  }

  expand<Result>(work: (expander: Expander) => Result): Result {
    return work(this.expander);
  }

  externCrate(name: string): Crate | null {
    const crate = this.library.crate(name);
    if (crate) this.namedCrates.add(name);
    return crate;
  }
}
