/** A habit's verb may have other uses: "drinks" is also what is counted, and what one does with water. */
import type { Page } from "../../nlp/layout/page.js";
import { Part } from "../../nlp/match/lexicon.js";
import { Mark } from "../../nlp/syntax/phrase.js";
import { CARRIES, type HabitSense, Own, Role } from "./words.js";

interface Word extends HabitSense {
  from: number;
  syntax: { part: number; kind: string };
  stranger: boolean;
}

const AS_VERB = Own.verb | Role.present_tense | Role.past_tense;

export function settleVerbs({ numbers }: Page, words: readonly Word[]): void {
  const isSure = words.some(({ roles }) => roles & (Own.thing | Own.user) && !(roles & Own.unsure));
  words.forEach((word, n) => {
    if (!(word.roles & Own.verb)) return;
    const isDoubtful = word.roles & Own.unsure && !isSure;
    if (word.roles & Own.unit) {
      const before = words[n - 1];
      const isCounted = before !== undefined && before.time === null && numbers.amountAt(before.from) !== undefined;
      const isLabel = words[n + 1]?.time?.startsWith("per_") && words[n + 2]?.syntax.part === Mark.colon;
      word.roles &= isCounted || isLabel ? ~AS_VERB : ~Own.unit;
    }
    const object = words.slice(n + 1).find((next) => !isBeforeObject(next));
    // "Mixed it in his drink": with no tense, and nothing said of starting or stopping, it is some other drink.
    const isIdle =
      !(word.roles & (Own.unit | Role.present_tense | Role.past_tense)) &&
      words.some(({ stranger }) => stranger) &&
      !words.some(
        ({ roles, time }) => roles & ((CARRIES & ~Role.past_tense) | Role.history) || time === "now_and_then",
      );
    if (
      isDoubtful &&
      (isIdle || object?.stranger || words.some(({ roles }) => roles & (Own.other_object | Own.look_alike)))
    )
      Object.assign(word, { roles: 0, stranger: true });
    else word.roles &= ~Own.unsure;
  });
}

const isBeforeObject = ({ time, roles, syntax }: Word): boolean =>
  time === null &&
  roles === 0 &&
  (syntax.kind === "number" || syntax.part === Part.modifier || syntax.part === Part.of);
