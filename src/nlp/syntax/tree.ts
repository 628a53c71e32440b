import type { Page } from "../layout/page.js";
import { Trait } from "../match/lexicon.js";
import { type Link, Phrase, type Slot, type Word } from "./phrase.js";
import { Forms } from "./verbs.js";

export const ROOT: Slot = { parent: undefined, link: "root", by: undefined };
export const PEOPLE = Trait.relative | Trait.patient | Trait.male | Trait.female | Trait.anyone;

export const subjectOf = (host: Phrase): Phrase | undefined =>
  host.kind !== "noun" ? host.subject : host.link === "preposition" ? undefined : host;

/** The tree of the sentence that is being parsed, and where its next phrase will hang. */
export class Tree {
  readonly forms: Forms;
  words: Word[] = [];
  phrases: Phrase[] = [];
  /** The latest phrase, and whether the next word may extend it. */
  last: Phrase | undefined;
  open = false;
  /** Where the next phrase hangs, if a word before it has said so. */
  slot: Slot | undefined;
  /** The subject that the next verb takes, after "who" or "but". */
  subject: Phrase | undefined;
  /** The first of the modifiers that wait for their noun; else -1. */
  lead = -1;
  entry = 0;
  /** What each open bracket interrupted, and the word that will close it if it is a pair of commas. */
  brackets: { last: Phrase | undefined; slot: Slot | undefined; open: boolean; comma: number }[] = [];

  constructor(readonly page: Page) {
    this.forms = new Forms(page.tokens);
  }

  start(words: Word[]): void {
    this.words = words;
    this.phrases = [];
    this.brackets = [];
    this.last = this.slot = this.subject = undefined;
    this.open = false;
    this.lead = -1;
    this.entry = 0;
  }

  nextSlot(): Slot {
    const { slot, last } = this;
    if (slot || !last) return slot ?? ROOT;
    return { parent: last, link: last.kind === "noun" ? "apposed" : "object", by: undefined };
  }

  place(kind: Phrase["kind"], k: number, slot: Slot = this.nextSlot()): Phrase {
    const phrase = new Phrase(kind, this.lead >= 0 ? this.lead : k, slot);
    this.phrases.push(phrase);
    this.last = phrase;
    this.slot = undefined;
    this.open = kind !== "cue";
    this.extend(k);
    return phrase;
  }

  /** Adds the word at `k` to the latest phrase, with the modifiers before it. */
  extend(k: number): void {
    const { last, words } = this;
    if (!last) return;
    for (let n = this.lead >= 0 ? this.lead : k; n <= k; n++) {
      last.traits |= words[n].sense.traits;
      if (last.kind !== "noun") last.acts |= words[n].sense.acts;
      words[n].phrase = last;
    }
    last.end = k + 1;
    this.lead = -1;
  }

  hangFrom(parent: Phrase | undefined, link: Link, by: Word): void {
    this.slot = parent
      ? { parent, link, by }
      : link === "preposition" || link === "adverbial"
        ? { parent, link, by }
        : ROOT;
    this.open = false;
    this.lead = -1;
  }

  openBracket(word: Word, comma: number): void {
    this.brackets.push({ last: this.last, slot: this.slot, open: this.open, comma });
    this.slot = { parent: this.last, link: "bracket", by: word };
    this.open = false;
    this.lead = -1;
    this.entry++;
  }

  closeBracket(): void {
    const outer = this.brackets.pop();
    if (!outer) return;
    ({ last: this.last, slot: this.slot, open: this.open } = outer);
    this.lead = -1;
    this.entry++;
  }
}
