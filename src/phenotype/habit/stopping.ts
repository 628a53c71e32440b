/** The readings of a clause that are about stopping: having done so, being urged to, or starting again. */
import type { Range } from "../../nlp/text/sentences.js";
import { type Clause, find, near, strangersBetween, type Word } from "./clauses.js";
import type { When } from "./time.js";
import { type ClauseFacts, MOST_STRANGERS, type Reading } from "./types.js";
import { ABOUT_TOBACCO, Smoke } from "./words.js";

const isExact = (time: When): boolean => !("vague" in time && time.vague);

export const relapse: Reading = ({ clause, subject }, contextOf) => {
  const words = find(clause, Smoke.relapse);
  if (!words || (!subject && !standsAlone(clause, words))) return undefined;
  const context = contextOf(words);
  if (!subject && clause.strangers > (words.roles & Smoke.now ? 0 : 4)) return undefined;
  return context.is("negated") || context.is("hypothetical")
    ? { kind: "former", words }
    : { kind: "still_smokes", words };
};

export const urged: Reading = ({ clause, subject, context, amounts, times, durations, advises }) => {
  // "Quitting" and "quit smoking" are done only if the clause says when.
  const words = clause.words.find(({ roles }) =>
    roles & Smoke.quit
      ? times.length === 0 && (roles & Smoke.urged || (advises && roles & Smoke.unsure))
      : roles & Smoke.urged,
  );
  if (!words || (!subject && !standsAlone(clause, words))) return undefined;
  // "Cessation clinic: off cigarettes for two years".
  const done = clause.words.some(
    (word) => word !== words && word.roles & Smoke.quit && !(word.roles & (Smoke.faint | Smoke.unsure)),
  );
  if (done && times.length + durations.length > 0) return undefined;
  const generally = context.is("hypothetical") && context.cue("hypothetical")?.strength !== "reported";
  if (generally) return { kind: "urged_to_quit", words, aside: "hypothetical" };
  return clause.roles & (Smoke.smokes | Smoke.now) || amounts.length > 0
    ? { kind: "smokes", words }
    : { kind: "urged_to_quit", words };
};

export const quit: Reading = (facts, contextOf) => {
  const { clause, subject, asks } = facts;
  const words = clause.words.findLast(
    (word) => word.roles & Smoke.quit && strangersBetween(clause, word, subject) <= 4,
  );
  if (!words || (!subject && !standsAlone(clause, words))) return undefined;
  const context = contextOf(words);
  const when = quitTime(facts, words);
  if (context.is("negated") && !when && !(words.roles & Smoke.none))
    return subject?.roles === Smoke.tobacco && asks ? undefined : { kind: "smokes", words };
  if ((asks || words.roles & Smoke.faint) && !when && !context.is("affirmed"))
    return { kind: "former", words, aside: "blank_field" };
  return { kind: "quit", words, when };
};

/** "When did you stop? Last March." */
export const answer: Reading = ({ clause, subject, asked, asks, times, durations, context }) => {
  // "Did you ever? Yes".
  if (!subject && asks && clause.roles & Smoke.history && context.is("affirmed")) return { kind: "smoked" };
  if (!(asked & Smoke.quit) || asks) return undefined;
  const when = times[0] ?? (durations[0] && { type: "ago", ...durations[0] });
  return when && { kind: "quit", when };
};

/** "No cigarettes since May", "has not smoked in years", "none for 3 weeks". */
export const noneSince: Reading = (facts) => {
  const { clause, subject, context, times, durations } = facts;
  const words = find(clause, Smoke.none | Smoke.denied) ?? (context.is("negated") ? subject : undefined);
  if (!words || (!subject && (words !== find(clause, ~(Smoke.neutral | Smoke.divider)) || !standsAlone(clause, words))))
    return undefined;
  if (subject && !context.is("negated") && !(words.roles & Smoke.denied) && words.from < subject.from - 6)
    return undefined;
  // "Tobacco: never / cocaine in her twenties": after the answer, the time belongs to the other habit.
  const other = clause.words.find(
    ({ roles, from }) => roles & (Smoke.other_smoked | Smoke.other_topic) && from > words.to,
  );
  const answered = subject !== undefined && (context.cue("negated")?.from ?? 0) >= subject.to;
  const follows = ({ from }: Range): boolean => from >= words.to && !(answered && other && from > other.from);
  const since = clause.words.some((word) => word.roles & Smoke.since && (word === words || follows(word)));
  const lasting =
    durations.some(follows) ||
    times.some((time) => time.type === "ago" && time.vague && time.years > 1 && follows(time));
  // "No tobacco in the past year" answers a form; it does not say that there was any before.
  const screening = clause.words.some((word) => word.time === "within_year");
  if (screening) return undefined;
  if (since || lasting) return { kind: "quit", words, when: quitTime(facts, words) };
  // "412 days without a cigarette".
  const cue = subject ? context.cue("negated") : words;
  const leads = ({ to }: Range): boolean => cue !== undefined && to <= cue.from && to >= cue.from - 1;
  const length = durations.find(leads);
  const when = length ? { type: "ago" as const, ...length } : times.find(leads);
  return when && { kind: "quit", words, when };
};

