import type { Note } from "../core/note.js";
import { Asserter } from "../nlp/assert/asserter.js";
import { Assertion, Doubt } from "../nlp/assert/assertion.js";
import { SecondReader } from "../nlp/assert/second/reader.js";
import { type Mention, MentionFinder } from "../nlp/assert/senses.js";
import { findLatestDate, findNoteDate } from "../nlp/layout/note-date.js";
import { Page } from "../nlp/layout/page.js";
import type { Match, Matches } from "../nlp/match/matches.js";
import { Syntax } from "../nlp/syntax/syntax.js";
import { parseIsoDate } from "../nlp/text/dates.js";
import type { Range } from "../nlp/text/range.js";
import { Hints } from "./disease/hints.js";
import { type WeighedMention, weighMention } from "./disease/textual.js";
import { isFalseMatch } from "./false-matches.js";
import type { Present } from "./habit/elapsed.js";
import { PassageReader } from "./habit/passages.js";
import type { Statement } from "./habit/statements.js";
import type { Knowledge } from "./knowledge.js";
import { computedBmi, presentReading, type WeighedReading } from "./measure/facts.js";
import { type Reading, ReadingFinder } from "./measure/readings.js";

/** All that was found in a note, with its assertions. Token positions hold until the reader turns to the next note. */
export interface Findings {
  mentions: WeighedMention[];
  readings: WeighedReading[];
  /** Per habit of the knowledge. */
  habits: Statement[][];
  present: Present;
}

const RESTATEMENT_REACH = 3;
const NO_PRESENT: Present = { date: undefined, age: undefined };

/** Takes a note through the stages before deciding: match, layout, syntax, assert. */
export class NoteReader {
  readonly page: Page;
  readonly syntax: Syntax;
  readonly asserter: Asserter;
  readonly hints: Hints;
  readonly second: SecondReader;
  private readonly mentions: MentionFinder;
  private readonly readings: ReadingFinder;
  private readonly passages: PassageReader[];

  constructor(private readonly knowledge: Knowledge) {
    const { tables, habits } = knowledge;
    this.page = new Page(tables);
    this.syntax = new Syntax(this.page);
    this.asserter = new Asserter(this.page, this.syntax);
    this.hints = new Hints(this.page, this.syntax, this.asserter, tables.find.drugs);
    this.second = new SecondReader(this.page, this.syntax, knowledge.secondReader);
    this.mentions = new MentionFinder(this.page, this.syntax, tables.find.rules);
    this.readings = new ReadingFinder(this.page, tables.find);
    this.passages = habits.map((habit) => new PassageReader(this.page, this.syntax, this.asserter, habit));
  }

  read(note: Note): Findings {
    const matches = this.turnTo(note.text);
    const mentions: WeighedMention[] = [];
    for (const found of this.mentions.find(matches)) {
      const { rule } = found;
      const mention = weighMention(found, this.assertionOf(found, mentions.at(-1)));
      if (rule.basis !== "stated")
        mention.aside = this.hints.objection(mention, this.knowledge.phenotypes[rule.phenotype].purposes);
      else mention.aside ??= this.hints.objectionToWording(rule);
      if (mention.aside !== "unspecific") mentions.push(mention);
    }

    const readings = this.readings.find(matches.measures).map((reading) => this.weigh(reading));
    const bmi = computedBmi(readings);
    if (bmi) readings.push(bmi);

    const habits = this.passages.map((passages, n) =>
      passages.read(matches.habits.filter(({ anchor }) => anchor.index === n)),
    );
    return { mentions, readings, habits, present: this.presentOf(note, matches, habits, readings) };
  }

  /** Reads a note for findings that the knowledge does not name, given as offsets in its text. Returns their tokens. */
  readFindings(text: string, spans: readonly { start: number; end: number }[]): (Range | undefined)[] {
    const matches = this.turnTo(text);
    const { tokens } = this.page;
    const [starts, ends] = [tokens.start.subarray(0, tokens.count), tokens.end.subarray(0, tokens.count)];
    const ranges = spans
      .map(({ start, end }) => ({ from: starts.indexOf(start), to: ends.indexOf(end) + 1 }))
      .map((range) => (range.from < 0 || range.to === 0 ? undefined : range));
    this.mentions.find(
      matches,
      ranges.filter((range) => range !== undefined),
    );
    return ranges;
  }

  private turnTo(text: string): Matches {
    const matches = this.page.turnTo(text);
    const { find } = this.knowledge.tables;
    const isMeant = (match: Match): boolean => !isFalseMatch(this.page, match, find);
    matches.wordings = matches.wordings.filter(isMeant);
    matches.habits = matches.habits.filter(isMeant);
    this.asserter.reset();
    this.hints.reset(matches.conditions);
    return matches;
  }

  private presentOf(
    note: Note,
    matches: Matches,
    habits: readonly Statement[][],
    readings: readonly WeighedReading[],
  ): Present {
    if (habits.every((statements) => statements.length === 0)) return NO_PRESENT;
    const date =
      (note.date ? parseIsoDate(note.date) : undefined) ??
      findNoteDate(this.page, matches.dateLabels, matches.habits[0].from) ??
      (habits.some((statements) => statements.some(({ when }) => when?.type === "date"))
        ? findLatestDate(this.page)
        : undefined);
    return { date, age: presentReading(readings, "age")?.value };
  }

  private assertionOf(mention: Mention, previous: WeighedMention | undefined): Assertion {
    const { from, rule, hasGap, doubt } = mention;
    if (doubt) return new Assertion(this.page.sections.at(from));
    const own = this.asserter.of(mention, hasGap);
    if (!own.aside && !own.answered && this.page.keys.bandOf(mention)) own.place = "scoring_key";
    if (rule.doubtful) own.doubts |= Doubt.doubtful_sense;
    // "Possible stasis dermatitis from venous insufficiency" names one thing twice.
    const restates =
      previous?.rule.group === rule.group &&
      previous.doubt === undefined &&
      from - previous.to <= RESTATEMENT_REACH &&
      this.page.sentences.at(from).from < previous.to;
    return restates && !own.isQualified && previous.assertion.is("uncertain") ? previous.assertion : own;
  }

  private weigh(reading: Reading): WeighedReading {
    const { from, to, measure, value, time, named, bound, doubt } = reading;
    const assertion = this.asserter.ofNumber(reading);
    return { from, to, measure, value, time, named, bound, doubt, assertion, aside: doubt ?? assertion.aside };
  }
}
