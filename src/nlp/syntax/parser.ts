import type { Page } from "../layout/page.js";
import { cueAt, Part } from "../match/lexicon.js";
import type { Range } from "../text/range.js";
import { isSeparator } from "./entries.js";
import { readCue, readModifier, readNoun, readPredicate, readVerb } from "./heads.js";
import { readSeparator } from "./joints.js";
import { readLink, readMark } from "./links.js";
import { Mark, type Sentence, type Word } from "./phrase.js";
import { endsClause } from "./predicates.js";
import { Tree } from "./tree.js";

/**
 * A shallow parser for one sentence, from left to right. It knows the words of the grammar and no others, and takes any
 * other word for a noun unless its place shows it to be a verb. Typed notes are mostly fragments, so it never fails.
 */
export class Parser {
  private readonly tree: Tree;

  constructor(page: Page) {
    this.tree = new Tree(page);
  }

  parse({ from, to }: Range, words: Word[]): Sentence {
    const { tree } = this;
    tree.start(words);
    for (let k = 0; k < words.length; k++) {
      read(tree, k, words[k]);
      words[k].entry = tree.entry;
      words[k].phrase ??= tree.last;
    }
    return { from, to, words, phrases: tree.phrases, opening: tree.nextSlot() };
  }
}

function read(tree: Tree, k: number, word: Word): void {
  const { sense, part } = word;
  if (word.kind === "known" && !isNamed(tree, k)) {
    if (sense.after !== null && readPredicate(tree, k)) return;
    const meaning =
      sense.before ??
      (sense.after === "uncertain" && tree.words[k + 1]?.part <= Part.modifier && part === Part.noun
        ? sense.after
        : null);
    if (meaning !== null) {
      // "I wonder if" asks, and sets no condition.
      const asks =
        sense.reach === "clause" && !tree.slot && tree.last?.kind === "cue" && tree.last.cue?.meaning === "uncertain";
      readCue(tree, k, cueAt(word, asks ? "uncertain" : meaning, sense.strength));
      return;
    }
  }
  if (part === Part.noun || part === Part.pronoun) readNoun(tree, k, word);
  else if (part === Part.modifier) readModifier(tree, k, word);
  else if (part === Part.verb || part === Part.auxiliary || part === Part.not) readVerb(tree, k, word);
  else if (isSeparator(word)) readSeparator(tree, k, word);
  else if (part < Mark.comma) readLink(tree, k, word);
  else readMark(tree, k, word);
}

/** A cue that a noun stands before and nothing follows is that noun's head: "smoking history". */
function isNamed(tree: Tree, k: number): boolean {
  const { before, after, reach } = tree.words[k].sense;
  if (!tree.open || tree.last?.kind !== "noun") return false;
  const next = tree.words[k + 1]?.part;
  if (before === "uncertain") return after === null && reach === "phrase" && next === Mark.open;
  return before === "historical" && (endsClause(tree.words, k) || next === Part.auxiliary);
}
