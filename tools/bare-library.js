import { readFileSync } from 'node:fs';

/** Drops indentation, and lines that hold only a comment. No string in the library may span lines. */
export function withoutComments(rust) {
  return rust.replace(/^\s*(?:\/\/.*\s*)*/gm, '');
}

/** Has a build take the library's Rust without its comments, which are a third of its weight. */
export function bareLibrary() {
  return {
    name: 'bare-library',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\/engine\/library\/.*\.rs\?raw$/ },
      handler: (id) =>
        `export default ${JSON.stringify(withoutComments(readFileSync(id.replace(/\?raw$/, ''), 'utf8')))}`,
    },
  };
}
