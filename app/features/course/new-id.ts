/** A lesson's file, with an id that no other has. */
export function withNewId(file: string, stem: string): string {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return file.replace(/^id: .*/m, `id: ${stem}-${random.toString(36)}`);
}
