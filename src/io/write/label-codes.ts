import type { Result } from "../../core/result.js";
import type { Coded } from "./types.js";

/** The SNOMED CT code of a habit's status or of a class. The basis chooses first, as a label merges what codes part. */
export function labelCode({ name, labelCodes }: Coded, { labels, basis }: Result): string | undefined {
  const key = [basis[name], labels[name]].find((one) => Object.hasOwn(labelCodes, one));
  return key && labelCodes[key];
}
