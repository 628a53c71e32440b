/** A model file holds hashes in place of the words that it learned from notes. They match as the words did. */

import { hashOfForm, SEALED } from "./chart/words.js";
import { diseaseOf } from "./tasks.js";

/** All but the "no" of `NEGATED`, which is ours. */
const WORD = /(?<![\p{L}\p{M}])(?!no:)[\p{L}\p{M}]+/gu;
/** Where a recipe's state keeps what it took from notes. So does a state that is only a list of terms. */
const LEARNED = ["features", "keywords", "terms", "name"];

/** Sealing twice changes nothing. */
export const sealed = (name: string): string => name.replace(WORD, (word) => SEALED + hashOfForm(word));

interface Stored {
  wording: { smoking: { keywords: string[] } };
  tasks: { task: string; state: unknown }[];
}

export function sealAll<Model extends Stored>(learned: Model): Model {
  const { wording, tasks } = learned;
  const sealTask = (model: Stored["tasks"][number]) => {
    const given = [diseaseOf(model.task), ...wording.smoking.keywords];
    const seal = (value: unknown, key: string): unknown => {
      if (typeof value === "string")
        return LEARNED.includes(key) && (key === "features" || !given.includes(value)) ? sealed(value) : value;
      if (Array.isArray(value)) return value.map((item) => seal(item, key));
      if (typeof value !== "object" || value === null) return value;
      // The ensemble's routes are keyed by a user's labels.
      if (key === "routes") return value;
      return Object.fromEntries(Object.entries(value).map(([inner, item]) => [inner, seal(item, inner)]));
    };
    return { ...model, state: seal(model.state, "terms") };
  };
  return { ...learned, tasks: tasks.map(sealTask) };
}
