import type { Asserter } from "../../nlp/assert/asserter.js";
import type { Assertion } from "../../nlp/assert/assertion.js";
import type { Mention } from "../../nlp/assert/senses.js";

/** A mention with its assertion, and what it says of the patient: a label, or the reason why it says nothing. */
export interface WeighedMention extends Mention {
  assertion: Assertion;
  says: "present" | "absent" | "questionable";
  aside: string | undefined;
}

export interface TextualVerdict {
  label: "present" | "absent" | "questionable" | "unmentioned";
  /** The mentions that gave the label. */
  by: WeighedMention[];
  /** Another mention says otherwise. */
  conflict: boolean;
  /** An `absent` that withdraws a diagnosis. */
  retracts: boolean;
}

export function weighMention({ from, to, rule, match, hasGap, doubt }: Mention, assertion: Assertion): WeighedMention {
  const negated = assertion.is("negated");
  const says = negated ? "absent" : assertion.is("uncertain") && rule.label === "present" ? "questionable" : rule.label;
  const unsaid = rule.onlyDenied ? !negated || assertion.aside !== undefined : negated && rule.label === "absent";
  const aside = doubt ?? (unsaid ? "unspecific" : assertion.aside);
  return { from, to, rule, match, hasGap, doubt, assertion, says, aside };
}

const strengthOf = ({ assertion }: WeighedMention): string => assertion.cue("negated")?.strength ?? "reported";

/**
 * The textual label from a disease's stated mentions, in the note's order. A plain statement wins unless it is retracted
 * later; a doubt gives way to a later finding, but not to the patient's own denial. A passing mention counts
 * only where nothing says otherwise.
 */
export function judgeTextual(all: readonly WeighedMention[], asserter: Pick<Asserter, "isCorrected">): TextualVerdict {
  const counted = all.filter(({ aside }) => aside === undefined);
  const denials = counted.filter(({ says }) => says === "absent");
  const doubts = counted.filter(({ says }) => says === "questionable");
  const doubted = doubts.some(({ assertion }) => !assertion.section?.type.provisional);
  const isPassing = ({ assertion }: WeighedMention): boolean =>
    denials.length + doubts.length > 0 &&
    (assertion.is("passing") || (doubted && assertion.oblique && !assertion.granted && !assertion.is("historical")));
  const statements = counted.filter((mention) => mention.says === "present" && !isPassing(mention));
  const verdict = (label: TextualVerdict["label"], by: WeighedMention[], retracts = false): TextualVerdict => ({
    label,
    by,
    conflict: by.length < statements.length + doubts.length + denials.length,
    retracts,
  });
  const deniedAfter = (mentions: readonly WeighedMention[]): WeighedMention[] =>
    denials.filter(({ from }) => from > (mentions.at(-1)?.from ?? -1));
  const withdraws = (denial: WeighedMention): boolean =>
    !denial.rule.onlyDenied && (strengthOf(denial) === "firm" || asserter.isCorrected(denial));

  if (statements.length > 0) {
    const provisional = statements.every(({ assertion }) => assertion.section?.type.provisional);
    const retractions = deniedAfter(statements).filter(
      (denial) => withdraws(denial) || (provisional && !denial.rule.onlyDenied && strengthOf(denial) === "plain"),
    );
    return retractions.length > 0 ? verdict("absent", retractions, true) : verdict("present", statements);
  }
  if (doubts.length > 0 && deniedAfter(doubts).every((denial) => strengthOf(denial) === "reported"))
    return verdict("questionable", doubts);
  return denials.length > 0 ? verdict("absent", denials, denials.some(withdraws)) : verdict("unmentioned", []);
}
