import { CLOSE, COLON, COMMA, OPEN, QUESTION, SEMICOLON } from "../text/characters.js";
import type { Page } from "../text/page.js";
import { PUNCTUATION } from "../text/tokens.js";
import { addCuesBefore } from "./before.js";
import type { People } from "./person.js";
import { cueOf, type Item, isSeparator, type Phrasing, type Surroundings } from "./phrasing.js";
import { type FoundCue, isPolarity, Role, Signal } from "./senses.js";

const LONGEST_LABEL = 12;
const MOST_LIST_ITEMS = 60;
const MOST_LIST_LINES = 20;
const MOST_LIST_TOKENS = 150;
/** An entry of a list names its subject within this many words. */
const LONGEST_OPENING = 5;

/** Finds what the words that introduce a list say of each of its entries: "Possibilities:", "Has a relative had:". */
export class LeadIns {
  constructor(
    private readonly page: Page,
    private readonly phrasing: Phrasing,
    private readonly people: People,
  ) {}

  cueFor(from: number, around: Surroundings): FoundCue | undefined {
    return this.labelFor(from, around) ?? this.farCue(around);
  }

  /** A cue that no verb or preposition in between can stop: "the risks are bleeding that needs a transfusion, stroke, …". */
  private farCue({ items, before, sentence }: Surroundings): FoundCue | undefined {
    const { tokens, sentences } = this.page;
    const opening = items.slice(Math.max(0, before - 1), before + 1);
    if (opening.some(({ sense }) => sense.before === "historical")) return undefined;
    const listed = opening.some(isSeparator) || (before < 1 && tokens.word[sentence.from - 1] === SEMICOLON);
    const reaches = ({ sense }: Item): boolean =>
      sense.reach === "sentence" || (listed && sense.reach === "enumeration");
    let cue: Item | undefined;
    for (let k = before; k >= 0 && !cue; k--) if (reaches(items[k])) cue = items[k];
    let start = sentence.from;
    while (!cue && listed && tokens.word[start - 1] === SEMICOLON && sentence.from - start < MOST_LIST_TOKENS) {
      const first = sentences.around(start - 1, start).from;
      cue = this.phrasing.itemsOf(first, start).find(({ sense }) => sense.reach === "enumeration");
      start = first;
    }
    return cue?.sense.before ? cueOf(cue, cue.sense.before) : undefined;
  }

  private labelFor(from: number, around: Surroundings): FoundCue | undefined {
    const { items, before } = around;
    let words = 0;
    for (let k = before; k >= 0 && k > before - MOST_LIST_ITEMS; k--) {
      const { roles, mark, sense } = items[k];
      const listed = sense.signals & Signal.listing ? subjectOfList(items, k) : undefined;
      if (listed) return listed;
      // An entry with a verb or a possessive is a statement of its own.
      if (roles & (Role.verb | Role.established | Role.cause | Role.stop)) return undefined;
      if (mark === COLON) return labelCue(items, k);
      if (mark === OPEN && !items.slice(k, before + 1).some((item) => item.mark === CLOSE)) {
        const cue = labelCue(items, k);
        if (cue) return cue;
      }
      if (roles & (Role.ticked | Role.unticked)) words = Number.NEGATIVE_INFINITY;
      else if (mark === 0) words++;
    }
    return words <= LONGEST_OPENING || items.length > 2 * words ? this.lineAbove(from, around) : undefined;
  }

  /** The cue of a line that ends in a colon or a question mark, for the entries listed under it. */
  private lineAbove(from: number, { sentence }: Surroundings): FoundCue | undefined {
    const { tokens, layout, sections } = this.page;
    const start = sentence.from;
    if (start === 0) return undefined;
    const first = Math.max(sections.at(from)?.body ?? -1, start - MOST_LIST_TOKENS, -1) + 1;
    const bulleted = layout.startsItem(start) || tokens.kind[start - 1] === PUNCTUATION;
    let entries = 0;
    for (let i = start; i > first && entries < MOST_LIST_LINES; i--) {
      if (!layout.startsLine(i)) continue;
      const mark = tokens.word[i - 1];
      if (mark === COLON || mark === QUESTION) {
        return layout.startsItem(i) && !bulleted ? undefined : this.cueOfLine(i - 1);
      }
      if (layout.startsParagraph(i) || layout.labelEnd(i) > 0) return undefined;
      entries++;
    }
    return undefined;
  }

  private cueOfLine(mark: number): FoundCue | undefined {
    const line = this.phrasing.around(mark, mark + 1);
    const entry = { ...line, before: line.after - 1 };
    const owner = this.people.ownerBefore(entry);
    if (owner !== undefined && owner !== "patient") return owner;
    if (this.page.tokens.word[mark] === QUESTION) return undefined;
    const cues: FoundCue[] = [];
    addCuesBefore(this.page, entry, {}, cues);
    return cues.find(isPolarity) ?? labelCue(line.items, line.after - 1);
  }
}

/** The cue among the words before the colon or bracket at `end`. */
function labelCue(items: readonly Item[], end: number): FoundCue | undefined {
  for (let k = end - 1; k >= 0 && k >= end - LONGEST_LABEL && items[k].mark !== COLON; k--) {
    const { label } = items[k].sense;
    if (label !== null) return cueOf(items[k], label);
  }
  return undefined;
}

/** The subject of the verb at `verb`, if it names doubts or risks: "the differential for her cough is broad and includes". */
function subjectOfList(items: readonly Item[], verb: number): FoundCue | undefined {
  const subject = items
    .slice(Math.max(0, verb - LONGEST_LABEL), items[verb - 1]?.mark === COMMA ? verb - 1 : verb)
    .findLast(
      ({ sense, mark }) =>
        sense.label !== null ||
        sense.reach === "list" ||
        sense.reach === "enumeration" ||
        mark === COLON ||
        mark === COMMA,
    );
  if (subject?.sense.reach === "enumeration") return cueOf(subject, "hypothetical");
  return subject && (subject.sense.label ?? subject.sense.before) === "uncertain"
    ? cueOf(subject, "uncertain")
    : undefined;
}
