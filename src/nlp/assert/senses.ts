import type { Page } from "../layout/page.js";
import type { Match, Matches } from "../match/matches.js";
import { NO_SET, type Rule } from "../match/types.js";
import type { Syntax } from "../syntax/syntax.js";
import { CLOSE, fold, HYPHEN, OPEN } from "../text/characters.js";
import type { Range } from "../text/range.js";
import { GLUED, MISSPELT } from "../text/tokens.js";
import { isSupported } from "./support.js";

/** Words that name or hint at a phenotype, unless `doubt` says why they mean something else here. */
export interface Mention extends Range {
  rule: Rule;
  match: "term" | "abbreviation" | "misspelling";
  hasGap: boolean;
  doubt: "look_alike" | "other_sense" | undefined;
}

const SENSE_REACH = 15;

/** Decides which matches are mentions: drops those inside longer ones, and tells look-alikes and other senses apart. */
export class MentionFinder {
  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
    private readonly rules: readonly Rule[],
  ) {}

  /** Also tells the parser which words are terms: these mentions, and any `extra` ones. */
  find({ wordings, conditions }: Matches, extra: readonly Range[] = []): Mention[] {
    const mentions: Mention[] = [];
    let inNote: Set<number> | undefined;
    const noteHas = (condition: number): boolean => {
      inNote ??= new Set(conditions.map((match) => match.anchor.index));
      return inNote.has(condition);
    };
    const redefined = this.redefinedAbbreviations(wordings);
    /** Per group of rules, the last mention that was kept, and the exclusion that reaches furthest. */
    const latest = new Map<number, Mention>();
    const exclusions = new Map<number, Match>();
    let seen = 0;
    for (const match of wordings) {
      const { from, to, anchor } = match;
      for (; seen < wordings.length && wordings[seen].from < to; seen++) {
        const other = wordings[seen];
        if (other.anchor.type !== "exclusion" || other.from > from) {
          if (other.from > from) break;
        } else if (other.to > (exclusions.get(other.anchor.index)?.to ?? 0)) exclusions.set(other.anchor.index, other);
      }
      if (anchor.type === "exclusion") continue;
      const rule = this.rules[anchor.index];
      const previous = latest.get(rule.group);
      if (previous && to <= previous.to && previous.doubt !== "other_sense") continue;
      if (!this.isMeant(rule, match)) continue;
      const exclusion = exclusions.get(rule.group);
      const lookAlike = exclusion !== undefined && exclusion.to >= to;
      const otherSense =
        (rule.notInNote !== NO_SET && noteHas(rule.notInNote)) ||
        (anchor.type === "abbreviation" && redefined?.has(this.page.tokens.word[from]) === true) ||
        this.keepsSense(previous, match) ||
        this.hasOtherSense(rule, match);
      const mention: Mention = {
        from: lookAlike ? exclusion.from : from,
        to: lookAlike ? exclusion.to : to,
        rule,
        match: anchor.type === "abbreviation" ? "abbreviation" : this.isMisspelt(match) ? "misspelling" : "term",
        hasGap: anchor.hasGap,
        doubt: lookAlike ? "look_alike" : otherSense ? "other_sense" : undefined,
      };
      const extendsPrevious =
        previous !== undefined &&
        from < previous.to &&
        (mention.doubt !== "other_sense" || previous.doubt === "other_sense");
      // A look-alike further on takes nothing from words that stood by themselves: "high sugar and low high density".
      if (extendsPrevious && lookAlike && anchor.hasGap && !previous.doubt && from > previous.from) continue;
      if (extendsPrevious && previous.rule.isClass && !rule.isClass && !mention.doubt) previous.to = to;
      else if (extendsPrevious) Object.assign(previous, mention, { from: Math.min(previous.from, mention.from) });
      else {
        mentions.push(mention);
        latest.set(rule.group, mention);
      }
    }
    this.syntax.reset(termsOf(mentions, extra));
    const sure: boolean[] = [];
    for (const { rule, doubt } of mentions) if (!rule.doubtful && !doubt) sure[rule.phenotype] = true;
    for (const mention of mentions) {
      const { rule, doubt } = mention;
      if (
        rule.doubtful &&
        !doubt &&
        !isSupported(this.page, this.syntax.at(mention.to - 1), mention, rule.support, sure[rule.phenotype] === true)
      )
        mention.doubt = "other_sense";
    }
    return mentions;
  }

  /** Words that need support and lack it are ordinary words, not mentions that were set aside. */
  private isMeant(rule: Rule, match: Match): boolean {
    const { page } = this;
    const { sets } = page;
    if (rule.sections.length > 0 && !rule.sections.includes(page.sections.at(match.from)?.type.name ?? ""))
      return false;
    if (rule.onlyAfter !== NO_SET && !sets.endsBefore(rule.onlyAfter, match.from)) return false;
    if (rule.near !== NO_SET && !sets.beside(rule.near, match, page.sentences.near(match, rule.within))) return false;
    if (rule.lowerCaseNear === NO_SET || (page.tokens.isCapitals(match.from) && page.breaks.mixedCase)) return true;
    const wider = {
      from: Math.max(0, match.from - rule.within),
      to: Math.min(page.tokens.count, match.to + rule.within),
    };
    return sets.beside(rule.lowerCaseNear, match, wider);
  }

  /** A word that has just had another sense keeps it for the rest of its sentence. */
  private keepsSense(previous: Mention | undefined, { from }: Match): boolean {
    if (previous?.doubt !== "other_sense" || previous.rule.basis !== "stated" || from - previous.to > SENSE_REACH)
      return false;
    const { tokens, sentences } = this.page;
    return (
      from > previous.from && tokens.word[from] === tokens.word[previous.from] && sentences.at(from).from < previous.to
    );
  }

  private hasOtherSense(rule: Rule, match: Match): boolean {
    const { page } = this;
    const { sets } = page;
    const { word } = page.tokens;
    if (rule.notSections.length > 0 && rule.notSections.includes(page.sections.at(match.from)?.type.name ?? ""))
      return true;
    if (rule.notAfter !== NO_SET && !page.sentences.startsAt(match.from)) {
      if (sets.endsBefore(rule.notAfter, word[match.from - 1] === HYPHEN ? match.from - 1 : match.from)) return true;
    }
    if (rule.notFollowedBy !== NO_SET && !page.sentences.startsAt(match.to)) {
      const joined = word[match.to] === HYPHEN && page.tokens.gap[match.to] === GLUED;
      if (sets.endAt(rule.notFollowedBy, joined ? match.to + 1 : match.to) > 0) return true;
    }
    if (rule.onlyFollowedBy !== NO_SET && page.tokens.isWord(match.to) && !page.sentences.startsAt(match.to)) {
      if (sets.endAt(rule.onlyFollowedBy, match.to) === 0 && !page.tokens.isAdverb(match.to)) return true;
    }
    return rule.notNear !== NO_SET && sets.beside(rule.notNear, match, page.sentences.near(match, rule.within));
  }

  private isMisspelt({ from, to }: Range): boolean {
    for (let i = from; i < to; i++) if (this.page.tokens.kind[i] === MISSPELT) return true;
    return false;
  }

  /** The abbreviations that the note itself spells out as something else: "cold agglutinin disease (CAD)". */
  private redefinedAbbreviations(wordings: readonly Match[]): Set<number> | undefined {
    const { word } = this.page.tokens;
    let redefined: Set<number> | undefined;
    for (let n = 0; n < wordings.length; n++) {
      const { from, to, anchor } = wordings[n];
      if (anchor.type !== "abbreviation" || to !== from + 1) continue;
      const bracketed = word[from - 1] === OPEN && word[to] === CLOSE;
      const longForm = bracketed
        ? this.spelledOut(from, from - 2, -1)
        : word[to] === OPEN
          ? this.spelledOut(from, to + 1, 1)
          : undefined;
      if (!longForm) continue;
      const { group } = this.rules[anchor.index];
      const ours = wordings
        .slice(Math.max(0, n - 12), n + 12)
        .some(
          (other) =>
            other.anchor.type === "rule" &&
            this.rules[other.anchor.index].group === group &&
            other.from < longForm.to &&
            other.to > longForm.from,
        );
      if (!ours) redefined = (redefined ?? new Set<number>()).add(word[from]);
    }
    return redefined;
  }

  /** The words from `start` on, in the given direction, if their initials spell the abbreviation. */
  private spelledOut(abbreviation: number, start: number, direction: 1 | -1): Range | undefined {
    const { tokens } = this.page;
    const letters = [...fold(tokens.text, tokens.start[abbreviation], tokens.end[abbreviation])];
    let at = start;
    for (const letter of direction === 1 ? letters : letters.reverse()) {
      if (tokens.word[at] === HYPHEN) at += direction;
      if (at < 0 || !tokens.isWord(at) || fold(tokens.text, tokens.start[at], tokens.start[at] + 1) !== letter)
        return undefined;
      at += direction;
    }
    return direction === 1 ? { from: start, to: at } : { from: at + 1, to: start + 1 };
  }
}

/** The stretches that the parser takes as single nouns, in order and apart. */
function termsOf(mentions: readonly Mention[], extra: readonly Range[]): Range[] {
  const terms: Range[] = [];
  const nouns: Range[] = mentions.filter(({ hasGap, rule }) => !hasGap && !rule.onlyDenied);
  for (const { from, to } of extra.length > 0 ? [...nouns, ...extra].sort((a, b) => a.from - b.from) : nouns) {
    const last = terms.at(-1);
    if (last && from < last.to) last.to = Math.max(last.to, to);
    else terms.push({ from, to });
  }
  return terms;
}
