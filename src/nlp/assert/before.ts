import { CLOSE, COLON, COMMA, HYPHEN, OPEN, PLUS, QUESTION, SLASH } from "../text/characters.js";
import type { Page } from "../text/page.js";
import { GLUED, LINE, NUMBER } from "../text/tokens.js";
import { endsClause } from "./after.js";
import { cueOf, type Item, type Surroundings } from "./phrasing.js";
import { type FoundCue, type Meaning, type Reach, Role, Signal } from "./senses.js";

const MOST_ITEMS = 120;
const MOST_MODIFIERS = 5;
const LONGEST_INSERTION = 8;
const LONGEST_CLAUSE = 14;

/** What the mention's own words, and the word after it, mean for the cues before it. */
export interface Shape {
  /** It only modifies a noun that takes it for granted: "gout flare". */
  presupposed?: boolean;
  /** It is a statement in itself, so a possessive takes nothing for granted: "his cholesterol was high". */
  isClause?: boolean;
}

/** What lies between a cue and the mention, gathered while walking left from the mention. */
class Path {
  commas = 0;
  ands = 0;
  /** Whether the nearest separator is "or", which ties the mention to the list before it. */
  afterOr = false;
  /** Still inside the mention's own entry of a list. */
  own = true;
  /** Unknown words in the mention's own entry, and in the entries before it. */
  ownWords = 0;
  otherWords = 0;
  /** Words passed since a verb, or since a link that makes the mention the object of something else; -1 if none. */
  pastVerb = -1;
  pastLink = -1;
  /** The same for a preposition in an earlier entry: "no allergies with hypertension, asthma". */
  pastEarlierLink = -1;
  /** Whether a verb other than "is" or "has" was passed. */
  acted = false;
  /** Whether the mention follows "is due to", which a hedge reaches over and a denial does not. */
  explains = false;
  established = false;
  /** Whether only an adjective takes the mention for granted. */
  lasting = false;
  presupposed = false;
  described = false;
  historical = false;

  passWord(): void {
    if (this.own) this.ownWords++;
    else this.otherWords++;
    if (this.pastVerb >= 0) this.pastVerb++;
    if (this.pastLink >= 0) this.pastLink++;
    if (this.pastEarlierLink >= 0) this.pastEarlierLink++;
  }
}

/** What follows the mention in its list. */
interface Tail {
  /** An "or" closes the list, so all its entries share one cue. */
  closedByOr: boolean;
  /** The mention has a predicate of its own: "diabetes is controlled". */
  predicate: boolean;
  /** A later entry has a negation of its own, so each cue covers one entry. */
  cueRepeats: boolean;
}

function tailOf({ items, after }: Surroundings): Tail {
  const tail = { closedByOr: false, predicate: false, cueRepeats: false };
  let own = true;
  let inModifier = false;
  for (let k = after; k < items.length && k < after + MOST_ITEMS; k++) {
    const { roles, sense, mark } = items[k];
    if (sense.before === "negated" && !own) tail.cueRepeats = true;
    if (own && roles & (Role.verb | Role.status) && k < after + 4) tail.predicate = true;
    if (roles & (Role.stop | Role.verb) || (sense.before !== null && sense.before !== "historical")) break;
    if (roles & Role.or && !inModifier) tail.closedByOr = true;
    if (tail.closedByOr) break;
    if (mark === COMMA || roles & Role.and) own = inModifier = false;
    else if (own && roles & (Role.preposition | Role.cause)) inModifier = true;
  }
  return tail;
}

