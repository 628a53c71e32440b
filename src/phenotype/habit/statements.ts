import type { Context, ContextReader } from "../../nlp/assert/context.js";
import { Role, Signal } from "../../nlp/assert/senses.js";
import { COLON, QUESTION } from "../../nlp/text/characters.js";
import type { Page } from "../../nlp/text/page.js";
import type { PhraseTable } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/sentences.js";
import { LINE, PUNCTUATION, WIDE } from "../../nlp/text/tokens.js";
import { AmountReader, type SmokingAmount } from "./amounts.js";
import { claimOf } from "./claims.js";
import { type Clause, ClauseReader, find, type Word } from "./clauses.js";
import { datesFormer } from "./stopping.js";
import { isRate, TimeReader, type When } from "./time.js";
import type { Claim, ClauseFacts, Kind, Statement } from "./types.js";
import { ABOUT_TOBACCO, Smoke, type SmokingSense } from "./words.js";

/** What the clauses so far were about; a clause that names no subject carries it on. */
interface Thread {
  topic: "tobacco" | "drug" | "other" | "none";
  /** The context of the last words that named tobacco. */
  context: Context | undefined;
  /** Clauses since the last one that said something about tobacco. */
  idle: number;
  pastTense: boolean;
  general: boolean;
  advises: boolean;
  question: boolean;
  /** The roles of the last question or label that is still waiting for its answer. */
  asked: number;
  previous: number;
}

const MOST_IDLE_CLAUSES = 4;
const MOST_IDLE_SENTENCES = 2;
const IN_THE_PAST: readonly Kind[] = ["smoked", "quit", "former", "history"];
const GENERAL_VERB = Smoke.smoking | Smoke.smokes | Smoke.smoked | Smoke.smoker;
const OTHER_SMOKED = Smoke.other_smoked | Smoke.other_product;

/** Reads each passage about tobacco, clause by clause, into statements. */
export class StatementReader {
  private readonly clauses: ClauseReader;
  private readonly times: TimeReader;
  private readonly amounts: AmountReader;

  constructor(
    private readonly page: Page,
    private readonly context: ContextReader,
    table: PhraseTable<SmokingSense>,
  ) {
    this.clauses = new ClauseReader(page, context, table);
    this.times = new TimeReader(page);
    this.amounts = new AmountReader(page, context.phrasing);
  }

  read(anchors: readonly Range[]): Statement[] {
    const statements: Statement[] = [];
    let covered = 0;
    let passage = 0;
    for (const anchor of anchors) {
      if (anchor.from < covered) continue;
      const sentence = this.page.sentences.around(anchor.from, anchor.to);
      covered = this.readPassage({ from: Math.max(sentence.from, covered), to: sentence.to }, passage++, statements);
    }
    return statements;
  }

  /** Reads on from a sentence for as long as the subject stays tobacco, and returns where it stopped. */
  private readPassage(first: Range, passage: number, statements: Statement[]): number {
    const { tokens, sentences, sections, layout } = this.page;
    const thread: Thread = {
      topic: "none",
      context: undefined,
      idle: 0,
      pastTense: false,
      general: false,
      advises: false,
      question: false,
      asked: 0,
      previous: 0,
    };
    const section = sections.at(first.from);
    let idleSentences = 0;
    for (let sentence = first; ; sentence = { from: sentence.to, to: sentences.endFrom(sentence.to + 1) }) {
      const clauses = this.clauses.read(sentence);
      // A sentence that names no tobacco keeps the tone of the one before: "Smokers should stop. Ask us for help."
      const named = clauses.some(({ roles }) => roles & ABOUT_TOBACCO);
      thread.question = tokens.word[sentence.to - 1] === QUESTION;
      thread.general =
        !thread.question && (clauses.some(({ roles }) => roles & Smoke.generic) || (thread.general && !named));
      thread.advises =
        section?.type.name === "plan" || clauses.some(({ words }) => words.some(({ time }) => time === "advice"));
      if (!named && this.opensOtherField(clauses)) thread.topic = "other";
      for (const clause of clauses) {
        this.readClause(clause, thread, passage, statements);
        thread.previous = clause.roles;
      }
      if (clauses.length > 0) idleSentences = thread.idle < clauses.length ? 0 : idleSentences + 1;
      const next = sentence.to;
      const ends =
        next >= tokens.count ||
        (layout.startsParagraph(next) && tokens.word[next - 1] !== COLON) ||
        sections.at(next) !== section;
      if (ends || thread.topic !== "tobacco" || idleSentences >= MOST_IDLE_SENTENCES) return next;
    }
  }

