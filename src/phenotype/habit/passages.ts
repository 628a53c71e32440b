import type { Asserter } from "../../nlp/assert/asserter.js";
import type { Page } from "../../nlp/layout/page.js";
import { Part, Trait } from "../../nlp/match/lexicon.js";
import { Mark } from "../../nlp/syntax/phrase.js";
import type { Syntax } from "../../nlp/syntax/syntax.js";
import type { Phrases } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/range.js";
import { PUNCTUATION, WIDE } from "../../nlp/text/tokens.js";
import { type Statement, StatementReader } from "./statements.js";
import { rolesOf, type Stretch, strangersIn, stretchesOf } from "./stretches.js";
import { isCoordinated } from "./surroundings.js";
import { CARRIES, type Habit, type HabitSense, NAMES, Own, Role, STATUS } from "./words.js";

const LONGEST_PASSAGE = 400;

/** Follows the subject of a habit from each word that names it through the entries and sentences that carry on about it. */
export class PassageReader {
  private readonly words: Phrases<HabitSense>;
  private readonly statements: StatementReader;
  /** What the words so far have been about. */
  private topic: "habit" | "other_product" | "other" | "none" = "none";

  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
    asserter: Asserter,
    habit: Habit,
  ) {
    this.words = page.phrases(habit.words);
    this.statements = new StatementReader(page, asserter, this.words, habit);
  }

  read(anchors: readonly Range[]): Statement[] {
    this.statements.list = [];
    let done = 0;
    for (const { from } of anchors) if (from >= done) done = this.readPassage(this.page.sentences.at(from).from);
    return this.statements.list;
  }

  /** Returns the token at which the passage ends. */
  private readPassage(start: number): number {
    const { tokens, breaks, sections } = this.page;
    this.statements.passage++;
    this.topic = this.followsOtherProduct(start) ? "other_product" : "none";
    this.statements.last = undefined;
    let from = start;
    let idle = 0;
    let label: Stretch | undefined;
    do {
      const sentence = this.syntax.at(from);
      const stretches = stretchesOf(this.page, this.words, sentence);
      if (label && this.page.tables.at(from)?.from === from) label = undefined;
      if (label && isValueOf(label, stretches[0])) stretches[0] = joined(label, stretches[0]);
      else if (
        label &&
        !(
          stretches[0].value > 0 &&
          stretches[0].roles & (NAMES | Own.other_product) &&
          label.value === 0 &&
          !this.page.lists.isMarked(label) &&
          label.roles & Role.field
        )
      )
        this.readStretch([label], 0, false);
      const end = stretches[stretches.length - 1];
      label = end.value === end.words.length || this.isHeading(end) ? stretches.pop() : undefined;
      const count = this.statements.list.length;
      for (let n = 0; n < stretches.length; n++) this.readStretch(stretches, n, true);
      idle =
        this.statements.list.length > count || label
          ? 0
          : idle + (tokens.gap[sentence.to] === WIDE && !breaks.flat ? 0.2 : 1);
      from = sentence.to;
    } while (
      from < tokens.count &&
      from - start < LONGEST_PASSAGE &&
      (label ||
        ((this.topic as string) !== "none" &&
          idle < 2 &&
          !(breaks.startsParagraph(from) && !breaks.flat) &&
          sections.at(from)?.from !== from))
    );
    if (label) this.readStretch([label], 0, false);
    return from;
  }

  /** "Types: marijuana", over "Comment: smokes at weekends". */
  private followsOtherProduct(start: number): boolean {
    if (
      start === 0 ||
      (this.page.breaks.labelEnd(start) === 0 && !(this.page.tokens.gap[start] === WIDE && !this.page.breaks.flat))
    )
      return false;
    const { from } = this.page.sentences.at(start - 1);
    for (let i = from; i < start; i++)
      if ((this.words.longest(i, start)?.value.roles ?? 0) & Own.other_object) return true;
    return false;
  }

  /** A name of the habit that has a line or a cell to itself may be a label for what follows. */
  private isHeading({ from, to, words, roles, sentence }: Stretch): boolean {
    const { tokens } = this.page;
    if (
      from !== sentence.from ||
      tokens.gap[to] < WIDE ||
      tokens.kind[to - 1] === PUNCTUATION ||
      !(roles & (Own.thing | Own.verb | Own.unit | Own.total | Role.field))
    )
      return false;
    return (
      strangersIn(words) === 0 &&
      !(roles & ((STATUS & ~(roles & Role.field ? Role.quit : 0)) | Own.user | Role.present_tense)) &&
      words.every(
        ({ syntax }) =>
          syntax.kind !== "number" &&
          syntax.sense.before !== "negated" &&
          syntax.part !== Part.not &&
          syntax.part !== Mark.box,
      )
    );
  }

  private readStretch(stretches: Stretch[], n: number, hasValue: boolean): void {
    const stretch = stretches[n];
    const { words, roles } = stretch;
    const names = (roles & (NAMES | Own.exposure)) !== 0;
    if (this.topic === "habit" && !names) this.statements.dateQuit(stretch);
    const said =
      stretch.value > 0 && rolesOf(words.slice(stretch.value)) & (Own.other_object | Own.other_product)
        ? words.slice(stretch.value)
        : words;
    const isApposed =
      this.topic === "other_product" &&
      n > 0 &&
      roles & Own.verb &&
      words.every((word) => word.roles || word.syntax.kind === "mark") &&
      !isCoordinated(stretch) &&
      words.every(({ syntax }) => !syntax.phrase?.cue || syntax.part === Mark.comma) &&
      !(roles & (STATUS | Role.present_tense));
    const ownThing = said.some((word) => word.roles & (Own.thing | Own.unit | Own.total) && !(word.roles & Own.unsure));
    const isOtherObject =
      !ownThing &&
      (roles & Own.other_object ||
        isApposed ||
        (this.topic === "other_product" &&
          stretch.value > 0 &&
          (rolesOf(words.slice(0, stretch.value)) & (NAMES | Role.field)) === Role.field) ||
        (names && this.takesOtherObject(stretches[n + 1], stretch)));
    if (
      (roles & Own.other_product && !(roles & Role.quit && ownThing) && !(ownThing && stretch.value === 0)) ||
      isOtherObject
    ) {
      if (roles & Role.quit && roles & Role.until && this.topic === "habit")
        this.statements.read(stretches, n, hasValue);
      else if (roles & (Own.other_product | Own.verb | Own.user)) this.statements.addOtherProduct(stretch);
      this.topic = "other_product";
    } else if (roles & Own.look_alike && !(roles & NAMES)) this.topic = "none";
    else if (
      names &&
      !(
        roles & Role.other_topic &&
        !words.some((word) => word.roles & (NAMES | Own.exposure) && !(word.roles & Own.unsure))
      )
    ) {
      const wasOther = this.topic !== "none" && this.topic !== "habit";
      if (this.topic !== "habit") this.statements.last = undefined;
      const isFirst =
        this.topic === "none" &&
        n > 0 &&
        stretches[n - 1].roles & (Role.quit | Role.former) &&
        strangersIn(stretches[n - 1].words) === 0 &&
        roles & (Own.unit | Own.total);
      this.topic = "habit";
      if (isFirst && !wasOther) this.statements.read(stretches, n - 1, true);
      this.statements.read(stretches, n, hasValue);
    } else if (roles & Role.other_topic && !this.quitsHabit(stretch)) {
      if (this.topic === "habit") this.statements.shareTime(stretch);
      if (
        !(
          this.topic === "habit" &&
          isCoordinated(stretch) &&
          !(roles & CARRIES) &&
          this.statements.last?.kind === "denies"
        )
      )
        this.topic = "other";
    } else if (
      this.topic === "habit" &&
      words.some(({ syntax, roles: own }) => syntax.kind !== "mark" || own) &&
      this.carriesOn(stretch) &&
      !this.isAdrift(stretches, n)
    )
      this.statements.read(stretches, n, hasValue);
    else if (
      this.topic === "habit" &&
      (this.statements.last?.from ?? 0) < stretch.sentence.from &&
      stretch.value === 0 &&
      (this.page.tokens.gap[stretch.sentence.from] !== WIDE ||
        this.page.sentences.endsSentence(stretch.sentence.from - 1)) &&
      !stretch.sentence.words.some(({ part }) => part === Mark.box) &&
      !words.some(({ syntax }) => syntax.phrase?.link === "preposition" && syntax.phrase.parent === undefined)
    )
      this.topic = "none";
  }

  /** "Smokes: marijuana", "smoker (cannabis only)". */
  private takesOtherObject(next: Stretch | undefined, { to }: Stretch): boolean {
    return (
      next !== undefined &&
      (next.roles & (Own.other_object | Own.other_product)) !== 0 &&
      !(next.roles & (NAMES | STATUS)) &&
      /[(-]/.test(this.page.tokens.initial(to)) &&
      next.words.length <= 3
    );
  }

  /** In a later sentence that is mostly about other things, a lone "previously" or "now" is not about the habit. */
  private isAdrift(stretches: readonly Stretch[], n: number): boolean {
    const { roles, sentence, value } = stretches[n];
    if (
      (this.statements.last?.to ?? sentence.to) > sentence.from ||
      value > 0 ||
      roles & (Role.quit | Role.urged | Role.relapse | Role.unassessed | Role.never)
    )
      return false;
    return (
      this.statements.amounts.read(stretches[n]).length === 0 &&
      stretches.reduce((count, { words }) => count + strangersIn(words), 0) > 2
    );
  }

  /** "Quit when he retired from work". */
  private quitsHabit(stretch: Stretch): boolean {
    const { words } = stretch;
    const other = words.findIndex(({ roles }) => roles & Role.other_topic);
    const quit = words.findIndex(({ roles }) => roles & Role.quit);
    return (
      this.topic === "habit" &&
      quit >= 0 &&
      words.slice(quit, other).some(({ syntax }) => syntax.part === Part.preposition || syntax.part === Part.cause)
    );
  }

  /** Whether a stretch that does not name the habit still speaks of it: no other thing is its subject or its verb's object. */
  private carriesOn({ words, roles, value }: Stretch): boolean {
    const strangers = strangersIn(words);
    // "Nobody could tell us whether this is ongoing".
    const asksStatus = value === 0 && words.some((word) => word.roles & Role.now && word.roles & Role.unassessed);
    if (strangers === 0 || asksStatus) return true;
    const key = words.findIndex(
      (word) =>
        word.roles & (Role.quit | Role.urged | Role.relapse | Role.until | Role.since | Role.unassessed) ||
        word.time === "since_quitting",
    );
    if (key < 0)
      return (
        strangers === 1 &&
        (roles & CARRIES & ~(Role.now | Role.past_tense)) !== 0 &&
        !words.some(
          ({ syntax, stranger }) =>
            stranger && (syntax.kind === "term" || syntax.part === Part.verb || syntax.phrase?.link !== "preposition"),
        )
      );
    const { phrase } = words[key].syntax;
    const subject = phrase?.subject ?? (phrase?.kind === "noun" ? phrase : undefined);
    if (
      words.some(
        (word, n) =>
          word.stranger &&
          n < key &&
          n >= value &&
          (word.syntax.phrase === subject || !(words[key].roles & (Role.quit | Role.urged | Role.relapse))) &&
          !(word.syntax.sense.traits & Trait.relative),
      )
    )
      return false;
    if (words[key].roles & (Role.until | Role.since) && !(words[key].roles & Role.quit)) return true;
    const object = words
      .slice(key + 1, words[key].roles & Role.relapse ? key + 2 : undefined)
      .find(({ syntax, time }) => syntax.part !== Part.modifier || time !== null);
    return (
      !object?.stranger &&
      !(words[key].roles & Role.now && !(roles & Role.unassessed) && strangers > 1) &&
      !(value > 0 && value <= key && strangersIn(words.slice(0, value)) > 1)
    );
  }
}

/** Whether a stretch answers the label that stood at the end of the sentence before it. */
function isValueOf(label: Stretch, next: Stretch): boolean {
  const isBoxed = next.words[0].syntax.part === Mark.box;
  return (
    next.value === 0 &&
    !isBoxed &&
    strangersIn(next.words) <= (label.value > 0 ? 3 : 0) &&
    !(next.roles & (Role.other_topic | Own.other_product)) &&
    !(label.roles & Own.other_product && next.roles & NAMES)
  );
}

function joined(label: Stretch, value: Stretch): Stretch {
  return {
    ...value,
    from: label.from,
    words: [...label.words, ...value.words],
    roles: label.roles | value.roles,
    value: label.words.length,
  };
}
