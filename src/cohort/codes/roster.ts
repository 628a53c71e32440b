/** Joins the patients of a table of codes to those of the results. */
import { ChartsiftError } from "../../core/errors.js";
import { patientTitle } from "../../core/note.js";
import { listSome } from "../../evaluate/format.js";
import { faultAt, type Place } from "../table.js";
import type { Cohort } from "../types.js";

const loosely = (id: string) => id.toLowerCase().replace(/^0+/, "");

export class Roster {
  /** The rows of the results whose patient is in the table, with whatever code. */
  readonly met: Uint8Array;
  readonly #rows = new Map<string, number[]>();
  readonly #loose = new Map<string, number>();
  /** By row, the first id that is nearly its patient's. */
  readonly #near = new Map<number, { id: string; place: Place }>();
  readonly #strangers = new Set<string>();

  constructor(private readonly cohort: Cohort) {
    this.met = new Uint8Array(cohort.members.length);
    for (const [row, { patient, authority }] of cohort.members.entries()) {
      for (const name of new Set([patient, patientTitle({ patient, patient_authority: authority }) ?? patient])) {
        const rows = this.#rows.get(name);
        if (rows) rows.push(row);
        else this.#rows.set(name, [row]);
      }
      this.#loose.set(loosely(patient), row);
    }
  }

  /** `authority` is undefined where the table has no such column. */
  rowsOf(id: string, authority: string | undefined, place: Place): number[] {
    const { members } = this.cohort;
    let rows = (this.#rows.get(id) ?? []).filter((row) => members[row].status !== "error");
    if (rows.some((row) => members[row].authority !== members[rows[0]].authority)) {
      if (authority === undefined)
        throw new ChartsiftError("the results have several people with this id; add a column patient_authority");
      rows = rows.filter((row) => (members[row].authority ?? "") === authority);
    } else if (authority) rows = rows.filter((row) => (members[row].authority ?? authority) === authority);
    for (const row of rows) this.met[row] = 1;
    if (!this.#rows.has(id)) {
      const near = this.#loose.get(loosely(id));
      if (near !== undefined && !this.#near.has(near)) this.#near.set(near, { id, place });
      if (this.#strangers.size < 3) this.#strangers.add(id);
    }
    return rows;
  }

  /** Ids that fail to join would pass for patients without any disease. */
  check(input: string): void {
    const { members, name } = this.cohort;
    for (const [row, { id, place }] of this.#near) {
      if (this.met[row] || members[row].status === "error") continue;
      const both = `the patient ${listSome([id])} is ${listSome([members[row].patient])} in ${name}`;
      throw faultAt(place, `${both}, but for leading zeros or letter case; write the ids alike in both files`);
    }
    if (this.met.includes(1)) return;
    const ours = listSome(members.slice(0, 3).map(({ patient }) => patient));
    throw new ChartsiftError(
      `${input} and ${name} have no patient in common. The codes have ${listSome([...this.#strangers]) || "none"}; the results have ${ours}.`,
    );
  }
}
