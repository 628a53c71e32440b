/** Reads one clause as a claim about smoking. */
import type { Context } from "../../nlp/assert/context.js";
import { type Clause, find, near } from "./clauses.js";
import { answer, ended, former, noneSince, quit, relapse, urged } from "./stopping.js";
import { isRate } from "./time.js";
import { type Claim, type ClauseFacts, type ContextOf, MOST_STRANGERS, type Reading } from "./types.js";
import { ABOUT_TOBACCO, Smoke } from "./words.js";

const unassessed: Reading = ({ clause, subject, amounts, context, asks }, contextOf) => {
  const words = find(clause, Smoke.unassessed);
  // "Current status unknown", "unclear whether he still does": only the present is in doubt.
  const now = find(clause, Smoke.now);
  if (!subject && now && !asks && contextOf(now).is("uncertain")) return { kind: "status_unknown", words: now };
  if (words && (now || (!subject && clause.roles & Smoke.quit && !asks)) && !asks)
    return subject || words === now || clause.strangers <= MOST_STRANGERS
      ? { kind: "status_unknown", words }
      : undefined;
  if (subject && words && amounts.length === 0 && !(clause.roles & (Smoke.smoker | Smoke.former | Smoke.quit)))
    return { kind: "unassessed", words, aside: "blank_field" };
  const answered = context.is("affirmed") || context.is("negated");
  return subject && (context.is("blank") || (asks && !answered))
    ? { kind: "unassessed", aside: "blank_field" }
    : undefined;
};

const generic: Reading = ({ clause, subject, context, amounts, general, advises }) => {
  if (amounts.some(({ fact }) => fact !== "years_smoked")) return undefined;
  const personal = clause.roles & (Smoke.smokes | Smoke.former) && !context.is("hypothetical");
  if (general && !personal && (subject || clause.roles & (Smoke.quit | Smoke.urged)))
    return { kind: "habit", words: find(clause, Smoke.generic), aside: "generic" };
  // "No smoking for six weeks", among instructions.
  const forbids =
    advises &&
    subject?.roles === Smoke.smoking &&
    context.cue("negated")?.strength === "plain" &&
    (context.cue("negated")?.to ?? 0) <= subject.from;
  if (forbids && !(clause.roles & Smoke.since)) return { kind: "habit", aside: "generic" };
  if (!subject || !context.is("hypothetical") || clause.roles & Smoke.urged) return undefined;
  const stated = subject.roles & Smoke.smokes && context.section?.type.means === "hypothetical";
  return stated ? undefined : { kind: "habit", aside: "hypothetical" };
};

const denial: Reading = ({ clause, subject, context, pastTense, times, previous }) => {
  const never = find(clause, Smoke.never);
  const noLonger = clause.words.some(({ roles }) => roles & Smoke.former && roles & Smoke.denied);
  if (noLonger && !(clause.roles & Smoke.household)) return undefined;
  if (!subject) {
    const reply = never ?? find(clause, Smoke.none | Smoke.denied);
    // "She has never so much as held one": the verb may be any, if nothing new follows it.
    const rest = never ? clause.words.filter(({ from }) => from >= never.to) : [];
    const refersBack =
      rest.length > 2 && rest.filter(({ known }) => !known).length === 1 && rest.slice(-2).every(({ known }) => known);
    const closes = never !== undefined && never.to - never.from > 1 && rest.length <= 1;
    if ((refersBack || closes) && !pastTense) return { kind: "never", words: never };
    if (!reply || clause.strangers > 0 || !(clause.answers || previous & Smoke.unassessed || pastTense || never))
      return undefined;
    return { kind: never && !pastTense ? "never" : "denies", words: reply };
  }
  // "Does not drink smokes a pack a day" has lost its comma.
  const before = clause.words[clause.words.indexOf(subject) - 1];
  if (subject.roles & Smoke.smokes && before?.roles & Smoke.other_topic) return undefined;
  const negated =
    context.is("negated") ||
    (clause.roles & Smoke.denied) !== 0 ||
    clause.words.some(({ roles, from, to }) => roles === Smoke.none && to - from > 1 && to <= subject.from);
  const neverApplies =
    never !== undefined &&
    (negated || never.from >= subject.from || never.to >= subject.from - 7 || clause.strangers <= MOST_STRANGERS);
  // "Does not smoke in the house" leaves the garden, and "does not smoke much" leaves a little.
  const place = clause.words.some(
    ({ roles, from, time }) =>
      (roles & Smoke.household || time === "much") && from > subject.from && from < subject.to + 4,
  );
  const deniedAfter = (context.cue("negated")?.from ?? 0) >= subject.to;
  if (
    negated &&
    place &&
    !deniedAfter &&
    (subject.roles & (Smoke.faint | Smoke.smokes) ||
      (subject.roles === Smoke.smoking && !(clause.roles & Smoke.household) && !never))
  )
    return { kind: "smokes" };
  // "Never smoker: no".
  if (never && deniedAfter && never.to <= subject.to) return { kind: "history" };
  if (neverApplies) return { kind: "never", words: never };
  if (!negated) return undefined;
  // "Gave up drinking, but not cigarettes".
  const elliptic =
    clause.words.length <= 5 &&
    clause.words[0].roles & Smoke.divider &&
    !(subject.roles & (Smoke.smokes | Smoke.smoker | Smoke.faint));
  if (elliptic && previous & Smoke.quit && previous & Smoke.other_topic) return { kind: "smokes" };
  const ever = clause.roles & (Smoke.history | Smoke.smoked) && !(clause.roles & Smoke.now) && times.length === 0;
  return { kind: ever ? "never" : "denies" };
};

