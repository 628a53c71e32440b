/** What one stretch on the subject of a habit says, given the assertion that the shared grammar made for it. */
import type { Assertion } from "../../nlp/assert/assertion.js";
import { Trait } from "../../nlp/match/lexicon.js";
import type { Quantity } from "./amounts.js";
import type { When } from "./elapsed.js";
import type { HabitWord } from "./stretches.js";
import type { Duration } from "./times.js";
import { NAMES, Own, Role, type TimeWord } from "./words.js";

/** The name is the `rule` of the evidence. */
export type Kind =
  | "still_uses"
  | "uses"
  | "amount"
  | "habit"
  | "urged_to_quit"
  | "quit"
  | "former"
  | "used"
  | "history"
  | "status_unknown"
  | "never"
  | "denies"
  | "second_hand"
  | "other_product"
  | "unassessed";

export interface Claim {
  kind: Kind;
  when?: When;
  aside?: string;
}

export interface Reading {
  words: readonly HabitWord[];
  /** The roles that count: its own, and those that it shares with the entry before it. */
  roles: number;
  assertion: Assertion;
  times: readonly When[];
  durations: readonly Duration[];
  quantities: readonly Quantity[];
  /** The last claim of the passage, which a stretch that names nothing carries on. */
  previous: Kind | undefined;
  /** Something in it shows that a bare name of the habit is said of the patient. */
  supported: boolean;
  /** Whether the whole note is told in the past tense. */
  isNarrative(): boolean;
  /** It holds a number that is no amount and no time. */
  hasNumber: boolean;
}

/** In years. "No smoking for 72 hours" is an order. */
const LONGEST_ORDER = 0.05;

const has = ({ words }: Reading, time: TimeWord): boolean => words.some((word) => word.time === time);
const isPast = (kind: Kind | undefined): boolean =>
  kind === "quit" || kind === "former" || kind === "used" || kind === "history";
const isDenial = (kind: Kind | undefined): boolean => kind === "never" || kind === "denies";
export const asAgo = ({ years, vague, from, to }: Duration): When => ({ type: "ago", years, vague, from, to });
const isExact = (when: When): boolean => !("vague" in when && when.vague);

/** The time that follows a word of one of these roles; an exact one explains a vague one. */
function timeAfter({ words, times }: Reading, roles: number): When | undefined {
  const word = words.find((one) => one.roles & roles);
  if (!word) return undefined;
  const start = words.find(
    (one) => one.roles & Role.started && one.from > word.to && one.syntax.phrase?.kind === "verb",
  );
  const later = times.filter(({ to, from }) => to > word.from && !(start && from > start.from));
  return later.find(isExact) ?? later[0];
}

export function claimOf(reading: Reading): Claim | undefined {
  const { roles, assertion } = reading;
  const doubted =
    assertion.is("uncertain") &&
    (roles & (Role.now | Role.quit | Role.relapse)) !== 0 &&
    !(roles & Role.urged) &&
    reading.times.length === 0;
  // "Asked about smoking, and denied it".
  const isAnswered = (assertion.cue("negated")?.from ?? -1) >= reading.words[reading.words.length - 1].to;
  if ((roles & Role.unassessed && !isAnswered) || doubted)
    return { kind: roles & (Role.now | Role.quit | Role.relapse) ? "status_unknown" : "unassessed" };
  if (
    roles & Own.exposure &&
    (reading.quantities.every(({ fact }) => fact !== "total") ||
      reading.assertion.aside ||
      reading.words.some(({ syntax }) => syntax.sense.traits & Trait.relative))
  )
    return { kind: "second_hand" };
  const negated =
    assertion.is("negated") || assertion.is("not_taken") || (roles & (Role.denied | Role.never | Role.none)) !== 0;
  const first = reading.words.find((word) => word.roles & (Role.urged | Role.quit));
  const hasQuit = first !== undefined && !(first.roles & (Role.urged | Role.field)) && reading.times.length > 0;
  if (roles & Role.urged && !hasQuit && !(roles & Role.former && roles & Own.user)) return urging(reading, negated);
  if (roles & Role.quit) return quitting(reading);
  return negated ? denial(reading) : use(reading);
}

