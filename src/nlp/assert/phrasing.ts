import { COMMA, UNDERSCORE } from "../text/characters.js";
import type { Page } from "../text/page.js";
import type { Phrases, PhraseTable } from "../text/phrases.js";
import { FURTHEST, firstFrom, type Range } from "../text/sentences.js";
import { GLUED, PUNCTUATION, SPACED, WIDE } from "../text/tokens.js";
import { type FoundCue, type Meaning, plainSense, Role, type Sense } from "./senses.js";

/** One step of a sentence: a known phrase, or a single token. */
export interface Item extends Range {
  sense: Sense;
  roles: number;
  /** The word id, if the item is a single punctuation mark; else 0. */
  mark: number;
}

/** A sentence as seen from one mention in it. */
export interface Surroundings {
  items: readonly Item[];
  /** The index of the last item before the mention; -1 if there is none. */
  before: number;
  /** The index of the first item after the mention; `items.length` if there is none. */
  after: number;
  sentence: Range;
  /** Whether the sentence holds any word that might deny, doubt or give away a mention, whether or not it reaches it. */
  wary: boolean;
}

/** Senses from one literal share a hidden class, which keeps every walk over them quick. */
const senseWith = (parts: Partial<Sense>): Sense => Object.assign(plainSense(), parts);
const PLAIN = plainSense();
const ADVERB = senseWith({ roles: Role.filler | Role.not_reason });
const LONGEST_REPLY = 7;
/** Where a sentence was cut short, a mention this close to the cut gets a fresh view of it. */
const MARGIN = FURTHEST / 2;

const isAny = (): boolean => true;
const leadsOn = (sense: Sense): boolean => sense.before !== null;
const isRunning = ({ roles, signals, before, after, compound, label }: Sense): boolean =>
  (roles | signals) !== 0 || before !== null || after !== null || compound !== null || label !== null;

const isWary = ({ roles, sense: { before, after } }: Item): boolean =>
  (roles & Role.relative) !== 0 ||
  after !== null ||
  (before !== null && before !== "historical" && before !== "affirmed");

export const isSeparator = (item: Item): boolean => item.mark === COMMA || (item.roles & (Role.and | Role.or)) !== 0;

export function cueOf(item: Item, meaning: Meaning): FoundCue {
  return { meaning, from: item.from, to: item.to, strength: item.sense.strength };
}

/** Cuts sentences into items, longest phrase first, and remembers the last sentence for its other mentions. */
export class Phrasing {
  readonly phrases: Phrases<Sense>;
  private sentence: Range = { from: 0, to: 0 };
  private safe: Range = { from: 0, to: 0 };
  private items: Item[] = [];
  private wary = false;

  constructor(
    private readonly page: Page,
    table: PhraseTable<Sense>,
  ) {
    this.phrases = page.phrases({ ...table, values: table.values.map(senseWith) });
  }

  reset(): void {
    this.safe = { from: 0, to: 0 };
  }

  around(from: number, to: number): Surroundings {
    if (from < this.safe.from || to > this.safe.to) this.turnTo(from, to);
    const { items, sentence, wary } = this;
    const before = firstFrom(items, from + 1) - 2;
    let after = before + 1;
    while (after < items.length && items[after].from < to) after++;
    if (items[before + 1].from === from && items[after - 1].to === to) return { items, before, after, sentence, wary };
    // A phrase runs into the mention ("no change in" with the finding "change in vision"): the mention wins.
    const left = [...items.slice(0, before + 1), ...this.itemsOf(items[before + 1].from, from)];
    const right = [...this.itemsOf(to, items[after - 1].to), ...items.slice(after)];
    return { items: [...left, ...right], before: left.length - 1, after: left.length, sentence, wary };
  }

  itemsOf(from: number, to: number): Item[] {
    const items: Item[] = [];
    for (let i = from; i < to; ) {
      const item = this.itemAt(i, to);
      items.push(item);
      i = item.to;
    }
    return items;
  }

