/** The rows of a table that are no records. */

const RULE = /^[\s+`-]*$/;
/** What SQL Server, psql, SQL*Plus and MySQL print under the rows. */
const FOOTER =
  /^(?:\(\d+ (?:rows?|row\(s\))(?: affected)?\)|Completion time: \d{4}-\S+|Total execution time: [\d:.]+|Warning: Null value is eliminated .*|\d+ rows? (?:selected\.|in set.*))$/;
const TOTAL = /^(?:(?:grand|sub)[ -]?)?totals?(?: (?:rows|records|notes|count))?(?::? *[\d,]+|:)?$/i;
const FIGURE = /^[\d\s,.%$-]*(?:rows?|records?|notes?)?$/i;

export function isFurniture(cells: readonly string[], header: readonly string[]): boolean {
  // It is asked of every row, and most open with a number.
  if (cells.length > 1 && cells[0][0] >= "0" && cells[0][0] <= "9" && cells[0] !== header[0]) return false;
  return endsRows(cells, header) || isFiller(cells, header);
}

/** A footer, or the header again. Not even a note with unquoted line breaks goes on past one. */
export function endsRows(cells: readonly string[], header: readonly string[]): boolean {
  if (cells.length === 1 && cells[0].length < 100 && FOOTER.test(cells[0].trim())) return true;
  return header.length > 1 && header.every((name, at) => cells[at]?.includes(name) && cells[at].trim() === name);
}

/** An empty row, a rule, or a spreadsheet's totals. */
export function isFiller(cells: readonly string[], header: readonly string[]): boolean {
  // In a table of one column, an empty cell is an empty note.
  if (header.length === 1) return cells.length === 0 || (cells.length === 1 && /^-{3,}$/.test(cells[0]));
  const first = cells.findIndex((cell) => !RULE.test(cell));
  if (first < 0) return true;
  const isTotal = cells[first].length < 40 && TOTAL.test(cells[first].trim());
  return isTotal && cells.slice(first + 1).every((cell) => FIGURE.test(cell));
}
