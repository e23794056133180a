const PIECES_A_WRITE = 4096;

/** Standard output, in large writes: one for each of a million lines would take longer than the run. */
export class BufferedOutput {
  private pieces: string[] = [];

  write(text: string): void {
    if (this.pieces.push(text) === PIECES_A_WRITE) this.flush();
  }

  flush(): void {
    process.stdout.write(this.pieces.join(''));
    this.pieces = [];
  }
}
