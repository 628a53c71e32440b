import type { Note } from "../core/note.js";
import { Context, ContextReader } from "../nlp/assert/context.js";
import { isPolarity } from "../nlp/assert/senses.js";
import { Matcher } from "../nlp/match/matches.js";
import { type Mention, MentionFinder } from "../nlp/match/mentions.js";
import { findLatestDate, findNoteDate } from "../nlp/match/note-date.js";
import { type Reading, ReadingFinder } from "../nlp/match/readings.js";
import { Sets } from "../nlp/match/sets.js";
import { parseIsoDate } from "../nlp/text/dates.js";
import { Page } from "../nlp/text/page.js";
import { Hints } from "./disease/hints.js";
import { type WeighedMention, weighMention } from "./disease/textual.js";
import { StatementReader } from "./habit/statements.js";
import type { Present } from "./habit/time.js";
import type { Statement } from "./habit/types.js";
import type { Knowledge } from "./knowledge.js";
import { computedBmi, presentReading, type WeighedReading } from "./measure/facts.js";

/** All that was found in a note, with its context. Token positions hold until the reader turns to the next note. */
export interface Findings {
  mentions: WeighedMention[];
  readings: WeighedReading[];
  statements: Statement[];
  present: Present;
}

const RESTATEMENT_REACH = 3;
const NO_PRESENT: Present = { date: undefined, age: undefined };

/** Takes a note through the stages before judging: text, find, context. */
export class NoteReader {
  readonly page: Page;
  readonly context: ContextReader;
  readonly hints: Hints;
  private readonly matcher: Matcher;
  private readonly mentions: MentionFinder;
  private readonly readings: ReadingFinder;
  private readonly statements: StatementReader;

  constructor(private readonly knowledge: Knowledge) {
    const { tables } = knowledge;
    this.page = new Page(tables.text);
    const sets = new Sets(this.page, tables.find.sets);
    this.context = new ContextReader(this.page, tables.cues);
    this.hints = new Hints(this.page, this.context, sets);
    this.matcher = new Matcher(this.page, tables.find);
    this.mentions = new MentionFinder(this.page, sets, tables.find.rules);
    this.readings = new ReadingFinder(this.page, sets, tables.find);
    this.statements = new StatementReader(this.page, this.context, tables.smoking);
  }

  read(note: Note): Findings {
    const { page, context, hints } = this;
    page.turnTo(note.text);
    context.reset();
    const matches = this.matcher.match();
    hints.reset(matches.conditions);

    const mentions: WeighedMention[] = [];
    for (const found of this.mentions.find(matches)) {
      const { rule } = found;
      const mention = weighMention(found, this.contextOf(found, mentions.at(-1)));
      if (rule.basis !== "stated")
        mention.aside = hints.objection(mention, this.knowledge.phenotypes[rule.phenotype].purposes);
      if (mention.aside !== "unspecific") mentions.push(mention);
    }

    const readings = this.readings.find(matches.measures).map((reading) => this.weigh(reading));
    const bmi = computedBmi(readings);
    if (bmi) readings.push(bmi);

    if (matches.tobacco.length === 0) return { mentions, readings, statements: [], present: NO_PRESENT };
    const statements = this.statements.read(matches.tobacco);
    const date =
      (note.date ? parseIsoDate(note.date) : undefined) ??
      findNoteDate(page, matches.dateLabels, matches.tobacco[0].from) ??
      (statements.some(({ when }) => when?.type === "date") ? findLatestDate(page) : undefined);
    return { mentions, readings, statements, present: { date, age: presentReading(readings, "age")?.value } };
  }

  private contextOf({ from, to, rule, hasGap, doubt }: Mention, previous: WeighedMention | undefined): Context {
    if (doubt) return new Context([], this.page.sections.at(from));
    const own = this.context.of(from, to, hasGap);
    // "Possible stasis dermatitis from venous insufficiency" names one thing twice.
    const restates =
      previous !== undefined &&
      previous.rule.group === rule.group &&
      previous.doubt === undefined &&
      from - previous.to <= RESTATEMENT_REACH &&
      this.page.sentences.endFrom(previous.to) > from;
    return restates && !own.cues.some(isPolarity) && previous.context.is("uncertain") ? previous.context : own;
  }

  private weigh(reading: Reading): WeighedReading {
    const { from, to, measure, value, time, named, bound, doubt } = reading;
    const context = this.context.ofNumber(from, to);
    return { from, to, measure, value, time, named, bound, doubt, context, aside: doubt ?? context.aside };
  }
}
