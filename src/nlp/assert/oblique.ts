import { COLON, COMMA } from "../text/characters.js";
import type { Surroundings } from "./phrasing.js";
import { Role, Signal } from "./senses.js";

const MOST_ITEMS = 8;

/**
 * Whether a mention hangs from another noun or verb ("treatment for gout", "to evaluate gout") rather than is said to
 * be so ("has gout", "known gout", or "Gout" as an entry of a list).
 */
export function isOblique({ items, before }: Surroundings): boolean {
  for (let k = before; k >= 0 && k > before - MOST_ITEMS; k--) {
    const { roles, mark, sense } = items[k];
    if (sense.before === "passing") return true;
    if (
      sense.before !== null ||
      mark === COLON ||
      mark === COMMA ||
      roles & (Role.established | Role.having | Role.stop)
    )
      return false;
    if (roles & Role.verb) return false;
    if (roles & (Role.preposition | Role.cause)) return true;
    if (sense.signals & Signal.of && !(k > 0 && items[k - 1].sense.signals & Signal.evidence)) return true;
  }
  return false;
}
