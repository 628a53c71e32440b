import type { Assertion } from "../../nlp/assert/assertion.js";
import type { Page } from "../../nlp/layout/page.js";
import { Act, Part, Trait } from "../../nlp/match/lexicon.js";
import { Mark } from "../../nlp/syntax/phrase.js";
import { SLASH } from "../../nlp/text/characters.js";
import { fullYear } from "../../nlp/text/dates.js";
import type { Phrases } from "../../nlp/text/phrases.js";
import { type HabitWord, rolesOf, type Stretch, strangersIn } from "./stretches.js";
import type { TimeReader } from "./times.js";
import { CARRIES, type HabitSense, NAMES, Own, Role, STATUS } from "./words.js";

const SHARED =
  Role.quit |
  Role.former |
  Role.history |
  Role.urged |
  Role.never |
  Role.past_tense |
  Role.present_tense |
  Role.now |
  Role.generic |
  Role.unassessed;

export function isCoordinated({ words }: Stretch): boolean {
  const { part } = words[0].syntax;
  return part === Part.and || part === Part.or || part === Mark.slash;
}

/** The word whose place in the sentence decides whose the habit is, and whether it is denied. */
export function keyOf(page: Page, { words, value, to }: Stretch): HabitWord {
  // An option is read with the box after it.
  const option = page.boxes.at(to) && words.findLast(({ roles }) => roles & STATUS);
  if (option) return option;
  const named = (some: readonly HabitWord[]): HabitWord | undefined =>
    some.find(({ roles }) => roles & Role.quit) ??
    some.find(({ roles }) => roles & (Own.verb | Own.user)) ??
    some.find(({ roles }) => roles & (NAMES | Own.exposure | Own.other_product));
  return (
    named(words.slice(value)) ??
    named(words) ??
    words.findLast(({ roles }) => roles & CARRIES) ??
    words.slice(0, value).findLast(({ roles }) => roles & Role.history) ??
    words.findLast(({ syntax }) => syntax.kind !== "mark") ??
    words[0]
  );
}

/** The verb, the "history of" or the "former" that an entry shares with the one before it: "quit alcohol and tobacco". */
export function sharedRoles(page: Page, times: TimeReader, stretches: readonly Stretch[], n: number): number {
  const stretch = stretches[n];
  const { phrase } = keyOf(page, stretch).syntax;
  if (phrase?.kind !== "noun" || stretch.roles & (STATUS | Role.urged | Role.none) || n === 0) return 0;
  const before = stretches[n - 1];
  const followsTopic =
    isCoordinated(stretch) &&
    before.words[before.words.length - 1].roles & (Role.other_topic | NAMES) &&
    !(before.roles & Own.user) &&
    !stretch.words.some(({ syntax }) => syntax.sense.before === "negated" && syntax.sense.acts !== 0);
  let roles =
    followsTopic && !(stretch.roles & Own.user)
      ? rolesOf(before.words.slice(before.value)) &
        SHARED &
        ~(times.read(before.words).times.length > 0 ? Role.quit : 0)
      : 0;
  // What governs a whole list is shared however far back it stands.
  const parent = phrase.link === "object" || phrase.link === "of" ? phrase.parent : undefined;
  for (const { words } of parent ? stretches.slice(Math.max(0, n - 12), n) : []) {
    for (const word of words)
      if (word.syntax.phrase === parent)
        roles |=
          word.roles &
          (Role.history | Role.generic | Role.never | Role.unassessed | (phrase.previous?.joint ? Role.quit : 0));
  }
  return roles;
}

/** In "alcohol/tobacco: none/1 ppd", the values before its own are not the habit's. */
export function withOwnValue({ tokens }: Page, stretch: Stretch, assertion: Assertion): Stretch {
  const own = assertion.answered ? assertion.cue("affirmed") : undefined;
  if (!own || stretch.value === 0 || own.from >= stretch.to || tokens.word[own.from - 1] !== SLASH) return stretch;
  const words = stretch.words.filter(({ from }, n) => n < stretch.value || from >= own.from);
  return { ...stretch, words, roles: rolesOf(words) };
}

