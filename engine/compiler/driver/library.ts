import { Refusal, stopsTheBuild, type Diagnostic } from '../../base/diagnostic';
import { SourceMap } from '../../base/source-map';
import { PLAIN_TARGET, type Target } from '../../base/target/target';
import { SOURCES, type LibraryFile } from '../../library/sources';
import type { Cfg } from '../expand/base/cfg';
import { Expander } from '../expand/expander';
import { parseFile } from '../expand/file';
import { collectItems } from '../resolve/collect';
import { coreCrate, Crate, shareCore } from '../resolve/crate';
import { modulePath, type Module } from '../resolve/definitions';
import type * as ast from '../syntax/ast';
import { CORE_ARENA, type Arena } from '../types/type';
import { PROVIDERS } from './providers';

/** Enough for every part that a program without a chip is tried on. */
const MOST_LIBRARIES = 32;

const NO_FILES = new SourceMap([]);

/** A fault in the library is ours, not the user's: it is thrown, so that nothing is cached on top of it. */
export class LibraryCrate extends Crate {
  readonly providers = PROVIDERS;

  constructor(
    name: string,
    arena: Arena,
    /** Null for `core`, which names no other crate. */
    private readonly library: Library | null,
  ) {
    super('library', name, arena, library?.cfg ?? new Set(), NO_FILES);
    this.root.load = () => collectItems(this.parse(SOURCES.get(`${name}/lib.rs`)!), this.root, null);
  }

  report(diagnostic: Diagnostic): void {
    if (stopsTheBuild(diagnostic)) throw new Refusal(diagnostic);
  }

  expand<Result>(work: (expander: Expander) => Result): Result {
    const diagnostics: Diagnostic[] = [];
    const result = work(new Expander(this.cfg, this.sourceMap, diagnostics));
    for (const diagnostic of diagnostics) this.report(diagnostic);
    return result;
  }

  externCrate(name: string): Crate | null {
    return name === this.name ? this : (this.library?.crate(name) ?? null);
  }

  moduleReader(module: Module): (() => ast.Item[]) | null {
    const path = modulePath(module).replaceAll('::', '/');
    const source = SOURCES.get(`${path}.rs`) ?? SOURCES.get(`${path}/mod.rs`);
    return source ? () => this.parse(source) : null;
  }

  private parse(source: LibraryFile): ast.Item[] {
    const { items, diagnostics } = parseFile(source.read(), source.file, this.cfg, { lazyBodies: true });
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