  private readClause(clause: Clause, thread: Thread, passage: number, statements: Statement[]): void {
    const add = (
      kind: Kind,
      words: Range,
      context: Context,
      aside: string | undefined,
      when?: When,
      amounts: SmokingAmount[] = [],
    ): void => {
      // A bare "Tobacco use" was only the title of the fields under it.
      const title = statements.at(-1);
      const isField = kind === "unassessed" || kind === "other_product";
      if (isField && title?.passage === passage && title.kind === "habit" && this.isTitle(title))
        title.aside = "blank_field";
      statements.push({ kind, from: words.from, to: words.to, context, passage, when, amounts, aside });
    };
    let subject = this.subjectOf(clause, thread);
    const exposure = find(clause, Smoke.second_hand);
    if (exposure) {
      const context = this.context.of(exposure.from, exposure.to);
      const unsaid =
        clause.roles & (Smoke.unassessed | Smoke.generic) ||
        (thread.previous & Smoke.look_alike && !clause.opensSentence) ||
        context.is("hypothetical") ||
        context.is("blank");
      add("second_hand", exposure, context, unsaid ? "generic" : undefined);
    }
    if (
      !subject &&
      (exposure || clause.roles & (OTHER_SMOKED | Smoke.other_topic | Smoke.look_alike)) &&
      !this.carriesOn(clause, thread)
    ) {
      const product = find(clause, Smoke.other_product);
      if (product) {
        const context = this.context.of(product.from, product.to);
        if (!context.is("negated") && !(clause.roles & Smoke.never))
          add("other_product", product, context, context.aside);
      }
      const drug = find(clause, Smoke.other_smoked);
      thread.topic = drug && !this.context.of(drug.from, drug.to).is("negated") ? "drug" : "other";
      thread.idle++;
      return;
    }
    if (!subject && (thread.topic !== "tobacco" || thread.idle > MOST_IDLE_CLAUSES)) {
      thread.idle++;
      return;
    }

    const { times, durations } = this.times.read(clause);
    const amounts = this.amounts.read(clause, times, durations);
    if (amounts.some(({ fact }) => fact === "packs_per_day")) subject ??= clause.words.find(isRate);
    const focus =
      subject ??
      clause.words.find(
        (word) =>
          word.roles & ~(Smoke.neutral | Smoke.divider) || (word.time !== null && !(word.roles & Smoke.neutral)),
      ) ??
      clause.words[0];
    const context = this.context.of(focus.from, focus.to);
    const facts = {
      clause,
      subject,
      context,
      times,
      durations,
      amounts,
      pastTense: thread.pastTense,
      general: thread.general,
      advises: thread.advises,
      asks: thread.question || this.asks(clause),
      asked: thread.asked,
      previous: thread.previous,
      namesPatient: clause.strangers <= 2 && (context.namesPatient || this.namesPatient(clause)),
    };
    thread.asked = facts.asks ? clause.roles | (clause.opensSentence ? 0 : thread.asked) : 0;
    const claim = claimOf(facts, (word) => this.context.of(word.from, word.to));
    const owner =
      subject || this.namesPatient(clause) || context.is("other_person") ? context : (thread.context ?? context);
    if (subject) Object.assign(thread, { topic: "tobacco", context, idle: 0 });
    else thread.idle = claim || amounts.length > 0 ? 0 : thread.idle + 1;

    const last = statements.at(-1);
    const open = last?.passage === passage ? last : undefined;
    if (!claim) {
      if (open && (clause.strangers <= 1 || (!clause.opensSentence && times.length > 0))) this.attach(open, facts);
      return;
    }
    const others = owner.is("other_person");
    if (IN_THE_PAST.includes(claim.kind) && !others && claim.aside === undefined) thread.pastTense = true;
    const words = spanOf(claim, focus, amounts);
    if (others && this.isExposure(clause, claim)) add("second_hand", words, owner, undefined);
    else add(claim.kind, words, others ? owner : context, others ? "other_person" : claim.aside, claim.when, amounts);
  }