/** Stock advice, or an entry that is joined to some. "I run, and don't smoke" is none. */
export function isForAnyone(stretches: readonly Stretch[], n: number, roles: number): boolean {
  const [{ part, sense }] = stretches[n].sentence.words;
  if (part === Part.pronoun && !(sense.traits & Trait.addressee)) return false;
  const isJoined =
    n > 0 && isCoordinated(stretches[n]) && strangersIn(stretches[n].words) === 0 && !(stretches[n].roles & Own.verb);
  return ((roles | (isJoined ? stretches[n - 1].roles : 0)) & Role.generic) !== 0;
}

/** "Quit drinking, but not smoking". */
export function isExcepted(stretches: readonly Stretch[], n: number): boolean {
  const { words, roles } = stretches[n];
  const first = words.findIndex(({ syntax }) => syntax.kind !== "mark");
  return (
    words[first]?.syntax.part === Part.contrast &&
    words[first + 1]?.syntax.part === Part.not &&
    (words[first + 2]?.roles & NAMES) !== 0 &&
    !(roles & (STATUS | Role.past_tense)) &&
    stretches.slice(Math.max(0, n - 3), n).some((before) => before.roles & Role.quit && !(before.roles & NAMES))
  );
}

/** A bare "tobacco" says nothing. It takes a sign, an owner, a degree, a cause, or a place among conditions or habits. */
export function isSupported(page: Page, table: Phrases<HabitSense>, stretch: Stretch, assertion: Assertion): boolean {
  const { phrase } = keyOf(page, stretch).syntax;
  const section = assertion.section?.type;
  if (section?.name === "allergies") return false;
  if (
    assertion.granted ||
    assertion.is("affirmed") ||
    (rolesOf(stretch.words.slice(0, stretch.value)) & NAMES && rolesOf(stretch.words.slice(stretch.value)) & NAMES)
  )
    return true;
  if (!phrase || stretch.roles & Role.field) return false;
  const isCounted = stretch.words.some(
    ({ roles }, n) =>
      roles & (Own.unit | Own.thing) &&
      !(roles & Own.unsure) &&
      n > 0 &&
      stretch.words
        .slice(Math.max(0, n - 2), n)
        .some(({ from, syntax }, k, near) =>
          k === near.length - 1 && roles & Own.unit
            ? page.numbers.singleAt(from) !== undefined || syntax.part === Part.of
            : syntax.kind === "number" && syntax.phrase === phrase,
        ),
  );
  if (
    isCounted ||
    (phrase.kind === "verb" && !(stretch.roles & Own.thing)) ||
    phrase.traits & Trait.severity ||
    phrase.link === "cause" ||
    ((phrase.parent?.acts ?? 0) & (Act.using | Act.reporting) && phrase.link === "object")
  )
    return true;
  const isListed = phrase.previous !== undefined || phrase.next !== undefined;
  const amongConditions = stretch.sentence.words.some(
    ({ kind, sense }) => kind === "term" || sense.traits & (Trait.condition | Trait.own_risks),
  );
  const amongHabits = [phrase.previous, phrase.next].some(
    (other) =>
      other &&
      stretch.value === 0 &&
      (table.longest(stretch.sentence.words[other.end - 1].from)?.value.roles ?? 0) & Role.other_topic,
  );
  return (
    strangersIn(stretch.words) === 0 &&
    !assertion.is("passing") &&
    ((amongHabits && phrase.parent !== undefined) ||
      (isListed && amongConditions) ||
      section?.conditions === true ||
      section?.name === "social_history")
  );
}

/** Another person's smoking at home is the patient's exposure. */
export function isAtHome(table: Phrases<HabitSense>, { sentence }: Stretch, { section }: Assertion): boolean {
  if (section?.type.means === "other_person") return false;
  for (let i = sentence.from; i < sentence.to; i++)
    if ((table.longest(i, sentence.to)?.value.roles ?? 0) & Role.household) return true;
  return false;
}
export function recordedOn(page: Page, { from }: Stretch): number | undefined {
  const date = page.dates.at(page.breaks.lineAround(from).from);
  return date?.year !== undefined && date.day > 0 ? (fullYear(date.year) * 12 + date.month) * 31 + date.day : undefined;
}