function urging({ roles, assertion, quantities, words }: Reading, negated: boolean): Claim | undefined {
  if (
    quantities.length > 0 ||
    (roles & (Role.now | Role.present_tense) &&
      roles & (Own.verb | Own.user) &&
      !negated &&
      words.some((word) => word.roles & Own.verb && word.roles & Role.present_tense))
  )
    return { kind: "still_uses" };
  // "Ready to quit: No" is printed for those who never smoked, too.
  return assertion.answered && negated ? undefined : { kind: "urged_to_quit" };
}

function quitting(reading: Reading): Claim | undefined {
  const { words, roles, assertion, times, durations, previous } = reading;
  const word = words.find((one) => one.roles & Role.quit);
  const isField = word !== undefined && (word.roles & Role.field) !== 0;
  if (
    assertion.is("negated") &&
    !isField &&
    !(roles & (Role.none | Role.denied)) &&
    (assertion.answered || word?.syntax.phrase?.cue || word?.syntax.phrase?.parent?.cue?.meaning === "negated")
  )
    return assertion.answered || !(roles & NAMES || previous) ? undefined : { kind: "uses" };
  // "Quit after 30 years" is how long the habit lasted; "quit x 5 years" is how long ago it ended.
  const lasted = ({ from }: Duration): boolean =>
    words.some(
      (one) =>
        one.to <= from &&
        (word === undefined || one.from > word.from ? one.roles & Role.started : one.roles & Own.verb) &&
        (word === undefined || one.from > word.from || from < word.from),
    );
  const since = durations.find((one) => !lasted(one));
  const stated =
    timeAfter(reading, Role.quit) ??
    times.find(({ from }) => !words.some((one) => one.roles & Role.started && one.to <= from));
  const when = stated && (isExact(stated) || !since || since.vague) ? stated : since && asAgo(since);
  if (isField && !when) return undefined;
  if (!when && roles & Role.none) return { kind: "denies" };
  if (!when && word && word.roles & Own.unsure) return undefined;
  // In a plan, a bare "Quit smoking" is stock advice.
  if (
    !when &&
    assertion.section?.type.name === "plan" &&
    !assertion.namesPatient &&
    word?.syntax.phrase?.first === Number(words[0].syntax.kind === "mark")
  )
    return { kind: "urged_to_quit", aside: "generic" };
  if (has(reading, "advice") && !when && !(roles & Role.past_tense)) return { kind: "urged_to_quit" };
  return { kind: "quit", when };
}