  /** The phrase at token `i`, as part of a running sentence. */
  itemAt(i: number, limit: number): Item {
    const item = this.longest(i, limit, isRunning);
    // In "the possibility of gout", the cue that leads on to the mention outranks "the possibility".
    for (let inner = i + 1; inner < item.to; inner++) {
      const rival = this.longest(inner, limit, leadsOn);
      if (rival.sense.before === null || rival.to <= item.to) continue;
      if (item.sense.label !== null && rival.sense.before === "passing") continue;
      if (item.sense.before === null) return this.longest(i, inner, isRunning);
      // "I wonder" and "wonder if" are one cue.
      if (item.sense.before === rival.sense.before) return Object.assign(rival, { from: i });
    }
    return item;
  }

  /** The phrase at token `i`, where it may be the value of a field or a clause that refers back: "she denies". */
  replyAt(i: number, limit: number): Item {
    return this.longest(i, limit, isAny);
  }

  /** The same within one cell: "No" in "Gout: No  History of falls: Yes" is not "no history of". */
  cellAt(i: number): Item {
    const { tokens } = this.page;
    const line = tokens.word[i] === UNDERSCORE && tokens.word[i - 1] !== UNDERSCORE ? this.lineAt(i) : undefined;
    if (line) return line;
    const widest = tokens.isWord(i) ? SPACED : WIDE;
    let limit = i + 1;
    while (limit < i + LONGEST_REPLY && tokens.gap[limit] <= widest) limit++;
    return this.replyAt(i, limit);
  }

  /** A line beside a yes or a no is a box: "___ Yes _X_ No". Anywhere else it may be a word that was removed. */
  private lineAt(from: number): Item | undefined {
    const { tokens } = this.page;
    const isCross = (i: number): boolean => tokens.lengthOf(i) === 1 && /x/i.test(tokens.text[tokens.start[i]]);
    let to = from + 1;
    let roles: number = Role.unticked;
    for (
      ;
      to < from + LONGEST_REPLY && tokens.gap[to] === GLUED && (tokens.word[to] === UNDERSCORE || isCross(to));
      to++
    ) {
      if (isCross(to)) roles = Role.ticked;
    }
    const isAnswer = (i: number): boolean => i >= 0 && tokens.isWord(i) && this.replyAt(i, i + 1).sense.answer !== null;
    const isOption = (isAnswer(from - 1) && tokens.gap[from] < WIDE) || (isAnswer(to) && tokens.gap[to] < WIDE);
    // One of two options has the other's line close by.
    const isPaired = tokens.word[from - 2] === UNDERSCORE || tokens.word[to + 1] === UNDERSCORE;
    return isOption && isPaired ? { from, to, sense: PLAIN, roles, mark: 0 } : undefined;
  }

  private longest(from: number, limit: number, accepts: (sense: Sense) => boolean): Item {
    const { phrases } = this;
    const { tokens } = this.page;
    let to = from;
    let sense = PLAIN;
    for (let n = phrases.matchAll(from, limit) - 1; n >= 0; n--) {
      const end = phrases.foundEnd[n];
      if (end <= to || !(end === from + 1 || accepts(phrases.foundValue[n]))) continue;
      to = end;
      sense = phrases.foundValue[n];
    }
    if (to === from) to++;
    if (
      to === from + 1 &&
      (sense === PLAIN || sense.roles === Role.filler) &&
      sense.before === null &&
      tokens.isAdverb(from)
    )
      sense = ADVERB;
    const mark = to === from + 1 && tokens.kind[from] === PUNCTUATION ? tokens.word[from] : 0;
    return { from, to, sense, roles: sense.roles, mark };
  }

  private turnTo(from: number, to: number): void {
    const sentence = this.page.sentences.around(from, to);
    this.sentence = sentence;
    this.items = this.itemsOf(sentence.from, sentence.to);
    this.wary = this.items.some(isWary);
    this.safe = {
      from: from - sentence.from < FURTHEST ? sentence.from : sentence.from + MARGIN,
      to: sentence.to - to < FURTHEST ? sentence.to : sentence.to - MARGIN,
    };
    // A mention that spans a sentence break joins two sentences for itself alone.
    if (to - from > 1 && this.page.sentences.endFrom(from + 1) < to) this.reset();
  }
}
