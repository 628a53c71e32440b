import type { ContextKind } from "../../core/result.js";
import { CLOSE, COMMA, QUESTION } from "../text/characters.js";
import type { Page } from "../text/page.js";
import type { PhraseTable } from "../text/phrases.js";
import type { Section } from "../text/sections.js";
import { cueAfter, isPresupposed } from "./after.js";
import { addCuesBefore } from "./before.js";
import { echoAfter } from "./echoes.js";
import { Fields } from "./fields.js";
import { LeadIns } from "./lead-ins.js";
import { isOblique } from "./oblique.js";
import { People } from "./person.js";
import { cueOf, Phrasing, type Surroundings } from "./phrasing.js";
import { type FoundCue, isPolarity, type Meaning, Role, type Sense, Signal } from "./senses.js";

/** What modifies one mention. The attributes are independent; choosing between them is the judge's job. */
export class Context {
  constructor(
    readonly cues: readonly FoundCue[],
    readonly section: Section | undefined,
    /** Whether the sentence says outright that it is about the patient. */
    readonly namesPatient = false,
    /** Whether the sentence holds a cue or a relative at all, so that a wrong reach would matter. */
    readonly wary = false,
  ) {}

  cue(meaning: Meaning): FoundCue | undefined {
    for (const cue of this.cues) if (cue.meaning === meaning) return cue;
    return undefined;
  }

  is(meaning: Meaning): boolean {
    return this.cue(meaning) !== undefined;
  }

  /** Why the mention says nothing about the patient, if it does not. */
  get aside(): "other_person" | "hypothetical" | "blank_field" | undefined {
    if (this.cues.length === 0) return undefined;
    if (this.is("other_person")) return "other_person";
    if (this.is("hypothetical")) return "hypothetical";
    return this.is("blank") ? "blank_field" : undefined;
  }
}

export const isContextKind = (meaning: Meaning): meaning is ContextKind =>
  meaning !== "affirmed" && meaning !== "blank" && meaning !== "passing";

const headingCue = ({ from, body }: Section, meaning: Meaning): FoundCue => ({
  meaning,
  from,
  to: body,
  strength: "reported",
});

/** How many tokens from a denial the words that call something an error may stand. */
const CORRECTION_REACH = 20;
const DENIAL_REACH = 8;

/** Finds the context of any stretch of tokens. It knows nothing of what the words name. */
export class ContextReader {
  readonly phrasing: Phrasing;
  private readonly fields: Fields;
  private readonly people: People;
  private readonly leadIns: LeadIns;

  constructor(
    private readonly page: Page,
    table: PhraseTable<Sense>,
  ) {
    this.phrasing = new Phrasing(page, table);
    this.fields = new Fields(page, this.phrasing);
    this.people = new People(page, this.phrasing);
    this.leadIns = new LeadIns(page, this.phrasing, this.people);
  }

  /** Starts a new note. */
  reset(): void {
    this.phrasing.reset();
    this.people.reset();
  }

  /** `hasGap` says that the words were matched with others between them, where a cue may stand. */
  of(from: number, to: number, hasGap = false): Context {
    const around = this.phrasing.around(from, to);
    const section = this.page.sections.at(from);
    const cues = this.polarity(from, to, around, hasGap);
    const owner = this.people.ownerOf(around);
    if (owner !== undefined && owner !== "patient") cues.push(owner);
    const stated = cues.some(isPolarity);
    const admits = (meaning: Meaning): boolean => {
      if (cues.some((cue) => cue.meaning === meaning)) return false;
      if (meaning === "other_person") return owner === undefined;
      return meaning === "historical" || !(stated || this.isEstablished(around));
    };
    const leadIn = this.leadIns.cueFor(from, around);
    if (leadIn && admits(leadIn.meaning)) cues.push(leadIn);
    const means = section?.type.means;
    if (section && means !== undefined && from >= section.body && admits(means)) cues.push(headingCue(section, means));
    const alternative = cues.every(({ meaning }) => meaning === "passing") ? this.alternative(around) : undefined;
    if (alternative) cues.push(alternative);
    return new Context(this.withEcho(cues, to, around), section, owner === "patient", around.wary);
  }

  /** "A polyp or a gallstone" states neither. */
  private alternative(around: Surroundings): FoundCue | undefined {
    const { items, before, after } = around;
    let k = before;
    while (k >= 0 && k > before - 3 && items[k].roles & (Role.filler | Role.severity)) k--;
    const or = [items[k], items[after]].find((item) => item?.roles & Role.or);
    // "A cigar or two", "five or six cigarettes".
    if (or && (this.page.numbers.singleAt(or.to)?.value ?? 0) > 1) return undefined;
    if (!or || this.isEstablished(around)) return undefined;
    // "No flares of gout or asthma": the "or" belongs to the denial, which takes both for granted.
    const lead = items.slice(Math.max(0, before - DENIAL_REACH), before + 1);
    const last = lead.findLast(
      ({ roles, mark, sense }) => sense.before === "negated" || mark === COMMA || roles & Role.stop,
    );
    const granted = last?.sense.before === "negated" && lead.some(({ roles }) => roles & Role.presupposing);
    return granted ? undefined : cueOf(or, "uncertain");
  }

