import type { Asserter } from "../../nlp/assert/asserter.js";
import { type Assertion, Doubt } from "../../nlp/assert/assertion.js";
import type { Page } from "../../nlp/layout/page.js";
import { Part, Trait } from "../../nlp/match/lexicon.js";
import { Mark } from "../../nlp/syntax/phrase.js";
import type { Phrases } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/range.js";
import { AmountReader, type Quantity } from "./amounts.js";
import { asAgo, type Claim, claimOf, type Kind, type Reading } from "./claims.js";
import type { When } from "./elapsed.js";
import { rolesOf, type Stretch, strangersIn } from "./stretches.js";
import {
  isAtHome,
  isCoordinated,
  isExcepted,
  isForAnyone,
  isSupported,
  keyOf,
  recordedOn,
  sharedRoles,
  withOwnValue,
} from "./surroundings.js";
import { TimeReader } from "./times.js";
import { CARRIES, type Habit, type HabitSense, NAMES, Own, Role, STATUS } from "./words.js";

/** One thing that a note says about a habit: who, whether, when and how much. */
export interface Statement extends Range {
  kind: Kind;
  /** The word that the assertion was made for. */
  key: Range;
  assertion: Assertion;
  /** Statements of one passage continue each other, so their order means something. */
  passage: number;
  /** For a quit: when. */
  when: When | undefined;
  quantities: Quantity[];
  frequency: "daily" | "some_days" | undefined;
  /** In a log of dated entries: a number that grows with the date at the start of its line. */
  recorded: number | undefined;
  /** Why it does not count, if it does not. */
  aside: string | undefined;
}

/** A note's tense is taken from this many tokens at its start. */
const NARRATIVE_SAMPLE = 400;

/** Turns the stretches that are about a habit into statements. */
export class StatementReader {
  list: Statement[] = [];
  /** The statement that the next stretch carries on from. */
  last: Statement | undefined;
  passage = 0;
  private readonly times: TimeReader;
  readonly amounts: AmountReader;

  constructor(
    private readonly page: Page,
    private readonly asserter: Asserter,
    private readonly words: Phrases<HabitSense>,
    habit: Habit,
  ) {
    this.times = new TimeReader(page);
    this.amounts = new AmountReader(page, habit);
  }

  addOtherProduct(stretch: Stretch): void {
    this.add(stretch, { kind: "other_product" }, this.assertionOf(stretch), []);
  }

