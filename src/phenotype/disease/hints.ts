import type { Asserter } from "../../nlp/assert/asserter.js";
import type { Page } from "../../nlp/layout/page.js";
import { Act, Part, Trait } from "../../nlp/match/lexicon.js";
import type { Match } from "../../nlp/match/matches.js";
import { type FindTables, NO_SET, type SetId } from "../../nlp/match/types.js";
import { isSeparator } from "../../nlp/syntax/entries.js";
import { type Sentence, wordAt } from "../../nlp/syntax/phrase.js";
import type { Syntax } from "../../nlp/syntax/syntax.js";
import { firstFrom, type Range } from "../../nlp/text/range.js";
import { LINE } from "../../nlp/text/tokens.js";
import type { WeighedMention } from "./textual.js";

/** How far after a drug its stated reason may start, in words: a dose and a schedule fit between. */
const REASON_REACH = 16;
const REASON_LENGTH = 6;
const MOST_DIRECTIONS = 3;
const SETTING_REACH = 20;

/** Decides whether a drug, procedure or finding really points to a phenotype in this note. */
export class Hints {
  private conditions: readonly Match[] = [];
  private known = new Map<SetId, boolean>();

  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
    private readonly asserter: Asserter,
    private readonly drugs: FindTables["drugs"],
  ) {}

  reset(conditions: readonly Match[]): void {
    this.conditions = conditions;
    if (this.known.size > 0) this.known = new Map();
  }

  /** Why the hint does not count, if it does not. `purposes` are the reasons for a drug that mean the phenotype. */
  objection(hint: WeighedMention, purposes: SetId): string | undefined {
    const { assertion, aside } = hint;
    const { basis, unless, needs } = hint.rule;
    if (aside !== undefined) return aside;
    if (assertion.is("negated")) return "negated";
    if (basis === "drug" && assertion.is("not_taken")) return "not_taken";
    if (assertion.is("uncertain")) return "uncertain";
    const reason = basis === "finding" ? undefined : this.reasonFor(hint);
    if (reason && this.conditionsIn(unless, reason.from, reason.to).length > 0) return "other_reason";
    if (reason && this.page.sets.between(purposes, reason.from, reason.to)) return undefined;
    if (reason && basis === "drug") return "other_reason";
    if (basis === "drug" && this.isGivenOnce(hint)) return "given_once";
    if (this.patientHas(unless) || this.isNamedBeside(unless, hint)) return "other_use";
    return needs === NO_SET || this.patientHas(needs) ? undefined : "unsupported";
  }

  /** Why a wording does not name its disease, given what else the patient has. */
  objectionToWording({ unless, needs }: WeighedMention["rule"]): string | undefined {
    if (this.patientHas(unless)) return "other_sense";
    return needs === NO_SET || this.patientHas(needs) ? undefined : "unsupported";
  }

  /** Whether the note affirms, of the patient, any phrase of a condition. */
  patientHas(condition: SetId): boolean {
    if (condition === NO_SET) return false;
    let has = this.known.get(condition);
    if (has === undefined) {
      has = this.conditions.some((match) => {
        if (match.anchor.index !== condition) return false;
        const assertion = this.asserter.of(match, match.anchor.hasGap);
        return (
          assertion.aside === undefined && !assertion.is("negated") && assertion.section?.type.name !== "allergies"
        );
      });
      this.known.set(condition, has);
    }
    return has;
  }

  /** A dose in an emergency or for a procedure says nothing of a lasting disease. */
  private isGivenOnce(hint: Range): boolean {
    const { sets, sentences, sections } = this.page;
    const near = sentences.near(hint, SETTING_REACH);
    if (sections.at(hint.from)?.type.name === "medications") return false;
    return sets.beside(this.drugs.givenOnce, hint, near) && !sets.beside(this.drugs.takenAtHome, hint, near);
  }

  /** A use that is only to be prevented counts if it follows in the drug's own sentence. */
  private isNamedBeside(condition: SetId, hint: Range): boolean {
    if (condition === NO_SET) return false;
    return this.conditionsIn(condition, hint.to, this.page.sentences.at(hint.from).to).some((match) =>
      this.asserter.of(match).is("hypothetical"),
    );
  }

  private conditionsIn(condition: SetId, from: number, to: number): Match[] {
    const found: Match[] = [];
    const { conditions } = this;
    for (let n = firstFrom(conditions, from); n < conditions.length && conditions[n].from < to; n++) {
      if (conditions[n].anchor.index === condition) found.push(conditions[n]);
    }
    return found;
  }

  /** The words after "for" in "metformin 500 mg daily for ovarian cysts"; a length of time is no reason. */
  private reasonFor(hint: Range): Range | undefined {
    let sentence = this.syntax.at(hint.to - 1);
    let reason = this.reasonIn(sentence, wordAt(sentence, hint.to - 1) + 1);
    // In a list of prescriptions, the directions are a cell or a sentence of their own.
    for (
      let n = 0;
      n < MOST_DIRECTIONS &&
      !reason &&
      sentence.to < this.page.tokens.count &&
      this.page.tokens.gap[sentence.to] < LINE;
      n++
    ) {
      sentence = this.syntax.at(sentence.to);
      const [{ sense }] = sentence.words;
      if (sense.acts & Act.using || sense.traits & Trait.purpose) reason = this.reasonIn(sentence, 0);
      else if (sentence.words.some(({ kind }) => kind === "term") || sentence.words.length > REASON_LENGTH) break;
    }
    return reason;
  }

  private reasonIn(sentence: Sentence, after: number): Range | undefined {
    const { numbers } = this.page;
    const { words } = sentence;
    for (let k = after; k < words.length - 1 && k < after + REASON_REACH; k++) {
      const { part, sense, kind } = words[k];
      if (
        (after === 0 && kind === "term" && k > 0) ||
        part === Part.contrast ||
        part === Part.subordinate ||
        part === Part.pronoun
      )
        break;
      if (
        isSeparator(words[k]) &&
        kind !== "term" &&
        !(words[k + 1].sense.traits & Trait.purpose) &&
        this.page.tokens.initial(words[k].from) !== "/"
      )
        break;
      if (!(sense.traits & Trait.purpose)) continue;
      let first = k + 1;
      while (
        first < words.length - 1 &&
        (words[first].part === Part.modifier || words[first].kind === "mark") &&
        !(words[first].sense.traits & Trait.not_reason)
      )
        first++;
      const word = words[first];
      if (
        word.kind === "mark" ||
        word.sense.traits & Trait.not_reason ||
        numbers.amountAt(word.from) ||
        numbers.words.longest(word.from)
      )
        continue;
      return { from: words[k].to, to: Math.min(word.from + REASON_LENGTH, sentence.to) };
    }
    return undefined;
  }
}
