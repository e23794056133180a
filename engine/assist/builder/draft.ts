/** Gathers the edits of one change, and lays new code out like the code around it. */
import type { Span, TextEdit } from '../../base/diagnostic';
import { applyEdits } from '../../base/edits';
import type { Block, Import, UseItem } from '../../compiler/syntax/ast';
import type { Outline } from './outline';

export const INDENT = '    ';

const pathOf = ({ segments }: Import): string => segments.map(({ name }) => name).join('::');
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('::'));
const lastOf = (path: string): string => path.split('::').at(-1)!;

export class Draft {
  private readonly edits: TextEdit[] = [];
  /** Where what follows new statements on their line must start one of its own. */
  private readonly lineBreaks = new Map<number, TextEdit>();
  /** The names to import, by the path of their module. */
  private readonly wanted = new Map<string, Set<string>>();
  private readonly uses: UseItem[];

  constructor(readonly outline: Outline) {
    this.uses = outline.items.filter((item) => item.kind === 'use');
  }

  /** The path that a top-level `use` gives this name to. */
  importedAs(name: string): string | undefined {
    const found = this.uses.flatMap(({ imports }) => imports).find(({ binding }) => binding?.name === name);
    return found && pathOf(found);
  }

  /** How to write a library's item: by its name, which is imported if need be, or in full if that name is taken. */
  name(path: string): string {
    const [parent, name] = [parentOf(path), lastOf(path)];
    const imported = this.importedAs(name);
    if (imported) return imported === path ? name : path;
    if (this.outline.items.some((item) => 'name' in item && item.name.name === name)) return path;
    const globs = this.uses.flatMap(({ imports }) => imports).filter(({ binding }) => !binding);
    if (globs.some((glob) => pathOf(glob) === parent)) return name;
    // A new import would hide what another glob brings in under that name.
    if (globs.length > 0 && this.outline.wordsIn().some((word) => word.name === name && word.after !== '::'))
      return path;
    this.wanted.set(parent, (this.wanted.get(parent) ?? new Set<string>()).add(name));
    return name;
  }

  replace({ start, end }: Pick<Span, 'start' | 'end'>, text: string): void {
    this.edits.push({ start, end, text });
  }

  /** Removes a statement, with its line if it has that to itself. */
  remove({ start, end }: Span): void {
    const { source } = this.outline;
    const [from, to] = [this.lineStart(start), this.lineEnd(end)];
    const isAlone = (source.slice(from, start) + source.slice(end, to)).trim() === '';
    this.replace(isAlone ? { start: from, end: source.indexOf('\n', to) + 1 } : { start, end }, '');
  }

  /** Adds top-level items above `main` and the comments on it. */
  addItems(text: string): void {
    const { source, main } = this.outline;
    const first = Math.min(main.span.start, ...main.attributes.map(({ span }) => span.start));
    const before = /(?:^[ \t]*\/\/(?!!).*\r?\n)*^[ \t]*$(?![^])/m.exec(source.slice(0, first));
    this.insert(before?.index ?? first, `${text}\n\n`);
  }

  /** Adds statements to a block: after one of its own, or else at its top. */
  addStatements(block: Block, after: Span | undefined, lines: string[]): void {
    const first = block.statements[0]?.span ?? block.tail?.span;
    const outer = this.indentAt(block.span.start);
    const startsItsLine = first && this.lineStart(first.start) > block.span.start;
    const indent = startsItsLine ? this.indentAt(first.start) : outer + INDENT;
    const at = after?.end ?? block.span.start + 1;
    const rest = this.outline.source.slice(at, this.lineEnd(at));
    const text = lines.map((line) => `\n${indent}${line}`).join('');
    // A comment stays with the statement on its line.
    if (/^\s*(\/\/.*)?$/.test(rest)) return this.insert(at + rest.length, text);
    this.insert(at, text);
    const gap = rest.length - rest.trimStart().length;
    this.lineBreaks.set(at, {
      start: at,
      end: at + gap,
      text: `\n${at + gap === block.span.end - 1 ? outer : indent}`,
    });
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.outline.source.slice(this.lineStart(offset), offset))![0];
  }

  finish(): string {
    const { source } = this.outline;
    const newline = source.includes('\r\n') ? '\r\n' : '\n';
    const edits = [...this.importEdits(), ...this.edits, ...this.lineBreaks.values()];
    return applyEdits(
      source,
      edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, newline) })),
    );
  }

  private insert(at: number, text: string): void {
    this.replace({ start: at, end: at }, text);
  }

  private lineStart(offset: number): number {
    return this.outline.source.slice(0, offset).lastIndexOf('\n') + 1;
  }

  private lineEnd(offset: number): number {
    return offset + this.outline.source.slice(offset).search(/\r?\n|$/);
  }

  /** Each name joins a plain `use` of its module, or else gets a new one in alphabetical order. */
  private importEdits(): TextEdit[] {
    const { outline } = this;
    const plain = this.uses.filter(
      ({ attributes, visibility }) => attributes.length === 0 && visibility === 'private',
    );
    const useOf = (parent: string, names: string[]): string =>
      `use ${parent}::${names.length === 1 ? names[0] : `{${names.toSorted().join(', ')}}`};`;

    return [...this.wanted.keys()].sort().map((parent) => {
      const names = [...this.wanted.get(parent)!];
      const joined = plain.find(({ span }) =>
        new RegExp(`^use ${parent}::(?!.*\\b(as|self)\\b)(\\w+|\\{[\\w, ]+\\});$`).test(outline.textOf(span)),
      );
      if (joined)
        return { ...joined.span, text: useOf(parent, [...joined.imports.map(pathOf).map(lastOf), ...names]) };

      const text = useOf(parent, names);
      const later = plain.find(({ span }) => outline.textOf(span) > text);
      if (later)
        return {
          start: later.span.start,
          end: later.span.start,
          text: `${text}\n${this.indentAt(later.span.start)}`,
        };
      const last = plain.at(-1);
      if (last)
        return {
          start: last.span.end,
          end: last.span.end,
          text: `\n${this.indentAt(last.span.start)}${text}`,
        };
      const [first] = outline.items;
      const start = Math.min(first.span.start, ...first.attributes.map(({ span }) => span.start));
      return { start, end: start, text: `${text}\n` };
    });
  }
}