  read(stretches: Stretch[], n: number, hasValue: boolean): void {
    const assertion = this.assertionOf(stretches[n]);
    const stretch = withOwnValue(this.page, stretches[n], assertion);
    const { words, value } = stretch;
    if (isExcepted(stretches, n)) {
      this.add(stretch, { kind: "uses" }, assertion, []);
      return;
    }
    const answer = words.slice(value);
    const own =
      value > 0 && rolesOf(answer) & STATUS
        ? rolesOf(answer) | (stretch.roles & (NAMES | Own.exposure) & ~Own.total)
        : stretch.roles;
    const verb = keyOf(this.page, stretch).syntax.phrase;
    const isPresent =
      own & Own.verb && !(own & Role.past_tense) && verb?.kind === "verb" && verb.subject?.verb === verb;
    const denies =
      value > 0 &&
      answer.slice(0, 4).some(({ syntax }) => syntax.sense.before === "negated" || syntax.part === Part.not) &&
      !(rolesOf(answer) & (Role.quit | Role.urged | Role.unassessed)) &&
      strangersIn(answer) === 0;
    const roles =
      own |
      sharedRoles(this.page, this.times, stretches, n) |
      (isPresent ? Role.present_tense : 0) |
      (denies ? Role.denied : 0);
    const { times, durations } = this.times.read(words);
    const quantities = this.amounts.read(stretch);
    const column = this.page.tables.columnAt(times[0]?.from ?? stretch.from)?.role;
    const reading: Reading = {
      words: value > 0 && rolesOf(answer) & STATUS ? answer : words,
      roles:
        roles |
        (times.length > 0 && column === "quit_date" ? Role.quit : 0) |
        (value > 0 && !assertion.answered && !(rolesOf(answer) & Role.history) && roles & Role.history
          ? Role.field
          : 0) |
        (quantities.some((one) => one.value === 0 && (one.fact === "total" || one.daily)) ? Role.none : 0),
      assertion,
      times:
        column === "date" && !(own & Role.quit)
          ? times.filter((when) => when.type !== "date" || when.startYear !== undefined)
          : times,
      durations,
      quantities,
      previous: this.last?.aside && this.last.aside !== "unsupported" ? undefined : this.last?.kind,
      supported: isSupported(this.page, this.words, stretch, assertion),
      isNarrative: this.isNarrative,
      hasNumber:
        times.length + durations.length + quantities.length === 0 &&
        words.some(({ from }) => this.page.numbers.singleAt(from) !== undefined),
    };
    const isEmpty =
      !assertion.answered &&
      !denies &&
      (value > 0
        ? (!(rolesOf(answer) & ~Role.neutral) ||
            answer.every(
              (word) =>
                word.roles & Role.field || word.syntax.kind === "mark" || word.time === "under" || word.time === "over",
            )) &&
          ![...times, ...durations, ...quantities].some(({ to }) => to > words[value - 1].to) &&
          !answer.some(({ time }) => time !== null)
        : stretches[n + 1]?.words[0].syntax.part === Mark.box &&
          !(roles & STATUS) &&
          words[0].syntax.part !== Mark.box);
    if (
      isEmpty &&
      !(
        value > 0 &&
        hasValue &&
        roles & Own.diagnosis &&
        answer.length > 0 &&
        (!(roles & Role.field) || assertion.section?.type.conditions)
      ) &&
      !(value > 0 && roles & Own.user && roles & STATUS && answer.length > 0)
    ) {
      if (value > 0 && (assertion.cue("negated")?.from ?? stretch.to) < words[value - 1].from)
        this.add(stretch, { kind: "denies" }, assertion, []);
      else if (stretch.roles & NAMES) this.add(stretch, { kind: "unassessed", aside: "blank_field" }, assertion, []);
      return;
    }
    // "If you have stopped, when? 2009" is answered.
    if (
      value > 0 &&
      !assertion.section?.type.means &&
      (times.length + durations.length + quantities.length > 0 || roles & Own.exposure)
    )
      assertion.drop(({ meaning }) => meaning === "hypothetical");
    const claim = claimOf(reading);
    for (const when of times) {
      const starts =
        words.some((word) => word.roles & (Role.started | Role.since) && word.to <= when.from + 1) &&
        claim?.when !== when;
      const [age, year] =
        when.type === "age"
          ? [when.startAge ?? (starts && !when.vague ? when.age : undefined)]
          : when.type === "date"
            ? [undefined, when.startYear ?? (starts ? when.date.year : undefined)]
            : [];
      if (age !== undefined) quantities.push({ fact: "start_age", value: age, from: when.from, to: when.to });
      if (year !== undefined) quantities.push({ fact: "start_year", value: year, from: when.from, to: when.to });
    }
    for (const { years, vague, marked, from, to } of durations) {
      const attached = marked || quantities.length > 0 || strangersIn(words) === 0;
      if (attached && !vague && claim?.when?.from !== from && claim?.kind !== "denies" && claim?.kind !== "never")
        quantities.push({ fact: "years", value: years, from, to });
    }
    if (claim && claim.kind !== "unassessed")
      this.add(
        stretch,
        isForAnyone(stretches, n, roles) && !assertion.granted ? { ...claim, aside: "generic" } : claim,
        assertion,
        quantities,
      );
    else if (this.last && !(roles & Role.unassessed) && !(stretch.roles & (Own.thing | Own.verb | Own.user)))
      this.complete(
        this.last,
        stretch,
        [
          ...times,
          ...((this.last.kind === "former" && words[0].syntax.part === Mark.open) || roles & Role.now
            ? durations.filter(({ years }) => years < 1).map(asAgo)
            : []),
        ],
        quantities,
      );
    else if (claim) this.add(stretch, { kind: "unassessed", aside: "blank_field" }, assertion, []);
  }

  /** "Quit smoking and drinking 20 years ago", "no tobacco or alcohol since 1999". */
  shareTime(stretch: Stretch): void {
    const { last } = this;
    // "Tobacco/alcohol: unable to assess".
    if (last?.kind === "habit" && isCoordinated(stretch) && stretch.roles & Role.unassessed) last.aside = "blank_field";
    if (!last || last.when || !isCoordinated(stretch) || stretch.roles & (CARRIES & ~(Role.since | Role.until))) return;
    const { times, durations } = this.times.read(stretch.words);
    const [length] = durations;
    if (last.kind === "quit") last.when = times[0];
    else if (last.kind === "denies" && (stretch.roles & Role.since || length?.marked))
      Object.assign(last, { kind: "quit", when: times[0] ?? (length && { ...length, type: "ago" }) });
  }

  /** "Stopped when he fell ill two weeks ago". */
  dateQuit(stretch: Stretch): void {
    const { last } = this;
    if (
      last?.kind === "quit" &&
      !last.when &&
      last.from >= stretch.sentence.from &&
      stretch.words[0].syntax.part === Part.subordinate
    )
      last.when = this.times.read(stretch.words).times.find(({ type }) => type !== "age");
  }