function denial(reading: Reading): Claim | undefined {
  const { roles, times, durations, assertion, previous, quantities, words } = reading;
  // "Does not smoke indoors" and "no more than five a day" limit a habit that goes on.
  const isLimited =
    (assertion.cue("negated")?.from ?? -1) <= words[words.length - 1].from && (roles & Role.household) !== 0;
  if (isLimited)
    return { kind: roles & Own.verb && (assertion.namesPatient || roles & Role.never) ? "uses" : "second_hand" };
  if (
    quantities.some(({ bound }) => bound === "over") ||
    has(reading, "much") ||
    (roles & Role.relapse && !(roles & NAMES))
  )
    return roles & NAMES ? { kind: "uses" } : undefined;
  if (
    roles & Role.denied &&
    roles & Role.former &&
    words.some((word) => word.roles & Role.denied && word.roles & Role.former)
  )
    return { kind: "former" };
  const since =
    timeAfter(reading, Role.since) ??
    times.find(
      (when) =>
        when.type === "ago" &&
        when.vague &&
        when.years > 1 &&
        !(roles & (Role.never | Role.history)) &&
        !assertion.answered,
    );
  if (since) return { kind: "quit", when: since };
  if (roles & Role.since && !(roles & Role.never) && !assertion.answered) return { kind: "quit" };
  // A time in the question is its period; one in the answer is how long ago: "Tobacco: none x 7 weeks".
  const cue = assertion.cue("negated");
  const length = durations.find(
    ({ from, marked }) => !assertion.answered || (marked && cue !== undefined && from >= cue.to),
  );
  if (length && !(roles & Role.never) && !has(reading, "within_year") && quantities.length === 0) {
    const isOrder =
      length.years < LONGEST_ORDER &&
      roles & Own.verb &&
      !(roles & Role.past_tense) &&
      cue?.strength === "plain" &&
      !assertion.namesPatient;
    return { kind: "quit", when: asAgo(length), aside: isOrder ? "generic" : undefined };
  }
  if (
    !(roles & NAMES) &&
    previous &&
    !isDenial(previous) &&
    !(roles & (Role.now | Role.none | Role.never | Role.denied))
  )
    return undefined;
  const isAnswer = previous === "habit" && words.every(({ stranger }) => !stranger);
  if (roles & Role.never && !(roles & NAMES) && previous && !isDenial(previous) && !isAnswer) return undefined;
  return {
    kind:
      roles & Role.never || (roles & Role.history && assertion.answered && has(reading, "perfect"))
        ? "never"
        : "denies",
  };
}

