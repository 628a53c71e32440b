/**
 * Builds plain text from a document's structure, the same way for every format: a paragraph or a table row is
 * a line, and a tab parts the cells of a row. Separators wait for the next text, so that those which markup
 * piles up (a paragraph in a cell in a row) come out once.
 */
export class Layout {
  private readonly parts: string[] = [];
  private breaks = 0;
  private tabs = 0;
  private spaced = false;
  private bullet = "";
  private lineIsEmpty = true;
  private cellIsEmpty = false;
  private afterAnswer = false;

  /** Grows with each text that is added. */
  get size(): number {
    return this.parts.length;
  }

  /** Text whose spacing is meant. */
  verbatim(text: string): void {
    if (text === "") return;
    if (this.afterAnswer && /^[\p{L}\p{N}]/u.test(text)) this.space();
    if (this.parts.length > 0) this.parts.push("\n".repeat(this.breaks));
    if (this.tabs > 0) this.parts.push("\t".repeat(this.tabs));
    else if (this.spaced && !this.lineIsEmpty) this.parts.push(" ");
    this.parts.push(this.bullet, text);
    this.breaks = this.tabs = 0;
    this.bullet = "";
    this.spaced = this.cellIsEmpty = this.afterAnswer = false;
    this.lineIsEmpty = text.endsWith("\n");
  }

  /** Text from markup, where any run of white space is one space. */
  flow(text: string): void {
    const squeezed = text.replace(/[ \t\r\n\f]+/g, " ");
    if (squeezed.startsWith(" ")) this.space();
    this.verbatim(squeezed.replace(/^ | $/g, ""));
    if (squeezed.endsWith(" ")) this.space();
  }

  /** A form's answer, which no word may touch. */
  apart(text: string): void {
    if (/\S/.test(this.parts.at(-1)?.at(-1) ?? "")) this.space();
    this.verbatim(text);
    this.afterAnswer = true;
  }

  space(): void {
    this.spaced = true;
  }

  /** A break that the author typed: two in a row leave an empty line. */
  lineBreak(): void {
    if (this.cellIsEmpty) return;
    this.breaks++;
    this.tabs = 0;
    this.lineIsEmpty = true;
  }

  /** The edge of a block: what follows starts a line. */
  endLine(): void {
    if (!this.lineIsEmpty) this.lineBreak();
  }

  emptyLine(): void {
    this.endLine();
    if (!this.cellIsEmpty) this.breaks = Math.max(this.breaks, 2);
  }

  startItem(bullet = "-"): void {
    this.endLine();
    this.bullet = `${bullet} `;
  }

  endItem(): void {
    this.bullet = "";
    this.endLine();
  }

  startCell(): void {
    this.cellIsEmpty = true;
  }

  endCell(): void {
    if (!this.cellIsEmpty) {
      this.breaks = 0;
      this.lineIsEmpty = false;
    }
    this.tabs++;
    this.cellIsEmpty = true;
  }

  endRow(): void {
    this.tabs = 0;
    this.cellIsEmpty = false;
    this.endLine();
  }

  toString(): string {
    return this.parts.join("");
  }
}