  /** A stretch that holds only a time or a number adds it to the statement before: "quit smoking (2010)". */
  private complete(
    last: Statement,
    { roles, words }: Stretch,
    times: readonly When[],
    quantities: readonly Quantity[],
  ): void {
    const [when] = times;
    const isBareDay = when?.type === "date" && when.date.day > 0;
    const stopped =
      last.kind === "quit" ||
      (last.kind === "former" &&
        !isBareDay &&
        words[0].from <= last.to + 1 &&
        !(when && "vague" in when && when.vague));
    if (
      stopped &&
      when &&
      !(roles & Role.started) &&
      strangersIn(words) === 0 &&
      (!last.when || ("vague" in last.when && last.when.vague && when.type !== "age"))
    )
      last.when = when;
    last.quantities.push(...quantities);
  }

  private assertionOf(stretch: Stretch): Assertion {
    const key = keyOf(this.page, stretch);
    // "Smokes no cigarettes" is denied at the verb's object.
    const object =
      key.roles & Own.verb
        ? stretch.words.find(
            ({ roles, syntax }) =>
              roles & Own.thing && syntax.phrase?.parent?.cue && syntax.phrase.parent.parent === key.syntax.phrase,
          )
        : undefined;
    return this.asserter.of(object ?? (key.roles & Role.generic && key.syntax.part === Part.noun ? key.syntax : key));
  }

  private add(stretch: Stretch, claim: Claim, assertion: Assertion, quantities: Quantity[]): void {
    const { words, sentence, roles } = stretch;
    const key = keyOf(this.page, stretch);
    const ranges: Range[] = words.filter(({ roles: own, time }) => own & ~Role.neutral || time !== null);
    for (const quantity of quantities) ranges.push(quantity);
    if (claim.when) ranges.push(claim.when);
    if (ranges.length === 0) ranges.push(key);
    let { kind, aside = assertion.aside } = claim as { kind: Kind; aside?: string };
    aside = assertion.aside ?? aside;
    // A stretch that names no one carries on about whoever the last one was about.
    if (
      !aside &&
      this.last?.aside &&
      assertion.cue("negated") === undefined &&
      this.last.aside !== "blank_field" &&
      this.last.aside !== "unsupported" &&
      this.last.aside !== "table_header" &&
      !assertion.namesPatient &&
      !(roles & (Own.thing | Own.verb | Own.user)) &&
      (this.last.aside === "other_person" || this.last.from >= sentence.from)
    )
      aside = this.last.aside;
    if (kind === "second_hand" && aside === "other_person") aside = undefined;
    else if (
      aside === "other_person" &&
      kind !== "other_product" &&
      kind !== "unassessed" &&
      isAtHome(this.words, stretch, assertion)
    )
      [kind, aside] = ["second_hand", undefined];
    else if (
      aside === "hypothetical" &&
      kind === "urged_to_quit" &&
      !(roles & Role.generic) &&
      assertion.namesPatient &&
      !assertion.section?.type.means &&
      !words.some(({ syntax }) => syntax.sense.traits & Trait.addressee)
    )
      aside = undefined;
    if (strangersIn(words) > 1) assertion.doubts |= Doubt.unknown_words;
    const daily =
      words.some(({ time }) => time === "every_day") || quantities.some((one) => one.fact === "amount" && one.daily);
    const sometimes = words.some(({ time }) => time === "now_and_then");
    this.last = {
      from: ranges.reduce((first, { from }) => Math.min(first, from), ranges[0].from),
      to: ranges.reduce((last, { to }) => Math.max(last, to), 0),
      kind,
      key,
      assertion,
      passage: this.passage,
      when: claim.when,
      quantities,
      recorded: recordedOn(this.page, stretch),
      frequency: sometimes ? "some_days" : daily ? "daily" : undefined,
      aside,
    };
    this.list.push(this.last);
    if (aside === "table_header" || aside === "blank_field" || kind === "other_product")
      this.last = this.list.findLast(
        (one, n, all) =>
          n > all.length - 9 && one.passage === this.passage && !one.aside && one.kind !== "other_product",
      );
  }

  private readonly isNarrative = (): boolean => {
    const { count } = this.page.tokens;
    let past = 0;
    let present = 0;
    for (let i = 0; i < Math.min(count, NARRATIVE_SAMPLE); i++) {
      const roles = this.words.exactly(i, i + 1)?.roles ?? 0;
      if (roles & Role.past_tense) past++;
      else if (roles & Role.present_tense) present++;
    }
    return past > 2 && past > 4 * present;
  };
}
