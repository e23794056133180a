/** Words a violation as rustc would, and with rustc's code. */

import type { Diagnostic, Label, Span } from '../../../base/diagnostic';
import type { Message } from '../../../base/message';
import { fnSyntax, type GenericDef } from '../../resolve/definitions';
import type * as ast from '../../syntax/ast';
import { printType } from '../../types/print';
import type { Prover } from './constraints/prover';
import { inputsOf } from './declared/signatures';
import { forEachRegion, STATIC, type Lifetime } from './declared/types';
import { messages } from './messages';
import type { Category, Region } from './result';
import type { Violation } from './universal';

type ViolationOf<Kind extends Violation['kind']> = Violation & { kind: Kind };

const REQUIREMENTS: Partial<Record<Category, typeof messages.requiredHere>> = {
  return: messages.requiredByReturn,
  callArgument: messages.requiredByArgument,
  assignment: messages.requiredByAssignment,
  annotation: messages.requiredByAnnotation,
  genericArgument: messages.requiredByAnnotation,
  cast: messages.requiredByCast,
};

/** Gives the regions of one diagnostic their names, and numbers those that have none. */
export class RegionNames {
  /** Where each that has been named is declared. */
  readonly labels: Label[] = [];
  private readonly names = new Map<Region, string>([[STATIC, "'static"]]);
  private unnamed = 0;

  constructor(private readonly prover: Prover) {}

  of(region: Region): string {
    const known = this.names.get(region);
    if (known) return known;
    const { lifetime } = this.prover.graph.variables[region];
    const name = lifetime?.name ?? `'${++this.unnamed}`;
    this.names.set(region, name);
    // A closure's signature may come from a bound in the library.
    if (lifetime?.span.file === this.prover.owner.span.file) {
      const message = (lifetime.name ? messages.lifetimeDefinedHere : messages.lifetimeCalled)({ name });
      this.labels.push({ span: lifetime.span, message });
    }
    return name;
  }
}

export function error(span: Span, message: Message, labels: Label[] = [], help?: Message): Diagnostic {
  return { severity: 'error', span, message, labels, help };
}

export function describeViolation(prover: Prover, violation: Violation): Diagnostic {
  const { span } = violation.cause;
  const names = new RegionNames(prover);
  switch (violation.kind) {
    case 'region':
      return violation.closure ? inClosure(violation, names) : inSignature(prover, violation, names);
    case 'type': {
      const { shorter } = violation;
      const args = { type: printType(violation.type.erased), lifetime: names.of(shorter) };
      const isNamed = !!prover.graph.variables[shorter].lifetime?.name;
      const message = messages.typeTooShort(args, shorter === STATIC ? 'E0310' : isNamed ? 'E0309' : 'E0311');
      const help = shorter === STATIC || isNamed ? messages.addBound(args) : messages.nameAndAddBound(args);
      return error(span, message, names.labels, help);
    }
    case 'notGeneral': {
      const { trait } = violation;
      const message = trait ? messages.implNotGeneral({ trait: trait.name }) : messages.typeNotGeneral();
      return error(span, message, [], messages.notGeneralHelp());
    }
    case 'uncaptured': {
      const args = { lifetime: names.of(violation.region) };
      return error(span, messages.uncapturedLifetime(args), names.labels, messages.uncapturedHelp(args));
    }
  }
}

function tooShort(
  { longer, shorter, cause }: ViolationOf<'region'>,
  names: RegionNames,
  help?: Message,
): Diagnostic {
  const args = { longer: names.of(longer), shorter: names.of(shorter) };
  const requirement = {
    span: cause.span,
    message: (REQUIREMENTS[cause.category] ?? messages.requiredHere)(args),
  };
  return error(cause.span, messages.lifetimeTooShort(), [...names.labels, requirement], help);
}

function inClosure(violation: ViolationOf<'region'>, names: RegionNames): Diagnostic {
  const { closure, longer, cause } = violation;
  const { category, span } = cause;
  const isEnvironment = longer === closure?.environment;
  const isOutward = !closure?.late.includes(violation.shorter);
  if (category === 'return' && isEnvironment && closure.def.kind === 'fnMut')
    return error(span, messages.captureEscapes(), [], messages.captureEscapesHelp());
  if (
    isOutward &&
    !(isEnvironment && violation.shorter === STATIC) &&
    (category === 'assignment' || category === 'callArgument')
  ) {
    const labels = [{ span, message: messages.escapesClosureHere() }];
    return error(span, messages.escapesClosure(), labels, messages.escapesClosureHelp());
  }
  return tooShort(
    violation,
    names,
    isEnvironment ? messages.captureEscapesHelp() : messages.escapesClosureHelp(),
  );
}

function inSignature(
  { owner, graph }: Prover,
  violation: ViolationOf<'region'>,
  names: RegionNames,
): Diagnostic {
  const { category, span } = violation.cause;
  const [longer, shorter] = [violation.longer, violation.shorter].map(
    (region) => graph.variables[region].lifetime,
  );
  const [named, elided] = longer?.name ? [longer, shorter] : [shorter, longer];
  const unnamed = named?.name && elided && !elided.name && parameterWith(owner, elided);
  if (unnamed && !isFixedByTrait(owner, unnamed)) {
    const args = { name: nameOf(unnamed), lifetime: named.name as string };
    const labels = [{ span, message: messages.lifetimeRequiredHere(args) }];
    const { start, end } = elided.span;
    const isAmpersand =
      end === start + 1 && unnamed.type.kind === 'reference' && unnamed.type.span.start === start;
    const fix = isAmpersand ? [{ start: end, end, text: `${args.lifetime} ` }] : undefined;
    return {
      ...error(span, messages.explicitLifetimeRequired(args), labels, messages.addLifetime(args)),
      fix,
    };
  }
  const lender = longer && parameterWith(owner, longer);
  if (violation.shorter === STATIC && category === 'callArgument' && lender) {
    const args = { name: nameOf(lender) };
    const labels = [
      { span: lender.pattern.span, message: messages.onlyValidInside(args) },
      { span, message: messages.escapesHere(args) },
    ];
    return error(span, messages.escapesFunction(), labels, messages.needsStaticHelp());
  }
  if (violation.shorter === STATIC) return tooShort(violation, names, messages.needsStaticHelp());
  const bound = longer?.name && shorter?.name && { longer: longer.name, shorter: shorter.name };
  return tooShort(violation, names, bound ? messages.addOutlives(bound) : messages.shareLifetime());
}

function parameterWith(def: GenericDef, lifetime: Lifetime): ast.Parameter | undefined {
  if (def.kind !== 'fn') return undefined;
  return fnSyntax(def)?.parameters.find((_, index) => {
    let has = false;
    forEachRegion(inputsOf(def).params[index], (region) => (has ||= region === lifetime));
    return has;
  });
}

/** rustc does not ask for a name on `self`, nor in a trait's impl. */
function isFixedByTrait(def: GenericDef, parameter: ast.Parameter): boolean {
  const syntax = def.kind === 'fn' ? fnSyntax(def) : null;
  const isInTraitImpl = def.parent?.kind === 'impl' && !!def.parent.syntax.trait;
  return isInTraitImpl || (syntax?.parameters[0] === parameter && syntax.hasSelf);
}

function nameOf({ pattern }: ast.Parameter): string {
  return pattern.kind === 'binding' ? pattern.name.name : '_';
}