const present: Reading = ({ clause, subject, amounts, durations, context, pastTense }) => {
  const daily = amounts.find(({ fact }) => fact === "packs_per_day");
  if (daily?.value === 0) return { kind: "denies" };
  if (amounts.some(({ fact, value }) => fact === "pack_years" && value === 0)) return { kind: "never" };
  const now = subject || durations.length === 0 ? near(clause, subject, Smoke.now) : undefined;
  if (
    now &&
    (subject || (clause.strangers === 0 && (clause.answers || now.roles & Smoke.relapse || clause.words.length <= 3)))
  ) {
    if (context.is("negated")) return { kind: "denies" };
    const doubted = context.is("uncertain") || clause.roles & Smoke.unassessed;
    return doubted
      ? { kind: "history" }
      : clause.roles & Smoke.smoked && !(clause.roles & Smoke.smokes)
        ? undefined
        : { kind: "still_smokes", words: now };
  }
  if (!subject) return undefined;
  if (context.is("uncertain") || clause.roles & Smoke.unassessed) return { kind: "history" };
  // "Has smoked for twenty years" has not stopped.
  const lasts = durations.length > 0 && clause.words.some(({ time }) => time === "perfect");
  const ongoing = (clause.roles & Smoke.since || lasts) && !pastTense;
  return clause.roles & Smoke.smokes || ongoing ? { kind: "smokes" } : undefined;
};

const habit: Reading = ({ clause, subject, amounts, context, pastTense, namesPatient }) => {
  if (!subject) return undefined;
  const daily = amounts.some(({ fact }) => fact === "packs_per_day");
  if (clause.roles & Smoke.smoked) return { kind: "smoked" };
  const onlyNamed = clause.words.every(
    ({ roles }) => !(roles & ABOUT_TOBACCO) || (roles & Smoke.faint && roles & Smoke.neutral),
  );
  if (onlyNamed && amounts.length === 0 && !context.is("affirmed")) return undefined;
  // "Smoke" or "cigarette" alone, among words on another subject, is a likeness or a fire.
  if (subject.roles & Smoke.faint && amounts.length === 0 && !namesPatient && !isPersonal(clause, context))
    return undefined;
  const listedAsHistory = context.is("historical") && context.section?.type.means === "historical";
  if (clause.roles & Smoke.history || (context.is("historical") && !listedAsHistory)) {
    // "Smoking history: 1 ppd" is a field's name, and says nothing of time.
    const label = clause.words.some((word) => word.roles & Smoke.history && word.roles & Smoke.neutral);
    return { kind: daily && label && !pastTense ? "amount" : "history" };
  }
  if (daily || clause.words.some(isRate)) return { kind: pastTense ? "smoked" : "amount" };
  if (clause.roles & Smoke.smoker) return { kind: "habit" };
  if (clause.roles & (Smoke.pack_years | Smoke.started) || listedAsHistory || pastTense) return { kind: "history" };
  return { kind: context.is("affirmed") && context.cue("affirmed")?.strength === "reported" ? "smokes" : "habit" };
};

const isPersonal = (clause: Clause, context: Context): boolean =>
  clause.strangers === 0 || context.cues.length > 0 || context.section?.type.name === "social_history";

/** The readings of a clause, most specific first. The first that applies is the claim. */
const READINGS: readonly Reading[] = [
  unassessed,
  generic,
  relapse,
  urged,
  quit,
  answer,
  noneSince,
  denial,
  former,
  ended,
  present,
  habit,
];

export function claimOf(facts: ClauseFacts, contextOf: ContextOf): Claim | undefined {
  for (const reading of READINGS) {
    const claim = reading(facts, contextOf);
    if (claim) return claim;
  }
  return undefined;
}
