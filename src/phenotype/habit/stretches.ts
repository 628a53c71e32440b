import type { Page } from "../../nlp/layout/page.js";
import { Part, Trait } from "../../nlp/match/lexicon.js";
import type { Sentence } from "../../nlp/syntax/phrase.js";
import { Mark, type Word } from "../../nlp/syntax/phrase.js";
import { COLON, QUESTION } from "../../nlp/text/characters.js";
import type { Phrases } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/range.js";
import { NUMBER, PUNCTUATION, WIDE } from "../../nlp/text/tokens.js";
import { settleVerbs } from "./verbs.js";
import { type HabitSense, Own, Role } from "./words.js";

/** A word as a habit sees it, with the word of the sentence that it starts in. */
export interface HabitWord extends Range, HabitSense {
  syntax: Word;
  /** It brings in some other matter. */
  stranger: boolean;
}

/** One entry of a sentence, such as a clause or an item of a list. Numbers and times count only for their own. */
export interface Stretch extends Range {
  sentence: Sentence;
  words: HabitWord[];
  roles: number;
  /** The index of the first word after a label's colon or question mark; 0 if it has no label. */
  value: number;
}

export const rolesOf = (words: readonly HabitWord[]): number => words.reduce((all, { roles }) => all | roles, 0);
export const strangersIn = (words: readonly HabitWord[]): number =>
  words.reduce((count, { stranger }) => count + Number(stranger), 0);

export function stretchesOf(page: Page, table: Phrases<HabitSense>, sentence: Sentence): Stretch[] {
  const { tokens, numbers } = page;
  const stretches: Stretch[] = [];
  let k = 0;
  let entry = -1;
  for (let i = sentence.from; i < sentence.to; ) {
    while (sentence.words[k].to <= i) k++;
    const syntax = sentence.words[k];
    const found = syntax.part === Mark.box ? undefined : table.longest(i, sentence.to);
    const number = found || syntax.part === Mark.box ? undefined : numbers.words.longest(i, sentence.to);
    const to = found?.to ?? number?.to ?? (syntax.part === Mark.box ? syntax.to : i + 1);
    let stretch = stretches.at(-1);
    const isRange =
      syntax.part >= Part.and &&
      syntax.part !== Mark.box &&
      (found?.value.time?.startsWith("per_") || joinsNumbers(page, stretch, syntax));
    // "Five years without a cigarette".
    const isLength =
      syntax.sense.before === "negated" &&
      syntax.phrase?.link === "apposed" &&
      numbers.words.longest(i - 1)?.value.type === "unit";
    // "Tob 1 ppd EtOH none": with no separator, a new topic starts a new stretch.
    const turns =
      (found?.value.roles ?? 0) & Role.other_topic &&
      stretch !== undefined &&
      (stretch.roles & (Own.unit | Own.total) ||
        (stretch.value > 0 && stretch.value < stretch.words.length && tokens.word[to] === COLON)) &&
      syntax.phrase?.link !== "of" &&
      syntax.phrase?.link !== "preposition";
    if (!stretch || turns || (syntax.entry !== entry && !isRange && !isLength)) {
      stretch = { from: i, to, sentence, words: [], roles: 0, value: 0 };
      stretches.push(stretch);
    }
    const { roles = 0, time = null, size = 0 } = found?.value ?? {};
    const isContent =
      (syntax.part === Part.noun || syntax.part === Part.verb) &&
      syntax.sense.before === null &&
      syntax.sense.answer === null &&
      !(syntax.sense.traits & (Trait.patient | Trait.evidence | Trait.referring));
    const stranger = !found && !number && isContent && tokens.isWord(i) && tokens.lengthOf(i) > 1;
    stretch.words.push({ from: i, to, roles, time, size, syntax, stranger });
    stretch.roles |= roles;
    stretch.to = to;
    const isLabel = tokens.word[to - 1] === COLON || (tokens.word[to - 1] === QUESTION && i > stretch.from);
    if (
      isLabel &&
      (stretch.value === 0 ||
        stretch.value === stretch.words.length - 1 ||
        !(rolesOf(stretch.words.slice(0, stretch.value)) & ~(Role.neutral | Role.field)))
    )
      stretch.value = stretch.words.length;
    i = to;
    while (k + 1 < sentence.words.length && sentence.words[k].to < to) k++;
    entry = sentence.words[k].entry;
  }
  for (const { words } of stretches) settleVerbs(page, words);
  const isSure = stretches.some(({ words }) =>
    words.some(({ roles }) => roles & (Own.thing | Own.verb | Own.user) && !(roles & Own.unsure)),
  );
  for (const stretch of stretches) {
    dropUnsure(page, stretch, isSure);
    dropForeign(stretch);
    stretch.roles = rolesOf(stretch.words);
  }
  return stretches;
}