function use(reading: Reading): Claim | undefined {
  const { roles, assertion, times, durations, quantities, previous, words, supported } = reading;
  const names = (roles & NAMES) !== 0 || quantities.length > 0;
  const amount = quantities.some(({ fact }) => fact === "amount");
  const closed = times.find(
    (when) =>
      (when.type === "date" && when.startYear !== undefined) || (when.type === "age" && when.startAge !== undefined),
  );
  if (
    roles & Role.relapse &&
    (names || !(roles & Role.now) || roles & (Role.present_tense | Role.past_tense)) &&
    !(roles & Role.until)
  )
    return { kind: "still_uses" };
  if (roles & Role.until && !(roles & Role.now)) return { kind: "quit", when: timeAfter(reading, Role.until) };
  if (closed && !(roles & Role.now)) return { kind: "quit", when: closed };
  if (roles & Role.former && !(roles & Role.now && roles & Role.history)) {
    // A time is that of stopping only if no other matter stands before it, and a bare day is when the status was recorded.
    const isOwn = ({ from }: When): boolean => !words.some((word) => word.stranger && word.from < from + 3);
    const since =
      timeAfter(reading, Role.since) ??
      times.find(
        (when) =>
          isOwn(when) && (when.type === "ago" || (when.type === "date" && when.date.day === 0 && roles & Own.user)),
      );
    const length =
      roles & Own.user && !amount ? durations.find(({ marked }) => marked || roles & Role.since) : undefined;
    return { kind: "former", when: since ?? (length && length.years < 1 ? asAgo(length) : undefined) };
  }
  if (!names && isDenial(previous) && roles & Role.past_tense && (times.length > 0 || durations.length > 0))
    return { kind: "former" };
  // "Do you smoke? No. Did you ever? Yes"; "Nonsmoker (since 1996)".
  if (!names && previous === "denies" && roles & Role.history && assertion.is("affirmed") && assertion.answered)
    return { kind: "former" };
  if (!names && previous === "denies" && roles & Role.since && times.length > 0)
    return { kind: "quit", when: timeAfter(reading, Role.since) };
  // The "now" of "ten weeks now" belongs to the time.
  if (!names && isPast(previous) && times.length + durations.length > 0 && roles & Role.now)
    return { kind: "unassessed" };
  if (roles & Role.now && (names || ((!isDenial(previous) || roles & Role.present_tense) && !reading.hasNumber)))
    return { kind: names || roles & Role.present_tense || !isPast(previous) ? "still_uses" : "habit" };
  if (has(reading, "up_to_now") && durations.length > 0 && names) return { kind: "uses" };
  if (has(reading, "within_year") && (names || assertion.answered)) return { kind: "uses" };
  if (words.some((word) => word.roles & Own.verb && word.roles & Role.present_tense)) return { kind: "uses" };
  const perfect = has(reading, "perfect");
  if (
    roles & Role.field &&
    !(roles & Own.diagnosis) &&
    !assertion.answered &&
    !amount &&
    times.length > 0 &&
    !(roles & (Own.verb | Own.user))
  )
    return { kind: "unassessed" };
  if (names && roles & Role.started && times.some((when) => when.type === "ago" && when.years < 1))
    return { kind: "amount" };
  // "Alcoholic pancreatitis 15 years ago" dates the illness, and not the end of the habit.
  if (words.some((word) => word.roles & Own.diagnosis && word.roles & Role.history)) return { kind: "history" };
  const long =
    roles & (Role.since | Role.started)
      ? undefined
      : times.find(
          (when) =>
            (when.type === "age" ? when.vague : when.type === "ago" && when.years >= 1) &&
            !words.some(({ from, syntax }) => from === when.from && syntax.sense.traits & Trait.purpose),
        );
  if (long && (names || (previous && !isDenial(previous))) && !perfect) return { kind: "quit", when: long };
  if (roles & Role.past_tense && !perfect && names) {
    const then = roles & (Role.since | Role.started) ? undefined : times[0];
    if (roles & Role.since && !has(reading, "ago")) return { kind: "amount" };
    if (then && roles & Role.started) return { kind: "used" };
    // In a case report, all is in the past tense, and that says nothing of stopping.
    const isNarrated =
      !then &&
      !(roles & Role.history) &&
      (roles & Own.user || (amount && durations.length === 0)) &&
      reading.isNarrative();
    return then ? { kind: "quit", when: then } : { kind: isNarrated ? "amount" : "used" };
  }
  if (perfect && !(roles & Role.history) && (amount || durations.length > 0 || roles & Role.since))
    return { kind: "amount" };
  if (
    roles & Role.present_tense &&
    roles & (Own.verb | Own.user | Own.thing | Own.unit) &&
    !(roles & Role.history) &&
    !assertion.is("historical") &&
    !(roles & Own.total && !(roles & (Own.verb | Own.user)))
  )
    return { kind: "uses" };

  if (amount)
    return {
      kind:
        roles & Role.history && !(roles & Role.field) && !has(reading, "up_to_now")
          ? "history"
          : isPast(previous) && previous !== "history"
            ? "used"
            : "amount",
    };
  if (quantities.some(({ fact }) => fact === "total") || roles & Own.total) return { kind: "history" };
  if (!names)
    return has(reading, "every_day") || has(reading, "now_and_then") || has(reading, "per_day")
      ? isPast(previous) || isDenial(previous)
        ? undefined
        : { kind: "uses" }
      : assertion.answered || roles & Role.history
        ? undefined
        : durations.length + times.length > 0 && previous
          ? { kind: "unassessed" }
          : undefined;
  if (
    roles & Role.field &&
    !(roles & Own.diagnosis) &&
    !assertion.answered &&
    !(roles & ~(Role.field | Role.neutral | Role.history) & (Own.user | Own.unit)) &&
    !supported
  )
    return { kind: "unassessed" };
  if ((roles & Role.history && !(roles & Role.field && !assertion.answered)) || perfect) return { kind: "history" };
  if (
    assertion.answered ||
    has(reading, "every_day") ||
    has(reading, "now_and_then") ||
    has(reading, "twice") ||
    has(reading, "per_day") ||
    has(reading, "per_week")
  )
    return { kind: "uses" };
  if (assertion.is("historical") && (!(roles & Own.user) || assertion.section?.type.dated !== true))
    return { kind: "history" };
  if (roles & Role.started) return { kind: "used" };
  return supported || roles & (Own.user | Own.diagnosis) ? { kind: "habit" } : { kind: "habit", aside: "unsupported" };
}
