import { APOSTROPHE, CLOSE, COLON, COMMA, HYPHEN, OPEN, SLASH } from "../text/characters.js";
import type { Page } from "../text/page.js";
import { NUMBER, WIDE } from "../text/tokens.js";
import { cueOf, type Item, isSeparator, type Phrasing, type Surroundings } from "./phrasing.js";
import { type FoundCue, Role, Signal } from "./senses.js";

const MOST_ITEMS = 80;
const OPENING_TOKENS = 200;
const INTRODUCTION_TOKENS = 16;
const ANTECEDENT_REACH = 40;
const BRACKET_REACH = 16;
const GENDER = Role.male | Role.female;
const DETERMINER = Role.filler | Role.established | Role.patient | Role.severity;
const ENDS_NOUN = Role.relative | Role.verb | Role.preposition | Role.cause;

/** Another person's cue, "patient" where the sentence names the patient as its subject, or nothing. */
export type Owner = FoundCue | "patient" | undefined;

/** Works out whom a mention is about. */
export class People {
  private gender: number | undefined;

  constructor(
    private readonly page: Page,
    private readonly phrasing: Phrasing,
  ) {}

  reset(): void {
    this.gender = undefined;
  }

  ownerOf(around: Surroundings): Owner {
    return this.ownerAfter(around) ?? this.ownerBefore(around) ?? this.ownerOfRow(around);
  }

  /** "diabetes and gout in her mother", "hypertension (father)". */
  private ownerAfter({ items, after, before }: Surroundings): FoundCue | undefined {
    let listed = false;
    for (let k = after; k < items.length && k < after + 16; k++) {
      const { roles, mark, sense } = items[k];
      if (sense.after === "other_person") return cueOf(items[k], "other_person");
      const aside = !listed && (mark === OPEN || mark === HYPHEN || mark === COLON || k === after);
      if (roles & Role.place || aside) {
        let noun = mark === 0 && !(roles & Role.place) ? k : k + 1;
        while (noun < items.length && noun < k + 5 && this.isDeterminer(items[noun])) noun++;
        const next = items[noun + 1];
        const ends = next === undefined || next.mark !== 0 || next.roles & (Role.and | Role.or | Role.preposition);
        const named = noun < items.length && items[noun].roles & Role.relative;
        const opensClause =
          next !== undefined && (next.roles & Role.having || next.mark === COLON || (next.mark === HYPHEN && aside));
        // "Her diabetic cat".
        const modified =
          noun === after &&
          this.page.layout.mixedCase &&
          this.page.tokens.startsLowerCase(items[noun].from) &&
          !opensClause;
        if (named && (roles & Role.place || modified || (ends && !opensClause)))
          return cueOf(items[noun], "other_person");
      }
      if (roles & (Role.stop | Role.verb | Role.pronoun | Role.cause | Role.relative) || sense.before !== null) break;
      if (isSeparator(items[k])) {
        // "She has gout, and diabetes in her mother": a list that the patient's own verb opens is not shared.
        if (
          before >= 0 &&
          items[before].roles & (Role.verb | Role.established) &&
          !(items[before].roles & Role.linking_verb)
        )
          break;
        listed = true;
      }
    }
    return undefined;
  }

  ownerBefore(around: Surroundings): Owner {
    const { items, before } = around;
    /** Whether a new predicate starts between here and the mention: "…, and has become depressed". */
    let newPredicate = false;
    let commas = 0;
    const possessor = this.possessorOf(around);
    const possessing =
      possessor === 0 || before < 0 ? undefined : this.relativeOfOtherGender(around, before, possessor);
    if (possessing) return possessing;
    for (let k = before; k >= 0 && k > before - MOST_ITEMS; k--) {
      const item = items[k];
      const { roles, sense } = item;
      if (item.mark === CLOSE) {
        const open = items.findLastIndex((other, index) => index < k && other.mark === OPEN);
        if (open >= 0) k = open;
      } else if (sense.before === "other_person") {
        // In a list of risk factors, "family history" is an entry like any other.
        const end = k < before - 1 && items[k + 1].sense.answer !== null ? k + 2 : k + 1;
        const listed = end <= before && (isSeparator(items[end]) || (end > k + 1 && items[end].mark === SLASH));
        const isPassed = commas > 0 && items.slice(0, k).some(({ sense }) => sense.signals & Signal.own_risks);
        if (!newPredicate && possessor === 0 && !listed && !isPassed) return cueOf(item, "other_person");
      } else if (roles & Role.relative) {
        if (this.isWithPatient(items, k) || this.introducesPatient(items, k)) return "patient";
        const ambiguous =
          possessor !== 0 && possessor === this.patientGender() && !(items[k + 1].roles & Role.linking_verb);
        const possessedByOther = possessor !== 0 && (!(possessor & roles) || ambiguous);
        if (!possessedByOther && this.owns(around, k, newPredicate, commas)) return cueOf(item, "other_person");
      } else if (roles & Role.patient && this.isPatient(items, k)) return "patient";
      else if (roles & Role.pronoun && !this.onlyReports(items, k)) return this.antecedentOf(around, k);
      if (item.mark === COMMA) commas++;
      if ((isSeparator(item) || roles & Role.stop) && k < before) {
        const next = items[k + 1];
        newPredicate ||=
          (next.roles & Role.verb) !== 0 || next.sense.before === "historical" || (roles & Role.stop) !== 0;
      }
    }
    return undefined;
  }

