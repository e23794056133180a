const LINES_A_WRITE = 4096;

/** Standard output, in large writes: one for each of a million lines would take longer than the run. */
export class LineWriter {
  private lines: string[] = [];

  write(line: string): void {
    if (this.lines.push(line) === LINES_A_WRITE) this.flush();
  }

  flush(): void {
    if (this.lines.length > 0) process.stdout.write(`${this.lines.join('\n')}\n`);
    this.lines = [];
  }
}
