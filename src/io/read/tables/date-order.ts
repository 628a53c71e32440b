/** Whether a file writes 01/02/2024 month first or day first, as its other dates show. */
import type { Row } from "../row.js";
import type { DayOrder, ReadOptions } from "../types.js";

const FIGURES = /^\s*(?:[a-z]{3,9}\.?,? )?(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?![\d/.-])/i;
/** So many dates that agree settle it. One that differs later is an error, and so does not pass unseen. */
const ENOUGH = 1000;

export class DateVotes {
  /** Of the notes' own dates, and of those in other columns. */
  private readonly own = { mdy: 0, dmy: 0 };
  private readonly others = { mdy: 0, dmy: 0 };

  add(cells: readonly unknown[], dateColumn: number): void {
    cells.forEach((cell, at) => {
      const [, first, second, year] = (typeof cell === "string" && cell.length <= 64 && FIGURES.exec(cell)) || [];
      const [least, most] = [Number(first), Number(second)].sort((a, b) => a - b);
      if (!(least >= 1 && least <= 12 && most > 12 && most <= 31)) return;
      const order = Number(first) > 12 ? "dmy" : "mdy";
      if (at === dateColumn) this.own[order]++;
      else if (year.length === 4) this.others[order]++;
    });
  }

  isEnough(): boolean {
    return this.own.mdy + this.own.dmy >= ENOUGH;
  }

  /** Undefined when no date tells, or when they disagree. */
  order(): DayOrder | undefined {
    const { mdy, dmy } = this.own.mdy + this.own.dmy > 0 ? this.own : this.others;
    if (mdy > 0 === dmy > 0) return undefined;
    return mdy > 0 ? "mdy" : "dmy";
  }
}

/** Whether the first rows have dates of the kind that may need settling. Other files are read only once. */
export function needsDateOrder(first: readonly Row[], dateColumn: number, options: ReadOptions): boolean {
  const isFigures = (cell: unknown) => typeof cell === "string" && FIGURES.test(cell);
  return options.dateOrder === undefined && first.some(({ cells }) => isFigures(cells[dateColumn]));
}

export async function dateOrderOf(
  rows: AsyncIterable<Row> | Iterable<Row>,
  dateColumn: number,
): Promise<DayOrder | undefined> {
  const votes = new DateVotes();
  try {
    for await (const { cells, error } of rows) {
      if (!error) votes.add(cells, dateColumn);
      if (votes.isEnough()) break;
    }
  } catch {
    // Reading proper meets the same fault, and reports it in its place.
  }
  return votes.order();
}