function reaches(meaning: Meaning, reach: Reach, path: Path, around: Surroundings, opensClause: boolean): boolean {
  if (meaning === "historical") return path.pastVerb < 0 && path.pastLink <= 0;
  if (meaning === "passing") return path.pastVerb <= 0 && path.pastLink <= 0 && !path.established && path.ownWords <= 2;
  // A hedge covers a whole diagnosis: "probably the cough is asthma".
  const passesSubject =
    reach === "clause" || reach === "sentence" || (meaning === "uncertain" && reach !== "word" && !path.acted);
  const adjoins =
    path.lasting && path.pastLink < 0 && path.pastVerb < 0 && (path.afterOr || path.commas + path.ands === 0);
  if ((path.established && !adjoins) || path.pastLink > 0 || (path.pastVerb > 0 && !passesSubject)) return false;
  if (meaning === "negated" && (path.presupposed || (path.explains && reach === "word"))) return false;
  if (reach === "word") return path.commas + path.ands + path.ownWords === 0 && path.otherWords <= 2;
  if (path.ownWords > MOST_MODIFIERS && reach !== "clause") return false;
  if (path.own) return true;
  const tail = tailOf(around);
  if (path.afterOr || tail.closedByOr) return true;
  if (tail.predicate || path.historical || (path.pastEarlierLink > 0 && reach !== "list" && reach !== "enumeration"))
    return false;
  if (reach === "list" || reach === "enumeration") return true;
  if (path.described) return false;
  return path.commas === 0 || (reach === "series" && opensClause && !tail.cueRepeats);
}

/** The meaning of a bare mark, which depends on its spacing: "-DM" and "? gout" are cues, "Lungs - clear" is not. */
function meaningOfMark(page: Page, item: Item, around: Surroundings): Meaning | null {
  const { tokens } = page;
  const at = item.from;
  if (item.mark === QUESTION) return page.sentences.queriesNext(at) ? "uncertain" : null;
  const attached = tokens.gap[at + 1] === GLUED && tokens.isWord(at + 1);
  const detached = tokens.gap[at] !== GLUED || !(tokens.isWord(at - 1) || tokens.kind[at - 1] === NUMBER);
  if (item.mark === PLUS) return attached && detached ? "affirmed" : null;
  if (item.mark !== HYPHEN || !attached || !detached || tokens.word[at - 1] === HYPHEN) return null;
  const signed = around.items.some((other) => other !== item && (other.mark === PLUS || isMinusInList(page, other)));
  if (page.layout.startsLine(at)) return signed ? "negated" : null;
  return signed || tokens.word[at - 1] === COMMA || tokens.word[at - 1] === COLON ? "negated" : null;
}

function isMinusInList({ tokens }: Page, { mark, from }: Item): boolean {
  return mark === HYPHEN && tokens.word[from - 1] === COMMA && tokens.gap[from] < LINE;
}

/** The index of the bracket that the one at `k` closes, or `k` if there is none nearby. */
function openingOf(items: readonly Item[], k: number): number {
  for (let open = k - 1; open >= 0 && open > k - 30; open--) if (items[open].mark === OPEN) return open;
  return k;
}

/** If the comma at `k` ends words that were put in after a cue ("not, to my mind, depressed"), the comma before them. */
function insertionBefore(items: readonly Item[], k: number): number {
  for (let open = k - 2; open > 0 && open >= k - LONGEST_INSERTION; open--) {
    if (items[open].mark !== COMMA) continue;
    const cue = items[open - 1].sense;
    const waits = cue.before !== null && cue.before !== "historical" && (open < 2 || items[open - 2].mark === 0);
    const inserted = items[open + 1].roles & (Role.preposition | Role.stop | Role.filler | Role.pronoun);
    return waits && inserted ? open : -1;
  }
  return -1;
}

/** If the comma at `k` ends grounds that stand between a subject and its verb (", given the edema,"), the comma before them. */
function groundsBefore(items: readonly Item[], k: number): number {
  const first = Math.max(0, k - LONGEST_CLAUSE);
  const open = first + items.slice(first, k).findLastIndex(({ mark }) => mark === COMMA);
  return open >= first && items[open + 1].sense.signals & Signal.grounds ? open : -1;
}

/** The cue of doubt that opens the clause which ends at `k`. */
function openQuestion(items: readonly Item[], k: number): Item | undefined {
  const opening = items
    .slice(Math.max(0, k - LONGEST_CLAUSE), k)
    .findLast(({ sense, roles, mark }) => sense.before !== null || roles & Role.stop || mark === COMMA);
  return opening?.sense.before === "uncertain" && opening.sense.reach === "clause" ? opening : undefined;
}