  /** In a table, the relative in a row's first cell owns the other cells. */
  private ownerOfRow({ sentence }: Surroundings): FoundCue | undefined {
    const { tokens, layout } = this.page;
    if (tokens.gap[sentence.from] !== WIDE || layout.flat) return undefined;
    const first = tokens.lines[layout.lineOf(sentence.from)];
    const cell = this.phrasing.itemsOf(first, Math.min(first + 4, sentence.from));
    const last = cell.find(({ to }) => tokens.gap[to] === WIDE);
    return last && last.roles & Role.relative ? cueOf(last, "other_person") : undefined;
  }

  /** The gender of the "his" or "her" that stands just before the mention; 0 if there is none. */
  private possessorOf({ items, before, after }: Surroundings): number {
    // "The mask he wears".
    if (items[after]?.roles & Role.pronoun) return items[after].roles & GENDER;
    for (let k = before; k >= 0 && k > before - 4 && !(items[k].roles & ENDS_NOUN) && items[k].mark === 0; k--) {
      if (items[k].roles & Role.established) return items[k].roles & GENDER;
    }
    return 0;
  }

  /** Whether the relative at `k` has the mention, rather than reports it or just keeps the patient company. */
  private owns({ items, before }: Surroundings, k: number, newPredicate: boolean, commas: number): boolean {
    if (k === before) return true;
    let next = k + 1;
    // "A friend (diabetic, obese)".
    if (items[next].mark === OPEN && !items.slice(next, before + 1).some(({ mark }) => mark === CLOSE)) return true;
    if (items[next].mark === APOSTROPHE) {
      const sameClause =
        commas === 0 && !newPredicate && !items.slice(next, before + 1).some(({ mark }) => mark === COLON);
      return sameClause && !this.reports(items, next, before);
    }
    while (
      next < before &&
      (items[next].roles & (Role.and | Role.relative | Role.filler) || this.isNumber(items[next]))
    )
      next++;
    if (this.reports(items, next, before)) return false;
    const { roles, mark } = items[next];
    const who = items.slice(next, Math.min(next + 10, before + 1)).findIndex((item) => item.roles & Role.who);
    if (who >= 0 && this.reports(items, next + who + 1, before)) return false;
    if (who < 0 && (items[this.leadOf(items, k)]?.sense.signals ?? 0) & Signal.escort) return false;
    // "Married, 2 children, no tobacco".
    if (mark === COMMA && k > 1 && items[k - 2].mark === COMMA && this.page.numbers.singleAt(items[k - 1].from))
      return false;
    const relativeClause = roles & Role.having || who >= 0;
    // Within "who is obese and has gout", a second verb is still the relative's.
    if (who >= 0 && !items.slice(next + who, before + 1).some(({ mark }) => mark === COMMA)) return true;
    if (this.isObject(items, k)) return Boolean(relativeClause) && !newPredicate;
    const opensSentence = k < 7 && items.slice(0, k).every((item) => this.isDeterminer(item) || item.mark === HYPHEN);
    if (relativeClause && newPredicate && !opensSentence && commas > 0) return false;
    return commas === 0 || Boolean(relativeClause) || (roles & Role.verb) !== 0 || mark !== 0 || k === 0;
  }

  private reports(items: readonly Item[], from: number, before: number): boolean {
    for (let k = from; k <= before && k < from + 6; k++) {
      const { before: meaning, reach } = items[k].sense;
      const opening = meaning === null ? items[k] : this.phrasing.itemAt(items[k].from, items[k].from + 1);
      if (opening.roles & Role.reporting_verb || (meaning === "uncertain" && reach === "clause")) return true;
      if (this.onlyReports(items, k) && items[k].roles & Role.pronoun) return false;
      if (items[k].roles & (Role.verb | Role.having) && !(items[k].roles & Role.linking_verb)) return false;
    }
    return false;
  }

  /** The index of the item before the noun at `k` and its determiners. */
  private leadOf(items: readonly Item[], k: number): number {
    let first = k - 1;
    while (first >= 0 && first > k - 7 && (this.isDeterminer(items[first]) || this.joinsRelatives(items, first)))
      first--;
    return first;
  }

  /** "What she thinks was gout". */
  private onlyReports(items: readonly Item[], k: number): boolean {
    return (items[k + 1]?.roles & Role.reporting_verb) !== 0 && (items[k + 2]?.roles & Role.linking_verb) !== 0;
  }

  /** "with her daughter", "per wife", "is a caregiver": the noun at `k` is not the subject. */
  private isObject(items: readonly Item[], k: number): boolean {
    const first = this.leadOf(items, k);
    if (first < 0 || items[first].sense.before !== null) return false;
    if (items[first].sense.signals & Signal.conjunction && items[k + 1]?.roles & Role.verb) return false;
    // "The trouble is that her father…" opens a clause.
    const opensClause = items[first + 1].roles & Role.filler && items[first + 2]?.roles & Role.established;
    if (items[first].roles & Role.linking_verb && opensClause) return false;
    return (items[first].roles & (Role.preposition | Role.cause | Role.linking_verb)) !== 0;
  }

