import type { Edition } from '../../base/edition';
import type { SourceFile } from '../../base/source-map';

/** A crate that is compiled from its own source, beside the user's. */
export interface Dependency {
  name: string;
  /** The path of its `lib.rs`. */
  root: string;
  features: readonly string[];
  edition?: Edition;
}

/** All the source that a program is built from. The first file is the root of the user's crate. */
export interface Project {
  files: readonly SourceFile[];
  dependencies: readonly Dependency[];
  /** Of the user's crate. Like a dependency's, it is the latest unless it is given. */
  edition?: Edition;
}

/** A text stands for a project of that one file. */
export function projectOf(source: string | Project): Project {
  return typeof source === 'string'
    ? { files: [{ path: 'src/main.rs', text: source }], dependencies: [] }
    : source;
}
