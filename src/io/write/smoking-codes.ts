/** SNOMED CT codes for smoking. The five labels merge what these codes part, so the basis chooses. */
import { SMOKING } from "../../core/labels.js";
import type { Result } from "../../core/result.js";

export const SMOKING_CODES = {
  everyDay: { code: "449868002", display: "Smokes tobacco daily" },
  smoker: { code: "77176002", display: "Smoker" },
  former: { code: "8517006", display: "Ex-smoker" },
  never: { code: "266919005", display: "Never smoked tobacco" },
  unknown: { code: "266927001", display: "Tobacco smoking consumption unknown" },
};

export const PACK_YEARS = { code: "401201003", display: "Cigarette pack-years" };

/** One cigarette. */
const DAILY_PACKS = 0.05;

export function smokingCode({ labels, basis, facts }: Result): { code: string; display: string } {
  const label = labels[SMOKING];
  if (label === "past" || basis[SMOKING] === "recent_quit") return SMOKING_CODES.former;
  if (label === "current" && (facts.packs_per_day ?? 0) >= DAILY_PACKS) return SMOKING_CODES.everyDay;
  if (label === "current" || label === "smoker") return SMOKING_CODES.smoker;
  // "Does not smoke" and second-hand exposure leave open whether the patient ever did.
  return basis[SMOKING] === "never_smoked" ? SMOKING_CODES.never : SMOKING_CODES.unknown;
}
