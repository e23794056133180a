import { GENERATED_SOURCES } from './generated';

export interface LibraryFile {
  /** Such as `core/option.rs`. */
  path: string;
  /** What a `Span` in it has for `file`. */
  file: number;
  read(): string;
}

/** Programs only link these, by `use name as _`, so they hold nothing. */
const LINKED_ONLY = [
  'defmt_rtt',
  'panic_abort',
  'panic_halt',
  'panic_probe',
  'panic_reset',
  'panic_rtt_target',
  'panic_semihosting',
];

const WRITTEN = import.meta.glob<string>('./**/*.rs', { query: '?raw', import: 'default', eager: true });

const READERS: [string, () => string][] = [
  ...Object.entries(WRITTEN).map(([key, text]): [string, () => string] => [key, () => text]),
  ...Object.entries(GENERATED_SOURCES),
  ...LINKED_ONLY.map((name): [string, () => string] => [`./${name}/lib.rs`, () => '']),
];

/** The library's Rust files, by path. */
export const SOURCES: ReadonlyMap<string, LibraryFile> = new Map(
  READERS.map(([key, read], index) => {
    const path = key.slice('./'.length);
    return [path, { path, file: -1 - index, read }];
  }),
);

export const CRATE_NAMES: readonly string[] = [...SOURCES.keys()].flatMap(
  (path) => /^(\w+)\/lib\.rs$/.exec(path)?.[1] ?? [],
);
