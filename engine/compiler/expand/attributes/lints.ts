/** Where `#[allow]`, `#[deny]` and their kind hold. */
import type { Span } from '../../../base/diagnostic';

export const LINT_LEVELS = ['allow', 'expect', 'warn', 'deny', 'forbid'] as const;
export type LintLevel = (typeof LINT_LEVELS)[number];

/** To overrule a whole group is only a warning, and a tool's lints are the tool's affair. */
const LINT_GROUPS = /^(warnings|unused|nonstandard_style|bad_style|future_incompatible|rust_20.*|.*::.*)$/;

export interface LintScope {
  lint: string;
  level: LintLevel;
  attribute: Span;
  /** The code that the attribute stands on. Null if a macro wrote it, as its tokens may then lie anywhere. */
  span: Span | null;
}

function contains(outer: Span | null, inner: Span): boolean {
  return outer !== null && outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

function isLenient({ level }: LintScope): boolean {
  return level !== 'deny' && level !== 'forbid';
}

/** The root's inner attributes, and those on a `mod name;`, reach into other files. */
function mayReach(scope: LintScope, span: Span): boolean {
  return scope.span === null || scope.span.file !== span.file;
}

export class LintLevels {
  readonly scopes: LintScope[] = [];
  readonly macroDefinitions: Span[] = [];

  /** Whether the lint is an error here. Where that cannot be told, it is not. */
  denies(name: string, span: Span, byDefault: boolean): boolean {
    const scopes = this.scopes.filter(({ lint }) => lint === name);
    if (scopes.length === 0) return byDefault;
    // What a macro writes takes the level of the place where it is called.
    const isInMacro = this.macroDefinitions.some((definition) => contains(definition, span));
    if (scopes.some((scope) => isLenient(scope) && (isInMacro || mayReach(scope, span)))) return false;
    const innermost = scopes
      .filter((scope) => contains(scope.span, span))
      .toSorted((a, b) => a.attribute.start - b.attribute.start)
      .at(-1);
    return innermost ? !isLenient(innermost) : byDefault;
  }

  /** Those that try to turn down what is forbidden around them. */
  overruled(): LintScope[] {
    const forbidden = this.scopes.filter(({ level, lint }) => level === 'forbid' && !LINT_GROUPS.test(lint));
    return this.scopes.filter(
      (scope) =>
        isLenient(scope) &&
        forbidden.some(
          ({ lint, span, attribute }) =>
            lint === scope.lint && contains(span, scope.attribute) && attribute.start < scope.attribute.start,
        ),
    );
  }
}
