/** Any run of spaces, tabs and line ends counts as one space, as editors and mail change them. */
export function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Tells versions apart, and proves nothing. It is 32-bit FNV-1a. Solutions store it, so it must never change. */
export function fingerprintOf(text: string): string {
  const bytes = new TextEncoder().encode(squeezed(text));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
