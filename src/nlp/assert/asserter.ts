import type { Page } from "../layout/page.js";
import type { Section } from "../layout/sections.js";
import { hasColumn } from "../layout/tables.js";
import { Act, type Cue, cueAt, type Meaning, Part, Trait } from "../match/lexicon.js";
import { Mark, type Phrase, type Sentence, wordAt } from "../syntax/phrase.js";
import type { Syntax } from "../syntax/syntax.js";
import { CLOSE, COLON, QUESTION, SEMICOLON } from "../text/characters.js";
import type { Range } from "../text/range.js";
import { PUNCTUATION } from "../text/tokens.js";
import { Assertion, isPolarity } from "./assertion.js";
import { doubtsAbout } from "./doubts.js";
import { echoAfter } from "./echo.js";
import { type Owner, Owners } from "./owner.js";
import { Scope } from "./scope.js";

/** How many tokens from a denial the words that call something an error may stand. */
const CORRECTION_REACH = 20;

const headingCue = ({ from, body }: Section, meaning: Meaning): Cue =>
  cueAt({ from, to: Math.max(body, from + 1) }, meaning, "reported");

/** Makes the assertion for any stretch of tokens, from its place in the layout and in its sentence. It knows nothing of what the words name. */
export class Asserter {
  private readonly owners: Owners;

  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
  ) {
    this.owners = new Owners(page, syntax);
  }

  reset(): void {
    this.owners.reset();
  }

  /** `isStatement` says that the words were matched with others between them: "his cholesterol was never high". */
  of(words: Range, isStatement = false): Assertion {
    const { page } = this;
    const assertion = new Assertion(page.sections.at(words.from));
    if (words.from < (page.tables.at(words.from)?.body ?? 0)) {
      assertion.place = "table_header";
      return assertion;
    }
    const sentence = this.syntax.at(words.to - 1);
    const first = wordAt(sentence, words.from);
    const last = wordAt(sentence, words.to - 1);
    const scope = new Scope(assertion, sentence);
    scope.fromWords(first, last, isStatement);
    if (isStatement && !assertion.isQualified) new Scope(assertion, sentence).fromWords(first, first, true);
    this.readStanding(assertion, sentence, first);
    this.readForm(assertion, words, sentence, last);

    let owner = this.owners.of(sentence, first, last);
    const leadIn = this.leadInOf(sentence, last);
    if (leadIn) {
      if (!assertion.isQualified || assertion.answered) this.readLeadIn(assertion, scope, leadIn);
      owner ??= this.owners.ofLeadIn(leadIn);
    }
    this.readOwner(assertion, owner, words);
    if (!assertion.isQualified && !assertion.granted)
      this.readAlternative(assertion, sentence.words[last].phrase, sentence);
    if (!assertion.answered) this.readEcho(assertion, sentence, last);

    assertion.doubts |= doubtsAbout(page, assertion, sentence, first, last);
    return assertion;
  }

  /** A measured number is never denied or doubted; it can only be someone else's, or a condition ("if BMI is 40"). */
  ofNumber(words: Range): Assertion {
    const assertion = new Assertion(this.page.sections.at(words.from));
    const sentence = this.syntax.at(words.from);
    const first = wordAt(sentence, words.from);
    new Scope(assertion, sentence).fromWords(first, first, true);
    this.readStanding(assertion, sentence, first);
    assertion.drop(({ meaning }) => meaning !== "hypothetical");
    this.readOwner(assertion, this.owners.of(sentence, first, first), words);
    const box = this.page.boxes.cueFor(words);
    if (box && box.meaning !== "affirmed") assertion.add({ ...box, meaning: "blank" });
    return assertion;
  }

  /** Whether the words around a mention say that something recorded was wrong. */
  isCorrected({ from, to }: Range): boolean {
    const { lexicon, tokens } = this.page;
    const last = Math.min(tokens.count, to + CORRECTION_REACH);
    for (let i = Math.max(0, from - CORRECTION_REACH); i < last; i++) {
      for (let n = lexicon.matchAll(i, last) - 1; n >= 0; n--)
        if (lexicon.foundValue[n].traits & Trait.correction) return true;
    }
    return false;
  }

  /** Some cues hold for all the rest of their sentence, whatever its shape: "Did you know…", "The risks, which include…". */
  private readStanding(assertion: Assertion, { words, phrases }: Sentence, first: number): void {
    // "For someone with gout, …".
    const [opening] = phrases;
    const isGeneral =
      opening?.link === "preposition" &&
      (opening.traits & Trait.anyone) !== 0 &&
      opening.first === 1 &&
      words[0].sense.traits & Trait.purpose;
    if (assertion.granted && !isGeneral) return;
    let standing = isGeneral ? cueAt(words[opening.end - 1], "hypothetical") : undefined;
    for (const phrase of phrases) {
      if (phrase.first > first) break;
      if (isGeneral && phrase.traits & (Trait.male | Trait.female) && phrase !== opening) standing = undefined;
      else if (phrase.cue && (phrase.reach === "sentence" || phrase.reach === "enumeration")) standing = phrase.cue;
      else if (
        phrase.kind === "noun" &&
        phrase.verb &&
        phrase.link !== "preposition" &&
        phrase.traits & (Trait.patient | Trait.male | Trait.female) &&
        words[phrase.end - 1].kind === "known" &&
        !(phrase.traits & Trait.possessive)
      )
        standing = undefined;
      else if (
        (phrase.first > 0 &&
          words[phrase.first - 1].sense.traits & Trait.grounds &&
          words[phrase.first - 1].from !== standing?.to &&
          phrase.kind === "noun") ||
        (phrase.link === "with" && (phrase.parent?.traits ?? 0) & (Trait.patient | Trait.male | Trait.female))
      )
        standing = undefined;
    }
    if (standing) assertion.add(standing);
  }

  /** A box or a field's value answers the label as a whole. */
  private readForm(assertion: Assertion, words: Range, sentence: Sentence, last: number): void {
    const { boxes, fields } = this.page;
    const box = boxes.cueFor(words);
    // A ticked box makes its label a statement, which may itself be a denial.
    if (box?.meaning === "affirmed" && box.to <= words.from && assertion.isQualified) return;
    const ownField = box?.meaning === "affirmed" && box.to <= words.from ? fields.valueOf(words) : undefined;
    const value =
      ownField ??
      box ??
      fields.valueOf(words) ??
      (assertion.isQualified || assertion.granted
        ? undefined
        : (this.question(words.to, sentence, last) ?? this.unfilled(sentence, last)));
    // In "(+) asthma (-) gout", each sign stands before its label.
    const isSign = ({ from }: Range): boolean => this.page.tokens.kind[from] === PUNCTUATION;
    if (value && !box && isSign(value) && assertion.cues.some((cue) => isPolarity(cue) && isSign(cue))) return;
    if (!value) return;
    // "No effusion present".
    if (
      value.meaning === "affirmed" &&
      value.from === words.to &&
      this.page.tokens.startsLowerCase(value.from) &&
      assertion.isQualified
    )
      return;
    const isName = assertion.cues.some(({ meaning, from }) => meaning === "hypothetical" && from >= words.to);
    assertion.drop(
      (cue) =>
        isPolarity(cue) &&
        !(cue.meaning === "hypothetical" && (isName || value.meaning !== "affirmed" || cue.strength === "firm")),
    );
    if (value.meaning === "negated" && assertion.granted && assertion.oblique) return;
    assertion.add(value);
    assertion.answered = true;
  }

  /** "Gout?" with no answer is a doubt. "Do you have gout?" is the form's question, and any answer but a denial affirms. */
  private question(to: number, sentence: Sentence, last: number): Cue | undefined {
    const { tokens, breaks, sentences } = this.page;
    const end = tokens.word[sentence.to - 1] === COLON ? sentence.to - 2 : sentence.to - 1;
    const mark = tokens.word[to] === QUESTION && tokens.word[to + 1] === CLOSE ? to : end;
    if (tokens.word[mark] !== QUESTION || mark < to) return undefined;
    const at = { from: mark, to: mark + 1 };
    const { words } = sentence;
    const asked = words.findIndex(({ sense }) => sense.traits & Trait.addressee);
    // Where rows have run together, the question starts after these words.
    if (asked > last + 1) return undefined;
    if (asked < 0 || (mark === to && mark < end))
      return mark > to && words.length - last > 5 ? undefined : cueAt(at, "uncertain");
    if (sentence.to >= tokens.count || breaks.startsParagraph(sentence.to)) return cueAt(at, "blank");
    const reply = this.syntax.at(sentence.to);
    if (
      tokens.word[reply.to - 1] === QUESTION ||
      (tokens.word[sentences.at(Math.min(reply.to, tokens.count - 1)).to - 1] === QUESTION &&
        reply.to - reply.from <= 2 &&
        breaks.startsItem(reply.from))
    )
      return cueAt(at, "blank");
    const opening = reply.phrases
      .slice(0, 3)
      .find(({ cue }) => cue?.meaning === "negated" || cue?.meaning === "uncertain");
    return opening?.cue ?? cueAt(at, "affirmed");
  }

  /** A label with nothing after it, among other conditions that have their answers. */
  private unfilled(sentence: Sentence, last: number): Cue | undefined {
    const { tokens, fields } = this.page;
    if (sentence.words.length !== last + 2 || tokens.word[sentence.to - 1] !== COLON) return undefined;
    const isAnswered = (token: number): boolean =>
      token >= 0 &&
      token < tokens.count &&
      this.syntax.at(token).words.some((word) => word.kind === "term" && fields.valueOf(word) !== undefined);
    return isAnswered(sentence.from - 1) || isAnswered(sentence.to)
      ? cueAt({ from: sentence.to - 1, to: sentence.to }, "blank")
      : undefined;
  }

  /** The words that introduce the list, unless the mention's item is a statement of its own. */
  private leadInOf(sentence: Sentence, last: number): Sentence | undefined {
    const { tokens, lists } = this.page;
    const leadIn = lists.leadInOf(sentence);
    if (!leadIn) return undefined;
    const parsed = this.syntax.at(leadIn.from);
    if (tokens.word[leadIn.to - 1] !== SEMICOLON) return parsed;
    const isBare =
      sentence.phrases.every(({ kind, subject, first }) => first > last || kind !== "verb" || !subject) &&
      !sentence.words[last].phrase?.verb;
    const carries =
      parsed.phrases.some(({ cue, reach }) => cue && (reach === "enumeration" || cue.meaning === "other_person")) ||
      (parsed.words.some(({ part }) => part === Mark.colon) &&
        !sentence.words.some(({ part }) => part === Mark.colon) &&
        !parsed.words.some(({ part }) => part === Mark.comma));
    return isBare && carries ? parsed : undefined;
  }

  private readLeadIn(assertion: Assertion, scope: Scope, leadIn: Sentence): void {
    const { answered, cues } = assertion;
    const count = cues.length;
    scope.fromLeadIn(leadIn);
    this.readStanding(assertion, leadIn, leadIn.words.length);
    // A patient's own answer outweighs the words over the form, but a ticked possibility is still one.
    if (answered)
      assertion.drop((cue) => cues.indexOf(cue) >= count && !(cue.meaning === "uncertain" && assertion.is("affirmed")));
  }

  private readOwner(assertion: Assertion, owner: Owner, words: Range): void {
    const { section } = assertion;
    if (owner !== undefined && owner !== "patient") assertion.add(owner);
    assertion.namesPatient = owner === "patient";
    const table = this.page.tables.at(words.from);
    if (
      owner === undefined &&
      hasColumn(table, "relative") &&
      this.page.tables.columnAt(words.from)?.role === "relative"
    )
      assertion.add(cueAt(table?.columns.find(({ role }) => role === "relative") ?? words, "other_person"));
    const means = section?.type.means;
    if (!section || means === undefined || words.from < section.body) return;
    const holds =
      means === "other_person"
        ? owner === undefined || (owner === "patient" && assertion.is("negated") && !this.isOutright(words))
        : means === "hypothetical"
          ? !assertion.answered && !(section.type.brief && (assertion.granted || assertion.isQualified))
          : means === "historical" ||
            !(
              (assertion.isQualified && !(means === "uncertain" && assertion.answered && assertion.is("affirmed"))) ||
              assertion.granted
            );
    if (holds) assertion.add(headingCue(section, means));
  }

  /** In a family history, "she denies diabetes" is about the family, and "she herself has none" is not. */
  private isOutright({ from }: Range): boolean {
    const { words, phrases } = this.syntax.at(from);
    return (
      !phrases.some(({ kind, cue, acts }) => kind === "cue" && cue?.meaning === "negated" && acts !== 0) ||
      words.some(({ sense, part }) => sense.traits & Trait.patient && part === Part.modifier)
    );
  }

  /** "A polyp or a gallstone" states neither. */
  private readAlternative(assertion: Assertion, phrase: Phrase | undefined, { words }: Sentence): void {
    if (phrase?.kind !== "noun") return;
    const second =
      phrase.joint?.part === Part.or ? phrase : phrase.next?.joint?.part === Part.or ? phrase.next : undefined;
    if (
      !second?.joint ||
      words[second.first].kind === "number" ||
      (this.page.numbers.singleAt(second.joint.to)?.value ?? 0) > 1
    )
      return;
    for (let above = phrase.parent; above && !(above.acts & Act.may); above = above.parent)
      if (above.cue?.meaning === "negated") return;
    assertion.add(cueAt(second.joint, "uncertain"));
  }

  private readEcho(assertion: Assertion, sentence: Sentence, last: number): void {
    const denied = assertion.is("negated");
    const isOpen =
      assertion.is("other_person") ||
      assertion.is("uncertain") ||
      assertion.is("hypothetical") ||
      assertion.is("passing") ||
      (assertion.oblique &&
        !assertion.granted &&
        sentence.words[last].phrase?.parent?.kind === "verb" &&
        sentence.words[last].phrase?.link === "preposition");
    const echo = echoAfter(this.page, this.syntax, sentence, last, isOpen || denied);
    if (!echo) return;
    // A risk stays a risk, a doubt about a relative's disease is still about the relative, and a denial gives way only to a doubt.
    const holds =
      echo.meaning === "affirmed" && assertion.is("hypothetical")
        ? false
        : echo.meaning === "uncertain"
          ? !assertion.is("other_person") && !assertion.granted && !assertion.is("hypothetical")
          : isOpen || (echo.meaning === "negated" && !denied);
    if (!holds) return;
    assertion.cues.length = 0;
    assertion.add(echo);
  }
}
