/** The generators write one statement a line. This lays such text out, and finds what can be taken from it. */

function depthChange(line: string): number {
  const code = line.replace(/'.'|"[^"]*"/gu, '');
  return code.replace(/[^{]/g, '').length - code.replace(/[^}]/g, '').length;
}

export function block(lines: string[]): string {
  return ['{', ...lines, '}'].join('\n');
}

export function indent(items: string[]): string {
  let depth = 0;
  const indented = items.join('\n').split('\n').map((line) => {
    const margin = '    '.repeat(Math.max(0, line.startsWith('}') ? depth - 1 : depth));
    depth += depthChange(line);
    return margin + line;
  });
  return indented.join('\n');
}

/** Each text that lacks one statement or item, the shortest first. Some of them will not compile. */
export function withoutOneStatement(text: string): string[] {
  const lines = text.split('\n');
  const shorter = lines.flatMap((line, start) => {
    if (line.trimStart().startsWith('}')) return [];
    let [end, depth] = [start, 0];
    do depth += depthChange(lines[end++]);
    while (depth > 0 && end < lines.length);
    return [lines.toSpliced(start, end - start).join('\n')];
  });
  return shorter.sort((a, b) => a.length - b.length);
}
