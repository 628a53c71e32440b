/** A result's name and unit as a person would write them, from the LOINC and UCUM that systems send. */

/** The LOINC codes of measurements that give facts. Their long names bury the analyte, and some senders give none. */
const SHORT_NAMES = new Map(
  Object.entries({
    "Hemoglobin A1c": "4548-4 4549-2 17855-8 17856-6 59261-8",
    "LDL cholesterol": "2089-1 13457-7 18262-6 22748-8 39469-2",
    "HDL cholesterol": "2085-9 14646-4",
    "Total cholesterol": "2093-3 14647-2",
    Triglycerides: "2571-8 3043-7 14927-8",
    BMI: "39156-5",
    Weight: "29463-7 3141-9",
    Height: "8302-2 3137-7",
    "Ejection fraction": "10230-1 8806-2 18043-0",
    "Smoking status": "72166-2",
  }).flatMap(([name, codes]) => codes.split(" ").map((code) => [code, name] as const)),
);

/** `coded` is a code, its text and its system, and then perhaps the same in a second system. */
export function observationName(coded: readonly string[]): string | undefined {
  const isLoinc = (at: number) => /^(?:LN|LOINC|)$/i.test(coded[at + 2] ?? "");
  const short = [0, 3].filter(isLoinc).flatMap((at) => SHORT_NAMES.get(coded[at]) ?? []);
  // In "Glucose [Mass/volume] in Serum or Plasma", the brackets name the kind of quantity.
  return short[0] ?? ((coded[1] || coded[4])?.replace(/ \[[^[\]]{1,40}\]/, "").trim() || undefined);
}

/** UCUM's `[lb_av]`, `[in_i]` and `mm[Hg]` are lb, in and mmHg. */
export function unitName(unit: string | undefined): string | undefined {
  return unit?.replace(/\[([A-Za-z]+)(?:_[a-z]+)?\]/g, "$1");
}
