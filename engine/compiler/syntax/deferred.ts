import { Refusal, type Diagnostic } from '../../base/diagnostic';
import type { Parser } from './parser';

/** Gives a function that computes its result on the first call, and keeps it. */
export function once<Result extends object>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

/** Takes a pair of braces for `parse`, which with `lazyBodies` runs, and may throw, only when it is asked for. */
export function deferBody<Body extends object>(parser: Parser, parse: (parser: Parser) => Body): () => Body {
  const { options } = parser;
  if (!options.lazyBodies || !parser.at('{')) {
    const body = parse(parser);
    return () => body;
  }
  const group = parser.group();
  return once(() => {
    const diagnostics: Diagnostic[] = [];
    const body = parse(parser.over([group], group.span, { ...options, diagnostics }));
    if (diagnostics.length > 0) throw new Refusal(diagnostics[0]);
    return body;
  });
}
