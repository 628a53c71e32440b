import type { Cue, Reach, Sense } from "../match/lexicon.js";
import type { Range } from "../text/range.js";

/** The parts that marks play, beside those of `Part`. */
export const Mark = { comma: 32, slash: 33, open: 34, close: 35, colon: 36, dash: 37, box: 38, other: 39 } as const;

/** One unit of a sentence: a phrase of the lexicon, a term, an unknown word, a number or a mark. */
export class Word implements Range {
  /** A `Part` or a `Mark`. The parser may change it, as an unknown word after "did not" is a verb. */
  part: number;
  /** The phrase that it belongs to, or that it leads on to. */
  phrase: Phrase | undefined = undefined;
  /** Counts up at each new entry of a list, clause or bracket. */
  entry = 0;

  constructor(
    readonly from: number,
    readonly to: number,
    readonly sense: Sense,
    readonly kind: "known" | "unknown" | "term" | "number" | "mark",
    part: number = sense.part,
  ) {
    this.part = part;
  }
}

/** How a phrase hangs from the one that governs it. */
export type Link =
  | "root"
  /** Of a verb or a cue: "denies [asthma]". */
  | "object"
  | "of"
  | "preposition"
  | "with"
  | "cause"
  /** "illnesses such as [asthma]". */
  | "example"
  | "except"
  /** Straight after a noun, with no word to join them: "gallstones [without] colic". */
  | "apposed"
  /** "I doubt that she [has] asthma". */
  | "clause"
  | "relative"
  /** A clause of time, reason or purpose. */
  | "adverbial"
  | "bracket"
  /** After a colon or a dash. */
  | "value";

/** Where a phrase hangs. The entries of a list share their parent and link. */
export interface Slot {
  parent: Phrase | undefined;
  link: Link;
  /** The preposition or mark that made the link. */
  by: Word | undefined;
  /** The entry before it in its list, and the comma or conjunction between them. */
  previous?: Phrase;
  joint?: Word;
}

/** A noun with its modifiers, a group of verbs, or a cue. A sentence is a tree of these. */
export class Phrase implements Slot {
  parent: Phrase | undefined;
  link: Link;
  by: Word | undefined;
  previous: Phrase | undefined;
  joint: Word | undefined;
  next: Phrase | undefined = undefined;
  /** The index after its last word. */
  end: number;
  /** The `Trait` and `Act` bits of all its words. */
  traits = 0;
  acts = 0;
  /** Of a cue, itself; of a verb, its negation. */
  cue: Cue | undefined = undefined;
  reach: Reach = "list";
  /** What is said of it afterwards: "… was ruled out". */
  predicate: Cue | undefined = undefined;
  /** Of a verb, its subject; of a subject, its last verb. */
  subject: Phrase | undefined = undefined;
  verb: Phrase | undefined = undefined;
  /** The first phrase that it governs directly. */
  object: Phrase | undefined = undefined;
  /** Of a verb: the lexicon does not know the main word. */
  guessed = false;

  constructor(
    readonly kind: "noun" | "verb" | "cue",
    /** The index of its first word. */
    readonly first: number,
    { parent, link, by, previous, joint }: Slot,
  ) {
    this.end = first;
    this.parent = parent;
    this.link = link;
    this.by = by;
    this.previous = previous;
    this.joint = joint;
    if (previous) previous.next = this;
    if (parent && (link === "object" || link === "clause")) parent.object ??= this;
  }
}

/** A parsed sentence. */
export interface Sentence extends Range {
  words: Word[];
  phrases: Phrase[];
  /** Where a further entry would hang, if the sentence introduces a list. */
  opening: Slot;
}

/** Whether a phrase is a cue, or a negated verb, that bears on the truth of what it governs. */
export function isPolar({ cue }: Phrase): boolean {
  return (
    cue !== undefined &&
    (cue.meaning === "negated" ||
      cue.meaning === "uncertain" ||
      cue.meaning === "affirmed" ||
      cue.meaning === "hypothetical")
  );
}

/** For an index that may be negative, which V8 would look up as a name, many times slower. */
export const wordOf = <T>(words: readonly T[], k: number): T | undefined => (k < 0 ? undefined : words[k]);

/** The index of the word that holds a token. */
export function wordAt({ words }: Sentence, token: number): number {
  let low = 0;
  for (let high = words.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (words[middle].from <= token) low = middle;
    else high = middle - 1;
  }
  return low;
}
