/** The crate graph: the user's crate, and the library's crates that it may name. */
import { Refusal, stopsTheBuild, USER_FILE, type Diagnostic, type Span } from '../../base/diagnostic';
import { lineFinder } from '../../base/lines';
import { PLAIN_TARGET, type Target } from '../../base/target/target';
import { SOURCES } from '../../library/sources';
import type { Cfg } from '../expand/base/cfg';
import { Expander } from '../expand/expander';
import { parseFile } from '../expand/file';
import { collectItems } from '../resolve/collect';
import { coreCrate, Crate, shareCore } from '../resolve/crate';
import { hasAttribute, modulePath, type Module } from '../resolve/definitions';
import type * as ast from '../syntax/ast';
import { CORE_ARENA, type Arena } from '../types/type';
import { PROVIDERS } from './providers';

/** Enough for every part that a program without a chip is tried on. */
const MOST_LIBRARIES = 32;

/** A fault in the library is ours, not the user's: it is thrown, so that nothing is cached on top of it. */
export class LibraryCrate extends Crate {
  readonly isUser = false;
  readonly providers = PROVIDERS;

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

  readModule(module: Module): ast.Item[] | null {
    const path = modulePath(module).replaceAll('::', '/');
    return this.parse(`${path}.rs`) ?? this.parse(`${path}/mod.rs`);
  }

  private parse(path: string): ast.Item[] | null {
    const source = SOURCES.get(path);
    if (!source) return null;
    const { items, diagnostics } = parseFile(source.read(), source.file, this.cfg);
    for (const diagnostic of diagnostics) this.report(diagnostic);
    return items;
  }
}

/** The library's crates, as one `cfg` makes them. Each is read when it is first named, and kept for later programs. */
export class Library {
  private static readonly shared = new Map<string, Library>();
  private readonly crates = new Map<string, Crate>();
  private readonly arena: Arena = { age: 1, types: new Map() };

  private constructor(readonly cfg: Cfg) {
    Library.core();
  }

  static core(): Crate {
    if (!coreCrate()) shareCore(new LibraryCrate('core', CORE_ARENA, null));
    return coreCrate();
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
  readonly providers = PROVIDERS;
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

  readModule(): null {
    return null;
  }

  externCrate(name: string): Crate | null {
    const crate = this.library.crate(name);
    if (crate) this.namedCrates.add(name);
    return crate;
  }
}