/** Whether the mention is counted ("1 ppd") or says what the patient is ("obese"), unlike the bare nouns of a denied list. */
function standsByItself({ tokens }: Page, { items, before, after }: Surroundings): boolean {
  const first = items[before + 1];
  if (first === undefined) return false;
  const isAlone = after === before + 2 && items[after]?.mark !== 0;
  return tokens.kind[first.from] === NUMBER || (isAlone && (first.sense.signals & Signal.describing) !== 0);
}

/** Walks left from a mention through its list and clause, and adds the cues that reach it. */
export function addCuesBefore(
  page: Page,
  around: Surroundings,
  { presupposed, isClause }: Shape,
  cues: FoundCue[],
): void {
  const { items } = around;
  let path = new Path();
  path.presupposed = presupposed ?? false;
  path.described = standsByItself(page, around);
  const isVerb = (items[around.before + 1]?.roles & Role.verb) !== 0;
  let hedged = false;
  let insertion = -1;
  for (let k = around.before; k >= 0 && k > around.before - MOST_ITEMS; k--) {
    const item = items[k];
    const { roles, mark, sense } = item;
    path.described ||= path.own && page.tokens.kind[item.from] === NUMBER;
    const signMeaning = mark === 0 ? null : meaningOfMark(page, item, around);
    // A cue with a comma straight after it is an answer to what came before.
    const answers =
      k < around.before && items[k + 1].mark === COMMA && k + 1 !== insertion && !opensVerbs(item, around);
    // "Most likely" and "not seen" mostly follow what they speak of, but lead on to it if their clause goes on.
    const turned =
      sense.before === null &&
      item.to - item.from > 1 &&
      !endsClause(items, k) &&
      !(sense.after === "negated" && items[k + 1].roles & Role.cause)
        ? sense.after
        : null;
    const meaning = signMeaning ?? turned ?? (answers ? null : sense.before);
    if (meaning !== null && meaning !== "other_person") {
      const reach = signMeaning || turned ? "phrase" : sense.reach;
      const applies = reaches(meaning, reach, path, around, k === 0 || items[k - 1].mark !== COMMA);
      // In "no findings suggestive of gout" the negation covers the hedge; in "no fever, possible gout" and
      // "not clear whether it is gout" it does not.
      if (applies && (!hedged || meaning !== "uncertain")) cues.push(cueOf(item, meaning));
      if (meaning === "passing") passItem(path, item, items[k + 1]);
      else if (meaning === "historical") path.historical ||= path.own && !(k > 0 && items[k - 1].roles & Role.or);
      else if (meaning === "uncertain" && applies && (reach === "phrase" || reach === "word")) hedged = true;
      else if (applies || reach !== "word" || meaning === "affirmed") return;
      continue;
    }
    if (sense.signals & Signal.subordinate && path.commas > 0) {
      // "No cough, dyspnea when lying flat, or asthma": the clause belongs to its own entry.
      path.pastVerb = path.pastLink = -1;
      path.pastEarlierLink = 0;
      continue;
    }
    if (roles & Role.stop) return;
    // "No risk factors, such as gout" and "no evidence on any film of gout" deny the mention along with their noun.
    const exemplifies = sense.signals & Signal.such_as && path.pastVerb < 0 && path.pastLink < 0 && !path.established;
    const completes =
      sense.signals & Signal.evidence &&
      path.pastVerb < 0 &&
      items[k + 1].roles & Role.preposition &&
      endsWithOf(items, k, around.before);
    if (exemplifies || completes) {
      path = new Path();
      if (exemplifies && items[k - 1]?.mark === COMMA) k--;
      continue;
    }
    // "Whether this is a sprain or represents gout".
    const whether = roles & Role.or && path.pastVerb === 0 && path.pastLink < 0 ? openQuestion(items, k) : undefined;
    if (whether) {
      cues.push(cueOf(whether, "uncertain"));
      return;
    }
    const grounds = mark === COMMA && path.pastVerb === 0 && !path.acted ? groundsBefore(items, k) : -1;
    if (grounds >= 0) {
      k = grounds;
      continue;
    }
    // "No mass or stricture, with a hernia and reflux".
    if (mark === COMMA && k < around.before && items[k + 1].roles & Role.having && !tailOf(around).closedByOr) return;
    if (mark === COMMA && path.own) insertion = insertionBefore(items, k);
    if (mark === COMMA && path.own && insertion >= 0) k = insertion;
    else if (mark === CLOSE) k = openingOf(items, k);
    else if (mark === COLON || (mark === HYPHEN && page.layout.isDash(item.from)))
      path.pastLink = Math.max(path.pastLink, 0);
    else if (
      mark === COMMA ||
      roles & (Role.and | Role.or | Role.versus) ||
      (mark === SLASH && isAlternative(page, item))
    ) {
      // "Negative for asthma and for gout" repeats the cue's last word.
      if (path.own && path.pastLink === 0 && path.pastVerb < 0 && repeatsCue(page, items, k + 1)) path.pastLink = -1;
      if (
        hedged ||
        path.pastVerb >= 0 ||
        path.pastLink >= 0 ||
        (isVerb && path.own && !(roles & Role.or) && !tailOf(around).closedByOr)
      )
        return;
      if (path.own && roles & Role.versus) cues.push(cueOf(item, "uncertain"));
      if (path.own) path.afterOr = (roles & Role.or) !== 0;
      if (mark === COMMA) {
        path.commas++;
        path.pastEarlierLink = -1;
      } else if (roles & Role.and) path.ands++;
      path.own = false;
    } else if (!(isClause && k === around.before && roles & Role.established)) passItem(path, item, items[k + 1]);
  }
}