  /** Whether a sentence starts with a label that has nothing to do with smoking: "Occupation: former welder". */
  private opensOtherField([first]: readonly Clause[]): boolean {
    const colon = first
      ? this.page.layout.labelEnd(first.words.find(({ from }) => this.page.tokens.isWord(from))?.from ?? first.from)
      : 0;
    return (
      colon > 0 && first.words.every((word) => word.from >= colon || !word.known || !this.page.tokens.isWord(word.from))
    );
  }

  /** The words that make the clause one about tobacco. "Smokes" alone does; "smokes marijuana" does not. */
  private subjectOf(clause: Clause, thread: Thread): Word | undefined {
    const { words, roles } = clause;
    // "Heroin, also smoked": a bare verb goes on about the drug.
    const bareVerb = (roles & ABOUT_TOBACCO & ~(Smoke.smokes | Smoke.smoked)) === 0 && clause.strangers === 0;
    if (
      thread.topic === "drug" &&
      bareVerb &&
      !clause.opensSentence &&
      !words.some((word) => this.page.numbers.amountAt(word.from))
    )
      return undefined;
    for (let n = 0; n < words.length; n++) {
      const word = words[n];
      if (!(word.roles & ABOUT_TOBACCO)) continue;
      if (word.roles === Smoke.smoked && this.isAdjective(words, n)) continue;
      if (word.roles & Smoke.unsure && thread.previous & Smoke.look_alike && !clause.opensSentence) continue;
      // "Tobacco: one can of snuff a week".
      const label = this.page.tokens.word[word.to] === COLON && words[n + 2] !== undefined;
      if ((label || word.roles & Smoke.neutral) && this.isRestated(words, n)) continue;
      if (
        label &&
        roles & OTHER_SMOKED &&
        !(roles & (Smoke.never | Smoke.none | Smoke.denied | Smoke.former | Smoke.quit))
      )
        continue;
      if (word.roles & Smoke.unsure && !this.amounts.isSure(clause, n)) continue;
      if (
        roles & Smoke.second_hand &&
        word.roles & (Smoke.smoking | Smoke.tobacco) &&
        !(roles & (Smoke.never | Smoke.quit))
      )
        continue;
      if (
        !(word.roles & GENERAL_VERB) ||
        word.roles & Smoke.tobacco ||
        !(roles & OTHER_SMOKED) ||
        !this.takesOtherObject(words, n)
      )
        return word;
    }
    return undefined;
  }

  /** Whether a label is followed by a sentence with a verb of smoking: "Tobacco: he does not smoke". */
  private isRestated(words: readonly Word[], n: number): boolean {
    return words.slice(n + 1).some(({ roles }) => roles & GENERAL_VERB && !(roles & Smoke.unsure));
  }

  /** "Traced to smoked eel", "a diet of smoked eel". */
  private isAdjective(words: readonly Word[], n: number): boolean {
    if (n === 0 || words[n + 1]?.known !== false) return false;
    const { roles, sense } = this.context.phrasing.itemAt(words[n - 1].from, words[n - 1].to);
    return (roles & Role.preposition) !== 0 || (sense.signals & Signal.of) !== 0;
  }

