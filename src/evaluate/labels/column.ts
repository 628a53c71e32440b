/** One task's labels, a small integer for each row: a run may hold a million notes. */
export class LabelColumn {
  /** By code. Code 0 is a row that was not judged. */
  readonly labels: (string | undefined)[] = [undefined];
  #codes = new Uint16Array(64);

  /** The code of a label, which is added if it is new. */
  codeOf(label: string): number {
    const code = this.labels.indexOf(label);
    return code >= 0 ? code : this.labels.push(label) - 1;
  }

  codeAt(row: number): number {
    return row >= 0 && row < this.#codes.length ? this.#codes[row] : 0;
  }

  /** False, with no change, if the row has a label already. */
  fill(row: number, code: number): boolean {
    if (row >= this.#codes.length) {
      const longer = new Uint16Array(2 * row);
      longer.set(this.#codes);
      this.#codes = longer;
    }
    if (this.#codes[row] !== 0) return false;
    this.#codes[row] = code;
    return true;
  }

  /** Several labels may become one. */
  relabelled(rename: (label: string) => string): LabelColumn {
    const column = new LabelColumn();
    const codes = this.labels.map((label) => (label === undefined ? 0 : column.codeOf(rename(label))));
    column.#codes = this.#codes.map((code) => codes[code]);
    return column;
  }

  /** Takes over the labels of `other`, and gives the rows that had one already. */
  absorb(other: LabelColumn): number[] {
    const taken: number[] = [];
    const codes = new Uint16Array(other.labels.length);
    for (let row = 0; row < other.#codes.length; row++) {
      const code = other.#codes[row];
      if (code === 0) continue;
      if (this.codeAt(row) !== 0) taken.push(row);
      else {
        codes[code] ||= this.codeOf(other.labels[code] as string);
        this.fill(row, codes[code]);
      }
    }
    return taken;
  }
}
