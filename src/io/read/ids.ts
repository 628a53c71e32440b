/** Ids as spreadsheets and statistics programs leave them. */

/** How SQL tools, R, pandas, SAS, Excel and people write a missing value. */
const MISSING =
  /^(?:[<[(]?(?:null|n\/?a|na[nt]|none|nil|missing|unknown|undefined)[>\])]?|\\N|#(?:n\/a|value!|ref!|null!|name\?)|[-.?#]*)$/i;
const FLOAT = /^(\d+)(?:[.,](\d+))?(?:(e\+?)(\d\d?))?$/i;
/** A double holds no more than this many digits exactly. */
const EXACT_DIGITS = 15;

export function isMissing(value: string): boolean {
  // Nearly every id and date ends in a digit, as no mark does.
  const last = value.charCodeAt(value.length - 1);
  return !(last >= 48 && last <= 57) && MISSING.test(value.trim());
}

/** The whole number that a float column shows as `456.0` or `1e+05`. Undefined where digits were rounded away. */
export function plainId(value: string): string | undefined {
  if (!value.includes(".") && !value.includes("+")) return value;
  const [, whole, fraction = "", mark, exponent] = FLOAT.exec(value) ?? [];
  if (whole === undefined) return value;
  if (!mark) return /^0+$/.test(fraction) && !/^0\d/.test(whole) ? whole : value;
  const zeros = Number(exponent) - fraction.length;
  if (whole.length > 1 || zeros < 0) return value;
  // R shortens a round number, and Java drops only zeros. Excel and C's %g show what fits.
  const isExact = zeros === 0 || (mark === "e+" && fraction === "") || mark === "E";
  return isExact && Number(exponent) < EXACT_DIGITS ? whole + fraction + "0".repeat(zeros) : undefined;
}

/** The patient or encounter that a cell names, if any. A mark that many rows share would merge them. */
export function nameIn(value: string): string | undefined {
  return value === "" || isMissing(value) ? undefined : plainId(value);
}
