import type { Span } from './diagnostic';
import { lastAtOrBefore, lineFinder, type LineColumn } from './lines';

export interface SourceFile {
  /** With `/` between its parts, such as `src/sensors/mod.rs`. */
  path: string;
  text: string;
}

/**
 * A line of some file of the program. As with rustc's `BytePos`, the files are numbered through, one after another, so
 * one number names both. It is what steps, breakpoints and halts carry. In the first file it is the line's own number.
 */
export type Line = number;

/** Whether it is in a file of the source map, and not in the library. */
export function isInProgram({ file }: Pick<Span, 'file'>): boolean {
  return file >= 0;
}

/** The files of a program and of its dependencies. A span's `file` is an index into them. */
export class SourceMap {
  private readonly finders: ((offset: number) => LineColumn)[];
  /** The `Line` before each file's first. */
  private readonly linesBefore: Line[] = [0];

  constructor(readonly files: readonly SourceFile[]) {
    this.finders = files.map(({ text }) => lineFinder(text));
    for (const [file, { text }] of files.slice(0, -1).entries())
      this.linesBefore.push(this.lineOf({ file, start: text.length }));
  }

  /** The index of the file with that path, or -1. */
  find(path: string): number {
    return this.files.findIndex((file) => file.path === path);
  }

  /** Where a span starts, within its own file. */
  placeOf({ file, start }: Pick<Span, 'file' | 'start'>): LineColumn & { path: string } {
    return { path: this.files[file].path, ...this.finders[file](start) };
  }

  lineOf({ file, start }: Pick<Span, 'file' | 'start'>): Line {
    return this.linesBefore[file] + this.finders[file](start).line;
  }

  lineIn(path: string, line: number): Line {
    return this.linesBefore[this.find(path)] + line;
  }

  locate(line: Line): { path: string; line: number } {
    const file = lastAtOrBefore(this.linesBefore, line - 1);
    return { path: this.files[file].path, line: line - this.linesBefore[file] };
  }
}
