import type { Context, ContextReader } from "../../nlp/assert/context.js";
import type { Mention } from "../../nlp/match/mentions.js";
import type { Verdict } from "../verdict.js";

/** A mention with its context, and what it says of the patient: a label, or the reason why it says nothing. */
export interface WeighedMention extends Mention {
  context: Context;
  says: "present" | "absent" | "questionable";
  aside: string | undefined;
}

export function weighMention(mention: Mention, context: Context): WeighedMention {
  const { rule } = mention;
  const negated = context.is("negated");
  const says = negated ? "absent" : context.is("uncertain") && rule.label === "present" ? "questionable" : rule.label;
  const unsaid = rule.onlyDenied ? !negated : negated && rule.label === "absent";
  const aside = mention.doubt ?? context.aside ?? (unsaid ? "unspecific" : undefined);
  return {
    from: mention.from,
    to: mention.to,
    rule,
    match: mention.match,
    hasGap: mention.hasGap,
    doubt: mention.doubt,
    context,
    says,
    aside,
  };
}

/** Questions about a mention that are asked only where mentions disagree. */
export type SecondLook = Pick<ContextReader, "isCorrected" | "isOblique">;

const DIAGNOSIS_SECTIONS = ["diagnoses", "problem_list", "indication"];

const UNMENTIONED: Verdict = { label: "unmentioned", situation: "unmentioned" };

const strengthOf = ({ context }: WeighedMention): string => context.cue("negated")?.strength ?? "reported";

/** How firmly mentions that all agree state a disease, from the firmest down. */
function standingOf(mentions: readonly WeighedMention[]): string {
  const plain = mentions.filter(({ context }) => !context.wary);
  if (plain.length > 1) return "repeated";
  if (plain.length === 0) return mentions.length > 1 ? "repeated_near_cue" : "near_cue";
  const [{ context, rule }] = plain;
  if (context.is("historical") || DIAGNOSIS_SECTIONS.includes(context.section?.type.name ?? "")) return "listed";
  return rule.name === "term" ? "once" : "ambiguous_word";
}

/**
 * The textual label from a disease's stated mentions, in the note's order. A plain statement wins unless it is retracted
 * later; a doubt gives way to a later finding, but not to the patient's own denial. A passing mention counts
 * only where nothing says otherwise.
 */
export function judgeTextual(all: readonly WeighedMention[], second: SecondLook): Verdict {
  let present = 0;
  let absent = 0;
  let doubts = 0;
  let lastPresent: WeighedMention | undefined;
  let lastDoubt: WeighedMention | undefined;
  let last: WeighedMention | undefined;
  let provisional = true;
  const counted = all.filter(({ aside }) => aside === undefined);
  const questioned = counted.some(({ says }) => says !== "present");
  const doubted = counted.some(({ says, context }) => says === "questionable" && !context.section?.type.provisional);
  for (const mention of counted) {
    if (mention.says === "present" && questioned) {
      if (mention.context.is("passing") || (doubted && second.isOblique(mention.from, mention.to))) continue;
    }
    if (mention.says === "present") {
      present++;
      lastPresent = mention;
      provisional &&= mention.context.section?.type.provisional === true;
    } else if (mention.says === "absent") absent++;
    else {
      doubts++;
      lastDoubt = mention;
    }
    last = mention;
  }
  if (!last) return UNMENTIONED;
  const stated = (label: string, situation: string): Verdict => ({
    label,
    basis: "stated",
    situation: `${label} ${situation}`,
  });
  const deniedAfter = (mention: WeighedMention): WeighedMention[] =>
    counted.filter((other) => other.says === "absent" && other.from > mention.from);

  if (lastPresent) {
    const retracts = (denial: WeighedMention): boolean =>
      !denial.rule.onlyDenied &&
      (strengthOf(denial) === "firm" ||
        (provisional && strengthOf(denial) === "plain") ||
        second.isCorrected(denial.from, denial.to));
    if (deniedAfter(lastPresent).some(retracts)) return stated("absent", "conflict");
    if (absent + doubts > 0) return stated("present", present > 1 ? "contested" : "conflict");
    return stated("present", standingOf(counted));
  }
  if (!lastDoubt)
    return stated("absent", absent > 1 ? "repeated" : last.context.cue("negated") ? "once" : "paraphrase");
  if (deniedAfter(lastDoubt).some((denial) => strengthOf(denial) !== "reported")) return stated("absent", "conflict");
  return stated("questionable", absent > 0 ? "conflict" : doubts > 1 ? "repeated" : "once");
}
