import type { ContextReader } from "../../nlp/assert/context.js";
import { isSeparator } from "../../nlp/assert/phrasing.js";
import { Role } from "../../nlp/assert/senses.js";
import type { Match } from "../../nlp/match/matches.js";
import type { Sets } from "../../nlp/match/sets.js";
import { NO_SET, type SetId } from "../../nlp/match/types.js";
import type { Page } from "../../nlp/text/page.js";
import { firstFrom, type Range } from "../../nlp/text/sentences.js";
import type { WeighedMention } from "./textual.js";

/** How far after a drug its stated reason may start, in items: a dose and a schedule fit between. */
const REASON_REACH = 12;
const REASON_LENGTH = 6;

/** Decides whether a drug, procedure or finding really points to a phenotype in this note. */
export class Hints {
  private conditions: readonly Match[] = [];
  private readonly known = new Map<SetId, boolean>();

  constructor(
    private readonly page: Page,
    private readonly context: ContextReader,
    private readonly sets: Sets,
  ) {}

  reset(conditions: readonly Match[]): void {
    this.conditions = conditions;
    if (this.known.size > 0) this.known.clear();
  }

  /** Why the hint does not count, if it does not. `purposes` are the reasons for a drug that mean the phenotype. */
  objection(hint: WeighedMention, purposes: SetId): string | undefined {
    if (hint.aside !== undefined) return hint.aside;
    if (hint.context.is("negated")) return "negated";
    const { basis, unless, needs } = hint.rule;
    if (hint.context.is("uncertain")) return "uncertain";
    const reason = basis === "finding" ? undefined : this.reasonFor(hint);
    if (reason && this.conditionsIn(unless, reason.from, reason.to).length > 0) return "other_reason";
    if (reason && this.sets.between(purposes, reason.from, reason.to)) return undefined;
    if (reason && basis === "drug") return "other_reason";
    if (this.patientHas(unless) || this.isNamedBeside(unless, hint)) return "other_use";
    return needs === NO_SET || this.patientHas(needs) ? undefined : "unsupported";
  }

  /** Whether the note affirms, of the patient, any phrase of a condition. */
  patientHas(condition: SetId): boolean {
    if (condition === NO_SET) return false;
    let has = this.known.get(condition);
    if (has === undefined) {
      has = this.conditions.some(({ from, to, anchor }) => {
        if (anchor.index !== condition) return false;
        const context = this.context.of(from, to, anchor.hasGap);
        return context.aside === undefined && !context.is("negated") && context.section?.type.name !== "allergies";
      });
      this.known.set(condition, has);
    }
    return has;
  }

  /** A use that is only to be prevented counts if it follows in the drug's own sentence. */
  private isNamedBeside(condition: SetId, hint: Range): boolean {
    if (condition === NO_SET) return false;
    const { sentence } = this.context.phrasing.around(hint.from, hint.to);
    return this.conditionsIn(condition, hint.to, sentence.to).some(({ from, to }) =>
      this.context.of(from, to).is("hypothetical"),
    );
  }

  private conditionsIn(condition: SetId, from: number, to: number): Match[] {
    const found: Match[] = [];
    const { conditions } = this;
    for (let n = firstFrom(conditions, from); n < conditions.length && conditions[n].from < to; n++) {
      if (conditions[n].anchor.index === condition) found.push(conditions[n]);
    }
    return found;
  }

  /** The words after "for" in "metformin 500 mg daily for ovarian cysts"; a length of time is no reason. */
  private reasonFor(hint: Range): Range | undefined {
    const { items, after } = this.context.phrasing.around(hint.from, hint.to);
    for (let k = after; k < items.length - 1 && k < after + REASON_REACH; k++) {
      if (
        items[k].roles & (Role.stop | Role.pronoun) ||
        (isSeparator(items[k]) && !(items[k + 1].roles & Role.purpose))
      )
        break;
      if (!(items[k].roles & Role.purpose)) continue;
      let first = k + 1;
      while (
        first < items.length - 1 &&
        items[first].roles & (Role.filler | Role.established) &&
        !(items[first].roles & Role.not_reason)
      )
        first++;
      const { from, roles, mark } = items[first];
      const { numbers } = this.page;
      if (mark !== 0 || roles & Role.not_reason || numbers.amountAt(from) || numbers.words.longest(from)) continue;
      return { from: items[k].to, to: Math.min(from + REASON_LENGTH, items[items.length - 1].to) };
    }
    return undefined;
  }
}
