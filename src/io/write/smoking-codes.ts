/** SNOMED CT codes for smoking. The five labels merge what these codes part, so the basis chooses. */
import { SMOKING } from "../../core/labels.js";
import type { Result } from "../../core/result.js";

export const SMOKING_CODES = {
  everyDay: { code: "449868002", display: "Smokes tobacco daily" },
  someDays: { code: "428041000124106", display: "Occasional tobacco smoker" },
  smoker: { code: "77176002", display: "Smoker" },
  former: { code: "8517006", display: "Ex-smoker" },
  never: { code: "266919005", display: "Never smoked tobacco" },
  unknown: { code: "266927001", display: "Tobacco smoking consumption unknown" },
};

export const PACK_YEARS = { code: "401201003", display: "Cigarette pack-years" };

/** What the statements about the present agree on. An average per day says nothing of it: that may be a pack a week. */
function frequencyOf(evidence: Result["evidence"]): "daily" | "some_days" | undefined {
  const said = evidence.filter(
    ({ task, used, context, frequency }) => task === SMOKING && used && frequency && context.length === 0,
  );
  return said.every(({ frequency }) => frequency === said[0].frequency) ? said[0]?.frequency : undefined;
}

export function smokingCode({ labels, basis, evidence }: Result): { code: string; display: string } {
  const label = labels[SMOKING];
  if (label === "past" || basis[SMOKING] === "recent_quit") return SMOKING_CODES.former;
  const frequency = label === "current" && frequencyOf(evidence);
  if (frequency) return frequency === "daily" ? SMOKING_CODES.everyDay : SMOKING_CODES.someDays;
  if (label === "current" || label === "smoker") return SMOKING_CODES.smoker;
  // "Does not smoke" and second-hand exposure leave open whether the patient ever did.
  return basis[SMOKING] === "never_smoked" ? SMOKING_CODES.never : SMOKING_CODES.unknown;
}