export const former: Reading = ({ clause, subject, times, durations, amounts, context }) => {
  const words = near(clause, subject, Smoke.former);
  if (!words || (!subject && (clause.strangers > MOST_STRANGERS || !standsAlone(clause, words)))) return undefined;
  if (!subject && clause.strangers > 0 && !(clause.roles & Smoke.smoked) && clause.opensSentence) return undefined;
  // "A former pipe fitter with 30 pack-years".
  if (subject && subject.from > words.to + 4 && !standsAlone(clause, words)) return undefined;
  if (subject && describesOther(clause, words, subject)) return undefined;
  // "For the past 20 years".
  if (durations.some(({ from }) => from === words.to) && !(words.roles & Smoke.denied)) return undefined;
  // "Denies smoking, past or present".
  if (!subject && !(words.roles & Smoke.denied) && context.is("negated")) return undefined;
  if (subject && clause.roles & Smoke.smokes && find(clause, Smoke.smokes) === subject && words.from > subject.to)
    return undefined;
  // "An ex-smoker since Tuesday".
  const since = clause.words.find(
    ({ roles, from }) => roles & Smoke.since && subject && from >= subject.to && from <= subject.to + 1,
  );
  if (since && subject && subject.roles & Smoke.smoker && times[0]?.from === since.to)
    return { kind: "former", words, when: times[0] };
  // Months are how long someone has been a former smoker; years may as well be how long they smoked.
  const months = amounts.some(({ fact }) => fact === "packs_per_day")
    ? undefined
    : durations.find((length) => length.years < 1 && isOwnTime(clause, words, length));
  if (months && subject && subject.roles & Smoke.smoker)
    return { kind: "former", words, when: { type: "ago", ...months } };
  return {
    kind: "former",
    words,
    when:
      clause.roles & (Smoke.since | Smoke.started) ? undefined : times.find((time) => datesFormer(clause, words, time)),
  };
};

/** "Smoked until 1990", "smoked in college", "cigarettes 1972-1990". */
export const ended: Reading = ({ clause, subject, times, pastTense, context }) => {
  if (clause.roles & Smoke.smokes || (!subject && (clause.strangers > MOST_STRANGERS + 1 || !pastTense)))
    return undefined;
  const until = find(clause, Smoke.until);
  if (until && (!subject || until.from > subject.from))
    return { kind: "quit", words: until, when: times.find((time) => time.to > until.from) };
  const period = times.find(
    (time) => (time.type === "date" && time.startYear) || (time.type === "age" && time.startAge),
  );
  if (period) return { kind: "quit", when: period };
  if (clause.roles & (Smoke.since | Smoke.started | Smoke.now) || times.length === 0) return undefined;
  const when = times[0];
  // "A former smoker, who had a stent placed 3 months ago".
  if (!subject && !isOwnTime(clause, clause.words[0], when)) return undefined;
  const recent = when.type === "ago" && when.vague && when.years < 1;
  if (recent)
    return subject && (clause.roles & Smoke.smoked || context.is("affirmed")) ? { kind: "smokes", when } : undefined;
  return clause.roles & (Smoke.smoked | Smoke.history) || when.type === "ago" || (when.type === "age" && when.vague)
    ? { kind: "quit", when }
    : undefined;
};

/** "A former miner with a smoking history", "tobacco use and remote cocaine use". */
function describesOther({ words }: Clause, former: Word, subject: Word): boolean {
  const [at, other] = [words.indexOf(former), words.indexOf(subject)];
  const next = words[at + 1];
  if (next === undefined || (next.known && !(next.roles & (Smoke.other_topic | Smoke.other_smoked)))) return false;
  return at < other
    ? words.slice(at, other).some(({ time }) => time === "with")
    : (words[at - 1]?.roles & Smoke.divider) !== 0;
}

/** With no verb of quitting, only an exact time says when a former smoker stopped. */
export const datesFormer = (clause: Clause, words: Word, time: When): boolean =>
  isExact(time) && isOwnTime(clause, words, time);

/** Whether a time speaks of these words, and not of another matter: "an ex-smoker with 3 days of cough". */
function isOwnTime(clause: Clause, words: Word, time: Range): boolean {
  const between = clause.words.filter(({ from }) => from >= words.from && from < time.from);
  const next = clause.words.filter(({ from }) => from >= time.to).slice(0, 3);
  const measuresOther = between.some((word) => word.time === "with") && next.some(({ known }) => !known);
  return between.every(({ known }) => known) && !measuresOther;
}

/** Whether a verb has no object of its own, and so speaks of the tobacco before it: "quit in 2010", not "quit his job". */
function standsAlone(clause: Clause, verb: Word): boolean {
  const at = clause.words.indexOf(verb);
  const isKnown = (word: Word | undefined): boolean => word === undefined || word.known;
  const lead = clause.words.slice(0, at).filter((word) => !isKnown(word)).length;
  return (
    isKnown(clause.words[clause.words[at + 1]?.time === "possessive" ? at + 2 : at + 1]) &&
    (lead === 0 ||
      (lead <= 3 && !(verb.roles & Smoke.none) && verb.roles & Smoke.quit
        ? at + 1 < clause.words.length || lead <= 1
        : lead <= 2))
  );
}

/** The time that goes with a word of quitting: an exact one after it, a length of time, a vague one, or one before it. */
function quitTime({ clause, times, durations }: ClauseFacts, words: Word): When | undefined {
  const after = times.filter((time) => time.to > words.from);
  const exact = after.find((time) => isExact(time));
  if (exact) return exact;
  const resumes = clause.words.find(
    (word) => word.from >= words.to && word.roles & (Smoke.started | Smoke.packs | Smoke.pack_years),
  );
  const since = clause.words.find((word) => word.roles & Smoke.since && word.to <= words.to);
  const onlyNamed = !(clause.roles & ABOUT_TOBACCO & ~words.roles & ~Smoke.tobacco);
  const length =
    durations.find(({ from, to }) => to > words.to && !(resumes && resumes.from < from)) ??
    // "Nine months since his last cigarette", "two years smoke-free".
    durations.find(({ to }) => (since ? to <= since.from : onlyNamed && to <= words.from && to >= words.from - 2));
  if (length) return { type: "ago", ...length };
  return after[0] ?? times.findLast((time) => time.to <= words.from);
}
