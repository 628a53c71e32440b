/** A spreadsheet stores a date, and an id with leading zeros, as a number. Only the cell's format tells. */
import { childElements, descendants, type XmlElement } from "../documents/extract/xml.js";

export type NumberReader = (stored: string) => string | Date;

/** Excel's day number of 1970-01-01, in each of its two calendars. */
const UNIX_DAY = 25_569;
const UNIX_DAY_FROM_1904 = 24_107;

const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);

/** A whole number keeps its digits, however many. Another loses the noise of its binary form. */
const plain = (stored: string) => (/^-?\d+$/.test(stored) ? stored : String(Number(stored)));

/** Excel keeps 15 digits of a number, and zeros stand for the rest. Shown as Excel shows it, such an id names nobody. */
const general = (stored: string) =>
  Number(stored) >= 1e15 && /^\d{15}0+$|e/i.test(stored)
    ? Number(stored).toExponential(14).toUpperCase()
    : plain(stored);

/** For a format such as 00000000 or 000-00-0000. */
function padded(stored: string, pattern: string): string {
  const places = pattern.replace(/[^0]/g, "").length;
  const digits = [...plain(stored).padStart(places, "0")];
  return digits.length === places && /^\d+$/.test(plain(stored))
    ? pattern.replace(/0/g, () => digits.shift() ?? "")
    : plain(stored);
}

/** Gives the reader for each style number. */
export function numberReaders(styles: XmlElement, from1904: boolean): (style: number) => NumberReader {
  const custom = new Map(
    childElements(descendants(styles, "numfmts")[0]).map(({ attributes }) => [
      attributes.numfmtid,
      attributes.formatcode,
    ]),
  );
  const date = (stored: string) =>
    new Date(Math.round((Number(stored) - (from1904 ? UNIX_DAY_FROM_1904 : UNIX_DAY)) * 86_400) * 1000);
  const readers = childElements(descendants(styles, "cellxfs")[0]).map(({ attributes: { numfmtid } }): NumberReader => {
    const code = custom.get(numfmtid)?.slice(0, 255);
    if (code === undefined) return isBuiltInDate(Number(numfmtid)) ? date : general;
    // Quoted text, a colour or locale in brackets, and an escaped character are no part of the pattern.
    if (/[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""))) return date;
    const pattern = code.split(";")[0].replace(/[\\"]/g, "");
    return /^0[0 -]+$/.test(pattern) ? (stored) => padded(stored, pattern) : general;
  });
  return (style) => readers[style] ?? general;
}