/** Whether the words between the noun at `k` and the mention lead back to that noun: "evidence in her file of". */
function endsWithOf(items: readonly Item[], k: number, before: number): boolean {
  const last = items
    .slice(k + 3, before + 1)
    .findLast(({ roles, sense }) => roles & Role.preposition || sense.signals & Signal.of);
  return last !== undefined && (last.sense.signals & Signal.of) !== 0;
}

/** "Does not drink, smoke or use drugs". */
function opensVerbs({ from, to, sense }: Item, around: Surroundings): boolean {
  return sense.before === "negated" && sense.reach === "phrase" && to - from > 1 && tailOf(around).closedByOr;
}

function repeatsCue({ tokens }: Page, items: readonly Item[], k: number): boolean {
  if (items[k].roles & Role.purpose) return true;
  const cue = items.slice(Math.max(0, k - MOST_ITEMS), k).findLast(({ sense }) => sense.before !== null);
  return (
    cue !== undefined && items[k].to === items[k].from + 1 && tokens.word[cue.to - 1] === tokens.word[items[k].from]
  );
}

function isAlternative({ tokens }: Page, slash: Item): boolean {
  return tokens.isWord(slash.from - 1) && tokens.isWord(slash.to);
}

function passItem(path: Path, { roles, mark, sense }: Item, next: Item): void {
  // "No flares of gout or asthma" takes both for granted; "no ulcers or asthma" denies both.
  const governs =
    path.own ||
    (path.commas === 0 && (next.roles & (Role.preposition | Role.established) || next.sense.signals & Signal.of));
  if (roles & Role.presupposing && governs) path.presupposed = true;
  if (roles & Role.verb) {
    path.pastVerb = Math.max(path.pastVerb, 0);
    path.acted ||= !(roles & Role.linking_verb);
    // "Is due to" links the subject to the mention, as "is" alone does.
    if (roles & Role.linking_verb && path.pastLink === 0) {
      path.pastLink = -1;
      path.explains = true;
    }
  } else if (path.pastVerb >= 0 && roles & (Role.preposition | Role.cause)) path.pastVerb++;
  else if (roles & Role.cause || (roles & Role.preposition && path.own)) path.pastLink = Math.max(path.pastLink, 0);
  else if (roles & Role.preposition) path.pastEarlierLink = Math.max(path.pastEarlierLink, 0);
  else if (roles & Role.established) {
    // "Longstanding" carries over "and"; "his" and "her" stay with their own noun.
    const shared = path.own || (path.commas === 0 && !(roles & (Role.male | Role.female)));
    path.lasting = (sense.signals & Signal.lasting) !== 0 && (path.lasting || !path.established);
    path.established ||= shared && path.pastVerb < 0 && path.pastLink < 0;
  } else if (roles & Role.severity) path.described ||= path.own;
  else if (mark === 0 && !(roles & (Role.filler | Role.pronoun | Role.patient))) path.passWord();
}