/** The "and" of "a pack and a half", the dash of "1981 - 1996" and the comma of "May 3, 2019" divide nothing. */
function joinsNumbers({ tokens, numbers }: Page, stretch: Stretch | undefined, joint: Word): boolean {
  if (!stretch) return false;
  const isNumber = (i: number): boolean =>
    tokens.kind[i] === NUMBER || numbers.words.longest(i)?.value.type === "number";
  if (numbers.words.longest(joint.from)?.value.type === "and_fraction") return true;
  if (joint.part === Mark.comma)
    return (
      tokens.kind[joint.from - 1] === NUMBER &&
      tokens.lengthOf(joint.to) === 4 &&
      numbers.words.longest(joint.from - 2)?.value.type === "month"
    );
  return (
    joint.part !== Mark.open &&
    joint.part !== Mark.close &&
    isNumber(joint.from - 1) &&
    (isNumber(joint.to) || joint.part === Mark.dash)
  );
}

/** A word with other senses, such as "PPD" or "pack", counts only with a number, or beside a sure word of the habit. */
function dropUnsure({ tokens, numbers }: Page, stretch: Stretch, isSure: boolean): void {
  const { words } = stretch;
  if (
    !(stretch.roles & Own.unsure) ||
    words.some(({ roles }) => roles & (Own.thing | Own.verb | Own.user) && !(roles & Own.unsure))
  )
    return;
  words.forEach((word, n) => {
    if (!(word.roles & Own.unsure) || !(word.roles & (Own.unit | Own.total))) return;
    const before = words.slice(Math.max(0, n - 3), n).findLast(({ from }) => tokens.kind[from] !== PUNCTUATION);
    const counted =
      before !== undefined &&
      numbers.amountAt(before.from) !== undefined &&
      !(word.time !== null && numbers.words.longest(before.from)?.value.type === "article") &&
      tokens.gap[word.from] < WIDE;
    const labels =
      stretch.value > n &&
      stretch.value <= n + 4 &&
      tokens.kind[words[stretch.value]?.from] === NUMBER &&
      (word.roles & Own.total || words[n + 1].time !== null || words.length === stretch.value + 1);
    const isRate = word.time === null && words[n + 1]?.time?.startsWith("per_");
    // "Two packs of gauze".
    const isOfOther = words.some(
      (other, k) => k > n && k < n + 5 && other.stranger && words[k - 1].syntax.part === Part.of,
    );
    const isAmongStrangers =
      word.time === null &&
      !(word.roles & Own.total) &&
      (word.size > 2 || (!isRate && strangersIn(words) > 0)) &&
      !labels;
    if ((!counted && !labels && !isRate) || isOfOther || (isAmongStrangers && !isSure))
      Object.assign(word, { roles: 0, time: null, stranger: true });
  });
}

/** The "past" of "past surgical history" and the "former" of "former welder" say nothing of the habit. */
function dropForeign({ words }: Stretch): void {
  const name = words.findIndex(({ roles }) => roles & (Own.thing | Own.verb | Own.user | Own.total));
  words.forEach((word, n) => {
    // Nor does the "was" of "her anemia was due to smoking".
    if (
      name > n &&
      !(word.roles & ~(Role.past_tense | Role.present_tense)) &&
      words.slice(n, name).some(({ syntax }) => syntax.part === Part.cause)
    )
      word.roles = 0;
    // "At work" and "in school" say where, and change no subject.
    const { phrase } = word.syntax;
    if (
      word.roles === Role.other_topic &&
      phrase?.link === "preposition" &&
      !phrase.joint &&
      (phrase.by?.sense.traits ?? 0) & Trait.place
    )
      word.roles = 0;
    const next = words[n + 1];
    const modifies =
      next !== undefined &&
      (next.stranger || (next.roles & Role.other_topic) !== 0) &&
      next.syntax.part === Part.noun &&
      next.syntax.phrase?.by?.part !== Part.to;
    if (
      !modifies ||
      !(word.roles & (Role.former | Role.now | Role.history)) ||
      word.roles & (Own.thing | Own.verb | Own.user | Own.total)
    )
      return;
    const sharesNoun = words
      .slice(n + 2, n + 5)
      .some(
        ({ roles, syntax }) =>
          roles & (Own.thing | Own.verb | Own.user | Own.total) && syntax.phrase === next.syntax.phrase,
      );
    const followsName = n > 0 && (words[n - 1].roles & (Own.thing | Own.verb | Own.total)) !== 0;
    if (!sharesNoun && !followsName && !(next.roles & Role.other_topic)) word.roles = 0;
  });
}