  /** "smokes marijuana" and "marijuana smoker", but not "smokes and vapes" or "denies smoking or marijuana". */
  private takesOtherObject(words: readonly Word[], n: number): boolean {
    const before = n > 1 && this.page.tokens.word[words[n - 1].from] === COLON ? n - 2 : n - 1;
    if (before >= 0 && words[before].roles & OTHER_SMOKED) return true;
    for (let k = n + 1; k < words.length && k <= n + 7; k++) {
      const item = this.context.phrasing.itemAt(words[k].from, words[k].to);
      if (words[k].roles & OTHER_SMOKED) return true;
      if (
        item.roles & (Role.and | Role.or | Role.stop) ||
        item.sense.before === "negated" ||
        (item.mark !== 0 && item.mark !== COLON && k === n + 1) ||
        words[k].roles & (ABOUT_TOBACCO | Smoke.until)
      )
        break;
    }
    return false;
  }

  /** "…, then switched to vaping" still tells of the cigarettes. */
  private carriesOn(clause: Clause, thread: Thread): boolean {
    if (thread.topic !== "tobacco" || clause.roles & (Smoke.second_hand | Smoke.look_alike)) return false;
    const quit = clause.words.findIndex((word) => word.roles & Smoke.quit);
    const other = clause.words.findIndex((word) => word.roles & (OTHER_SMOKED | Smoke.other_topic));
    if (quit < 0 || other < quit) return false;
    return (clause.words[quit].roles & Smoke.until) !== 0 || other > quit + 2;
  }

  /** A clause that only adds a time or an amount to the statement before it: "Former smoker, 2009, 30 pack-years". */
  private attach(open: Statement, { clause, times, durations, amounts }: ClauseFacts): void {
    // "Quit for the operation, ten weeks now".
    if (open.kind === "quit" && !open.when && clause.roles & Smoke.now && durations.length > 0) {
      open.when = { type: "ago", ...durations[0] };
      return;
    }
    open.amounts.push(...amounts);
    const { tokens } = this.page;
    // A date that opens a line belongs to the entry beside it.
    const heads = tokens.gap[clause.from] >= LINE && tokens.gap[clause.to] === WIDE;
    const dated = times.length > 0 && !heads && !(clause.roles & Smoke.started);
    if (!dated || open.when !== undefined) return;
    if (open.kind === "quit" || (open.kind === "former" && datesFormer(clause, clause.words[0], times[0])))
      open.when = times[0];
  }

  /** A relative who smokes at home exposes the patient; one whose habit is only history does not. */
  private isExposure(clause: Clause, claim: Claim): boolean {
    const section = this.page.sections.at(clause.from);
    const indoors = this.clauses
      .read(this.page.sentences.around(clause.from, clause.to))
      .some(({ roles }) => roles & Smoke.household);
    return indoors && claim.kind !== "quit" && claim.kind !== "former" && section?.type.means !== "other_person";
  }

  private isTitle({ from, to }: Range): boolean {
    const { layout } = this.page;
    return layout.startsLine(from) && layout.startsLine(to);
  }

  private namesPatient(clause: Clause): boolean {
    return this.context.phrasing
      .itemsOf(clause.from, clause.to)
      .some((item) => item.roles & (Role.patient | Role.pronoun));
  }

  /** Whether the clause is a question or a label with nothing after it. */
  private asks(clause: Clause): boolean {
    const { word, kind } = this.page.tokens;
    const last = clause.words[clause.words.length - 1].to - 1;
    return kind[last] === PUNCTUATION && (word[last] === COLON || word[last] === QUESTION);
  }
}

function spanOf(claim: Claim, focus: Range, amounts: readonly Range[]): Range {
  const parts = [focus, ...(claim.words ? [claim.words] : []), ...(claim.when ? [claim.when] : []), ...amounts];
  return { from: Math.min(...parts.map((part) => part.from)), to: Math.max(...parts.map((part) => part.to)) };
}