  /** "His own" is the patient's, unless a male relative stands before it. */
  private isPatient(items: readonly Item[], k: number): boolean {
    const { roles } = items[k];
    if (!(roles & Role.established)) return !this.isObject(items, k);
    return !items
      .slice(Math.max(0, k - MOST_ITEMS), k)
      .some((item) => item.roles & Role.relative && item.roles & roles & GENDER);
  }

  /** A note that opens with "a 60-year-old grandmother" is about her. */
  private introducesPatient(items: readonly Item[], k: number): boolean {
    if (items[k].from > INTRODUCTION_TOKENS || k === 0 || !(items[k - 1].sense.signals & Signal.aged)) return false;
    return !items.slice(0, k).some(({ roles }) => roles & (Role.established | Role.preposition | Role.cause));
  }

  /** "She and her husband". */
  private isWithPatient(items: readonly Item[], k: number): boolean {
    const and = items[k - 1]?.roles & Role.established ? k - 2 : k - 1;
    return (
      and > 0 &&
      (items[and].roles & (Role.and | Role.or)) !== 0 &&
      (items[and - 1].roles & (Role.pronoun | Role.patient)) !== 0 &&
      !this.isObject(items, and - 1)
    );
  }

  private joinsRelatives(items: readonly Item[], k: number): boolean {
    return (
      (items[k].roles & Role.relative) !== 0 ||
      ((items[k].roles & Role.and) !== 0 && k > 0 && (items[k - 1].roles & (Role.relative | Role.patient)) !== 0)
    );
  }

  /** "Her father died at 60. He had diabetes": a pronoun follows a relative of its own gender who was the subject. */
  private antecedentOf(around: Surroundings, pronoun: number): Owner {
    const gender = around.items[pronoun].roles & GENDER;
    if (gender === 0) return undefined;
    const unlike = this.relativeOfOtherGender(around, pronoun, gender);
    if (unlike) return unlike;
    // "Her mother is outside (she is diabetic)".
    const { items } = around;
    const explained =
      items[pronoun - 1]?.mark === OPEN
        ? items
            .slice(Math.max(0, pronoun - BRACKET_REACH), pronoun)
            .findLast(({ roles }) => roles & Role.relative && roles & gender)
        : undefined;
    if (explained || pronoun > 1) return explained && cueOf(explained, "other_person");
    const earlier = this.sentenceBefore(around);
    const subject = earlier.findIndex((item) => !this.isDeterminer(item));
    if (subject < 0 || !(earlier[subject].roles & Role.relative) || !(earlier[subject].roles & gender))
      return undefined;
    // "His father …. He" may well be the patient, and so may "he" after a relative who only reports.
    const ambiguous = this.patientGender() !== 0 || this.reports(earlier, subject + 1, earlier.length - 1);
    return ambiguous ? undefined : cueOf(earlier[subject], "other_person");
  }

  /** In a woman's note, "he" and "his" can only mean a man who was named shortly before item `k`. */
  private relativeOfOtherGender(around: Surroundings, k: number, gender: number): FoundCue | undefined {
    const patient = this.patientGender();
    if (patient === gender) return undefined;
    const token = around.items[k].from;
    const earlier = this.phrasing.itemsOf(Math.max(0, token - ANTECEDENT_REACH), token);
    const at = earlier.findLastIndex(({ roles }) => roles & Role.relative && !(roles & GENDER & ~gender));
    if (at < 0) return undefined;
    // Where the note gives no gender, "her brother" does.
    const possessor = earlier.slice(Math.max(0, at - 2), at).find(({ roles }) => roles & Role.established);
    return (patient || (possessor?.roles ?? 0)) & GENDER & ~gender ? cueOf(earlier[at], "other_person") : undefined;
  }

  private sentenceBefore({ sentence }: Surroundings): Item[] {
    if (sentence.from === 0) return [];
    return this.phrasing.itemsOf(this.page.sentences.around(sentence.from - 1, sentence.from).from, sentence.from);
  }

  /** The gender that the note first gives the patient; 0 if it gives none before it turns to a relative of that gender. */
  private patientGender(): number {
    if (this.gender !== undefined) return this.gender;
    const { count } = this.page.tokens;
    let taken = 0;
    this.gender = 0;
    for (let i = 0; i < Math.min(count, OPENING_TOKENS) && this.gender === 0; ) {
      const { roles, to } = this.phrasing.itemAt(i, count);
      if (roles & Role.relative) taken |= roles & GENDER || GENDER;
      else this.gender = roles & GENDER & ~taken;
      i = to;
    }
    return this.gender;
  }

  private isDeterminer(item: Item): boolean {
    return (item.roles & DETERMINER) !== 0 || this.isNumber(item);
  }

  private isNumber(item: Item): boolean {
    return this.page.tokens.kind[item.from] === NUMBER && item.roles === 0;
  }
}
