/** Proves what a declaration needs, outside any body. */

import type { Diagnostic, Span } from '../../../base/diagnostic';
import type { Message } from '../../../base/message';
import { printType } from '../../types/print';
import type { Cause } from './constraints/graph';
import type { Prover } from './constraints/prover';
import { clausesOf, dynClause } from './declared/clauses';
import { mayBorrow, ownRequirements } from './declared/implied';
import { applying, selfOutlives } from './declared/lower';
import { isType, outliving, substituteClause, type Clause, type RegionType } from './declared/types';
import { messages } from './messages';
import { describeViolation, error, RegionNames } from './report';
import { findViolations, type Violation } from './universal';

/** Their impls may ask for lifetimes. The bounds of the library's types need not be the real ones. */
function traitsNeededBy(type: RegionType): Clause[] {
  const { erased } = type;
  if (erased.kind !== 'projection' && (erased.kind !== 'adt' || erased.def.crate.isLibrary)) return [];
  const clauses = clausesOf(erased.def).filter(({ kind }) => kind === 'trait');
  return clauses.map((clause) => substituteClause(clause, applying(erased.def, type)));
}

export class Obligations {
  /** How to word a failure, for each cause. Null to word it as in a body. */
  private readonly wordings = new Map<Cause, (violation: Violation) => Message | null>();

  constructor(readonly prover: Prover) {}

  /** What is proved from now on fails with that wording. */
  blame(span: Span, word: (violation: Violation) => Message | null): void {
    this.prover.blame('other', span);
    this.wordings.set(this.prover.cause, word);
  }

  /** The clause is in terms of the owner's own parameters. */
  require(clause: Clause, span: Span, message?: Message): void {
    const subject = clause.kind === 'trait' ? clause.args[0] : clause.longer;
    const usual = (): Message =>
      isType(subject)
        ? messages.unfulfilledLifetime({ type: printType(subject.erased) })
        : messages.unsatisfiedLifetime();
    this.blame(span, ({ kind }) => message ?? (kind === 'region' ? usual() : null));
    this.prover.prove(substituteClause(clause, this.prover.identity));
  }

  wellFormed(type: RegionType, span: Span): void {
    if (!mayBorrow(type)) return;
    const { erased, regions } = type;
    for (const clause of ownRequirements(type)) {
      if (erased.kind !== 'ref') {
        this.require(clause, span);
        continue;
      }
      this.blame(span, ({ kind }) =>
        kind === 'region' ? messages.referenceOutlivesData({ type: printType(erased) }) : null,
      );
      this.prover.prove(substituteClause(clause, this.prover.identity));
    }
    for (const clause of traitsNeededBy(type)) this.require(clause, span);
    if (erased.kind === 'dyn')
      for (const bound of selfOutlives(dynClause(type, type)))
        this.require(outliving(regions[0], bound), span);
    for (const arg of type.args) this.wellFormed(arg, span);
  }

  errors(): Diagnostic[] {
    const { prover } = this;
    prover.flush();
    return findViolations(prover).map((violation) => {
      const { span } = violation.cause;
      const message = this.wordings.get(violation.cause)?.(violation);
      if (!message) return describeViolation(prover, violation);
      if (violation.kind !== 'region') return error(span, message);
      const names = new RegionNames(prover);
      const requirement = messages.requiredHere({
        longer: names.of(violation.longer),
        shorter: names.of(violation.shorter),
      });
      return error(span, message, [...names.labels, { span, message: requirement }]);
    });
  }
}
