import type { Page } from "../../layout/page.js";
import type { Syntax } from "../../syntax/syntax.js";
import type { Range } from "../../text/range.js";
import { Features } from "./features.js";
import { Classifier, HABIT_CLASSES, MENTION_CLASSES, type SecondReaderModel, SeenWords } from "./model.js";

/** A small learned model that reads the same mentions as the rules. It changes no label: it says how far to trust one. */
export class SecondReader {
  readonly features: Features;
  private readonly mention: Classifier;
  private readonly habit: Classifier;
  private readonly seen: SeenWords;

  constructor(page: Page, syntax: Syntax, model: SecondReaderModel) {
    this.features = new Features(page, syntax);
    this.mention = new Classifier(model.mention, MENTION_CLASSES.length);
    this.habit = new Classifier(model.habit, HABIT_CLASSES.length);
    this.seen = new SeenWords(model.seen);
  }

  /** The chances of `MENTION_CLASSES`. */
  ofMention(mention: Range): number[] {
    return this.mention.predict(this.features.ofMention(mention));
  }

  /** The chances of `HABIT_CLASSES`, from the key words of all that a note says of a habit. */
  ofHabit(keys: readonly Range[]): number[] {
    return this.habit.predict(this.features.ofStatements(keys));
  }

  /** How many of the words beside a mention neither reader knows. */
  strangersBeside(mention: Range): number {
    return this.features.neighbours(mention).reduce((count, hash) => count + Number(!this.seen.has(hash)), 0);
  }
}