  private withEcho(cues: FoundCue[], to: number, around: Surroundings): FoundCue[] {
    const has = (wanted: Meaning): boolean => cues.some(({ meaning }) => meaning === wanted);
    const isOpen = has("other_person") || has("uncertain") || has("hypothetical") || has("passing");
    const echo = echoAfter(this.page, this.phrasing, to, around, isOpen || has("negated"));
    if (!echo) return cues;
    // A doubt about a relative's disease is still about the relative, and a denial gives way only to a doubt.
    if (echo.meaning === "uncertain") return has("other_person") || this.isEstablished(around) ? cues : [echo];
    return isOpen || (echo.meaning === "negated" && !has("negated")) ? [echo] : cues;
  }

  /** A measured number is never denied or doubted; it can only be someone else's, or a condition ("if BMI is 40"). */
  ofNumber(from: number, to: number): Context {
    const around = this.phrasing.around(from, to);
    const section = this.page.sections.at(from);
    const found: FoundCue[] = [];
    addCuesBefore(this.page, around, {}, found);
    const cues = found.filter(({ meaning }) => meaning === "hypothetical");
    const owner = this.people.ownerOf(around);
    if (owner !== undefined && owner !== "patient") cues.push(owner);
    else if (owner === undefined && section?.type.means === "other_person")
      cues.push(headingCue(section, "other_person"));
    return new Context(cues, section);
  }

  isOblique(from: number, to: number): boolean {
    return isOblique(this.phrasing.around(from, to));
  }

  /** Whether the words around a token say that something recorded was wrong. */
  isCorrected(from: number, to: number): boolean {
    const { phrases } = this.phrasing;
    const last = Math.min(this.page.tokens.count, to + CORRECTION_REACH);
    for (let i = Math.max(0, from - CORRECTION_REACH); i < last; i++) {
      for (let n = phrases.matchAll(i, last) - 1; n >= 0; n--)
        if (phrases.foundValue[n].signals & Signal.correction) return true;
    }
    return false;
  }

  private polarity(from: number, to: number, around: Surroundings, hasGap: boolean): FoundCue[] {
    const cues: FoundCue[] = [];
    addCuesBefore(this.page, around, { presupposed: isPresupposed(around), isClause: hasGap }, cues);
    const value = this.fields.valueOf(from, to, around);
    if (value) {
      // The value answers the label as a whole. A sign before the label was the previous field's value.
      const kept = cues.filter(
        (cue) => !isPolarity(cue) || (cue.meaning === "hypothetical" && value.meaning !== "affirmed"),
      );
      const head = cueAfter(around);
      if (head?.meaning === "hypothetical") return [...kept, head];
      return isPresupposed(around) && value.meaning === "negated" ? kept : [...kept, value];
    }
    const inner = hasGap ? this.cueInside(from, to) : undefined;
    const after = inner ?? cueAfter(around);
    const granted = after?.meaning === "uncertain" && !inner && this.isEstablished(around);
    if (after && after.meaning !== "other_person" && !granted) {
      if (after.strength === "firm" && this.isAwaited(around)) return [...cues, { ...after, meaning: "uncertain" }];
      // "Possible gout was ruled out" is settled; "no gout is suspected" is a denial.
      const settled = after.meaning === "negated" || after.meaning === "affirmed";
      if (settled)
        return [...cues.filter((cue) => cue.meaning !== "uncertain" && cue.meaning !== after.meaning), after];
      if (!cues.some((cue) => cue.meaning === after.meaning)) cues.push(after);
    }
    if (!cues.some(isPolarity)) {
      const cue = this.question(to, around);
      if (cue) cues.push(cue);
    }
    return cues;
  }

  private cueInside(from: number, to: number): FoundCue | undefined {
    for (const item of this.phrasing.itemsOf(from + 1, to - 1)) {
      const { before } = item.sense;
      if (before === "negated" || before === "uncertain" || before === "hypothetical") return cueOf(item, before);
    }
    return undefined;
  }

  /** "Gout?" with no answer is a doubt. "Do you have gout?" is the form's question, and any answer but a denial affirms. */
  private question(to: number, { sentence, items }: Surroundings): FoundCue | undefined {
    const { tokens, layout } = this.page;
    const mark = tokens.word[to] === QUESTION && tokens.word[to + 1] === CLOSE ? to : sentence.to - 1;
    if (tokens.word[mark] !== QUESTION || mark < to) return undefined;
    const cue = (meaning: Meaning): FoundCue => ({ meaning, from: mark, to: mark + 1, strength: "plain" });
    if (!items.some(({ sense }) => sense.signals & Signal.addressee))
      return mark - to > 3 ? undefined : cue("uncertain");
    const replyEnd = this.page.sentences.endFrom(sentence.to + 1);
    const unanswered =
      sentence.to >= tokens.count || layout.startsParagraph(sentence.to) || tokens.word[replyEnd - 1] === QUESTION;
    if (unanswered) return cue("blank");
    const reply = this.phrasing.itemsOf(sentence.to, Math.min(replyEnd, sentence.to + 4));
    const opening = reply.find(({ sense }) => sense.before === "negated" || sense.before === "uncertain");
    return opening?.sense.before ? cueOf(opening, opening.sense.before) : cue("affirmed");
  }

  /** "Until gout is ruled out". */
  private isAwaited({ items, before }: Surroundings): boolean {
    return items.slice(Math.max(0, before - 2), before + 1).some(({ sense }) => sense.signals & Signal.awaiting);
  }

  private isEstablished({ items, before }: Surroundings): boolean {
    for (let k = before; k >= 0 && k > before - 3 && !(items[k].roles & (Role.verb | Role.preposition)); k--) {
      if (items[k].roles & Role.established) return true;
    }
    return false;
  }
}
