import { CLOSE, COLON, COMMA, HYPHEN, OPEN, SLASH } from "../text/characters.js";
import { cueOf, type Item, type Surroundings } from "./phrasing.js";
import { type FoundCue, Role, Signal } from "./senses.js";

const MOST_WORDS = 4;
const MOST_LIST_WORDS = 12;
const SKIPPED_BEFORE_VERB = Role.linking_verb | Role.filler | Role.stop;

/**
 * Whether the cue at `k` ends its clause. If it has an object of its own it speaks of that, not of the mention:
 * "hypertension, likely due to pain", "asthma, ruled out for infarction".
 */
export function endsClause(items: readonly Item[], k: number): boolean {
  const next = items[k + 1];
  if (next === undefined) return true;
  if (next.roles & Role.filler && next.roles & Role.not_reason && next.sense.after === null)
    return endsClause(items, k + 1);
  if (next.mark !== 0)
    return next.mark !== SLASH && next.mark !== COLON && !(next.mark === HYPHEN && isCompound(items, k));
  if (next.sense.signals & Signal.grounds) return true;
  if (next.roles & (Role.cause | Role.purpose)) return false;
  return (next.roles & (Role.preposition | Role.stop | Role.and | Role.not_reason)) !== 0;
}

const isCompound = (items: readonly Item[], k: number): boolean =>
  items[k + 2] !== undefined && items[k].sense.before === "negated";

/** Whether the mention only modifies a noun that takes it for granted: "no gout flare" denies the flare. */
export function isPresupposed({ items, after }: Surroundings): boolean {
  return after < items.length && (items[after].roles & Role.presupposing) !== 0;
}

function compoundHead({ items, after }: Surroundings): FoundCue | undefined {
  let k = items[after]?.mark === HYPHEN ? after + 1 : after;
  // "diabetes and lipid screening": the head is shared with one more word.
  if (k + 2 < items.length && (items[k].roles & (Role.and | Role.or) || items[k].mark === SLASH)) {
    if (items[k + 1].roles === 0 && items[k + 2].sense.compound === "hypothetical") k += 2;
  }
  const meaning = items[k]?.sense.compound;
  return meaning ? cueOf(items[k], meaning) : undefined;
}

/** Walks right from a mention to the end of its clause, and returns the cue that speaks of it. */
export function cueAfter(around: Surroundings): FoundCue | undefined {
  return compoundHead(around) ?? secondPredicate(around) ?? firstPredicate(around);
}

/** "Sleep apnea was looked for twice and not found": the mention is the subject of both verbs, and the last has the outcome. */
function secondPredicate({ items, after }: Surroundings): FoundCue | undefined {
  if (!(items[after]?.roles & Role.linking_verb)) return undefined;
  for (let k = after + 2; k < items.length - 1 && k < after + MOST_LIST_WORDS + MOST_WORDS; k++) {
    if (!(items[k].roles & (Role.and | Role.stop))) continue;
    let verb = k + 1;
    while (verb < items.length - 1 && items[verb].sense.after === null && items[verb].roles & SKIPPED_BEFORE_VERB)
      verb++;
    const meaning = items[verb].sense.after;
    if (meaning !== null && endsClause(items, verb)) return cueOf(items[verb], meaning);
  }
  return undefined;
}

/** Whether the predicate goes on after a comma: "gout, unlikely", "the third, gout, is unlikely". */
function resumesAt(items: readonly Item[], k: number): boolean {
  return Boolean(items[k]?.sense.after ?? (items[k]?.roles & Role.linking_verb && items[k + 1]?.sense.after));
}

function firstPredicate(around: Surroundings): FoundCue | undefined {
  const { items } = around;
  let words = 0;
  let separators = 0;
  let alternatives = false;
  let needsVerb = false;
  let verb = 0;
  let brackets = 0;
  for (let k = around.after; k < items.length; k++) {
    const item = items[k];
    const { roles, mark, sense } = item;
    if (roles & Role.linking_verb) verb |= roles;
    if (sense.after !== null && !(sense.after === "negated" && isPresupposed(around))) {
      const plural = ((verb | roles) & Role.plural_verb) !== 0;
      const shared = separators === 0 || alternatives || plural;
      const attached = verb !== 0 || plural || (!needsVerb && words <= (sense.before === null ? 2 : 0));
      const complete =
        endsClause(items, k) || (verb !== 0 && sense.before === null && !(items[k + 1].roles & Role.cause));
      if (shared && attached && complete && (brackets === 0 || words === 0)) return cueOf(item, sense.after);
    }
    if (roles & Role.versus) return separators === 0 && verb === 0 && !needsVerb ? cueOf(item, "uncertain") : undefined;
    if (roles & (Role.linking_verb | Role.filler) || (sense.before === "historical" && k === around.after)) continue;
    if (k === around.after && mark === COMMA && items[k + 1]?.sense.signals & Signal.which) {
      // "Gout, which she feared, has been excluded".
      const close = items.slice(k + 2, k + MOST_LIST_WORDS).findIndex((other) => other.mark === COMMA);
      if (close < 0 || !(items[k + close + 3]?.roles & Role.linking_verb)) break;
      k += close + 2;
      continue;
    }
    if (
      sense.before !== null ||
      roles & (Role.stop | Role.verb | Role.cause | Role.having | Role.pronoun | Role.patient)
    )
      break;
    if (mark === OPEN) brackets++;
    else if (mark === CLOSE) {
      if (brackets > 0) words = 0;
      brackets = Math.max(0, brackets - 1);
    } else if (mark === COMMA && words === 0 && resumesAt(items, k + 1)) continue;
    else if (mark === COMMA || roles & (Role.and | Role.or)) {
      if (verb !== 0) break;
      separators++;
      alternatives ||= (roles & Role.or) !== 0;
    } else if (mark === 0) {
      if (roles & Role.preposition) needsVerb = true;
      if (verb !== 0 || ++words > (separators > 0 ? MOST_LIST_WORDS : MOST_WORDS)) break;
    }
  }
  return undefined;
}
