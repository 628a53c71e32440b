/** What Word shows of a document's body: its paragraphs, tables, text boxes and forms, and then its footnotes. */
import { ChartsiftError } from "../../../../core/errors.js";
import { Layout } from "./layout.js";
import { symbolText } from "./symbols.js";
import { boxText, shownBy, type WordField } from "./word-field.js";
import { child, childElements, textOf, type XmlElement } from "./xml.js";

export interface Context {
  styles?: XmlElement;
  numbering?: XmlElement;
  /** Footnotes and endnotes. */
  notes: XmlElement[];
  /** The text of the parts that these elements embed. */
  embedded: Map<XmlElement, string>;
}

/** Settings, tracked deletions, and the pronunciation over a word. */
const NOT_SHOWN = /pr(?:ex)?$|^(?:del|movefrom|rt)$/;
const HIDING = ["vanish", "strike", "dstrike"];
const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", nobreakhyphen: "-" }));
const LIST_LEVELS = 9;
const MAX_STYLE_DEPTH = 20;

export const notWord = () => new ChartsiftError("not a Word document, or a damaged one");

/** Whatever its namespace prefix. */
export function attribute(element: XmlElement | undefined, name = "val"): string | undefined {
  const attributes = element?.attributes ?? {};
  return attributes[`w:${name}`] ?? Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

const isOn = (element: XmlElement | undefined) =>
  element !== undefined && !["0", "false", "off"].includes(attribute(element) ?? "");

export function bodyText(body: XmlElement, context: Context): string {
  return new BodyReader(context).read(body);
}

class BodyReader {
  private readonly layout = new Layout();
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly boxes: Map<string, string>;
  private readonly cited = new Set<string>();
  /** The open fields, innermost last. Each is silent until its result begins, and to its end if we showed its state. */
  private readonly fields: { field: WordField; stage: "instruction" | "result" | "answered" }[] = [];
  private silentFields = 0;
  /** The settings that the paragraph's styles give its runs, nearest first. */
  private inherited: XmlElement[] = [];
  private font: string | undefined;
  private hidden = false;

  constructor(private readonly context: Context) {
    this.boxes = boxBullets(context.numbering);
    this.styles = new Map(childElements(context.styles, "style").map((style) => [attribute(style, "styleid"), style]));
  }

  read(body: XmlElement): string {
    this.addChildren(body);
    // All that follows a field without an end would be taken for its instruction.
    if (this.silentFields > 0) throw notWord();
    for (const note of this.context.notes) {
      if (!this.cited.has(`${note.name}reference ${attribute(note, "id")}`)) continue;
      this.layout.emptyLine();
      this.addChildren(note);
    }
    return this.layout.toString().replaceAll("\u00a0", " ");
  }

  private addChildren(parent: XmlElement | undefined): void {
    for (const node of parent?.children ?? []) {
      if (typeof node !== "string") this.add(node);
      else if (["body", "p", "r"].includes(parent?.name ?? "") && node.trim() !== "") throw notWord();
    }
  }

  private add(element: XmlElement): void {
    const { name } = element;
    if (NOT_SHOWN.test(name)) return;
    if (name === "t") this.show(symbolText(textOf(element), this.font));
    else if (name === "r") this.addRun(element);
    else if (name === "p") this.addParagraph(element);
    else if (name === "tr") this.addRow(element);
    else if (name === "tc") this.addCell(element);
    else if (name === "sdt") this.addControl(element);
    else if (name === "fldchar") this.markField(element);
    else if (name === "fldsimple") this.addSimpleField(element);
    else if (name === "instrtext") this.instruct(symbolText(textOf(element), this.font));
    else if (name === "br" || name === "cr") this.breakLine();
    else if (name === "sym") this.addSymbol(element);
    else if (name.endsWith("notereference")) this.cite(element);
    else if (CHARACTERS.has(name)) this.show(CHARACTERS.get(name));
    // A text box is stored twice, for new programs and for old.
    else if (name === "alternatecontent") this.addChildren(child(element, "fallback") ?? child(element, "choice"));
    else if (this.context.embedded.has(element)) this.addBlock(this.context.embedded.get(element));
    else this.addChildren(element);
  }

  private isShowing(): boolean {
    return !this.hidden && this.silentFields === 0;
  }

  private show(text = ""): void {
    if (this.isShowing()) this.layout.verbatim(text);
  }

  private breakLine(): void {
    if (this.isShowing()) this.layout.lineBreak();
  }

  private cite(reference: XmlElement): void {
    if (this.isShowing()) this.cited.add(`${reference.name} ${attribute(reference, "id")}`);
  }

  private addBlock(text: string | undefined): void {
    this.layout.endLine();
    this.show(text);
    this.layout.endLine();
  }

  private addSymbol(symbol: XmlElement): void {
    const code = Number.parseInt(attribute(symbol, "char") ?? "", 16);
    if (code > 0) this.show(symbolText(String.fromCharCode(code), attribute(symbol, "font")));
  }

  /** The style that `reference` names, and those that it is based on. */
  private stylesOf(reference: XmlElement | undefined): XmlElement[] {
    const found: XmlElement[] = [];
    for (let next = reference; next && found.length < MAX_STYLE_DEPTH; ) {
      const style = this.styles.get(attribute(next));
      if (style) found.push(style);
      next = child(style, "basedon");
    }
    return found;
  }

  private addRun(run: XmlElement): void {
    const { hidden, font } = this;
    const sources = [run, ...this.stylesOf(child(run, "rpr", "rstyle")), ...this.inherited];
    const setting = (name: string) => sources.map((source) => child(source, "rpr", name)).find(Boolean);
    this.hidden ||= HIDING.some((name) => isOn(setting(name)));
    this.font = attribute(setting("rfonts"), "ascii");
    this.addChildren(run);
    Object.assign(this, { hidden, font });
  }

  private addParagraph(paragraph: XmlElement): void {
    const { layout, inherited } = this;
    const style = child(paragraph, "ppr", "pstyle");
    this.inherited = this.stylesOf(style);
    const list = [paragraph, ...this.inherited].map((source) => child(source, "ppr", "numpr")).find(Boolean);
    const isItem = list !== undefined && attribute(child(list, "numid")) !== "0";
    if (/^heading ?\d/i.test(attribute(child(this.inherited[0], "name")) ?? attribute(style) ?? "")) layout.emptyLine();
    else if (isItem)
      layout.startItem(this.boxes.get(`${attribute(child(list, "numid"))} ${attribute(child(list, "ilvl")) ?? 0}`));
    else layout.endLine();
    const before = layout.size;
    this.addChildren(paragraph);
    // An empty paragraph is an empty line. One whose text is all struck or hidden leaves none.
    if (layout.size === before && !isItem && textOf(paragraph).trim() === "") this.breakLine();
    layout.endItem();
    this.inherited = inherited;
  }

  private addRow(row: XmlElement): void {
    if (child(row, "trpr", "del")) return;
    this.layout.endLine();
    this.addChildren(row);
    this.layout.endRow();
  }

  private addCell(cell: XmlElement): void {
    this.layout.startCell();
    this.addChildren(cell);
    this.layout.endCell();
  }

  /** A content control. Until it is filled in, it shows a prompt that nobody wrote. */
  private addControl(control: XmlElement): void {
    const [box, content] = [child(control, "sdtpr", "checkbox"), child(control, "sdtcontent")];
    const { hidden } = this;
    if (box && child(content, "r")) this.showAnswer(boxText(isOn(child(box, "checked"))));
    else {
      this.hidden ||= isOn(child(control, "sdtpr", "showingplchdr"));
      this.addChildren(content);
    }
    this.hidden = hidden;
  }

  private showAnswer(answer: string): void {
    if (this.isShowing()) this.layout.apart(answer);
  }

  private addSimpleField(element: XmlElement): void {
    const answer = shownBy({ instruction: attribute(element, "instr") ?? "", entries: [] });
    if (answer === undefined) this.addChildren(element);
    else this.showAnswer(answer);
  }

  private instruct(text: string): void {
    const open = this.fields.at(-1);
    if (open) open.field.instruction += text;
  }

  private markField(mark: XmlElement): void {
    const type = attribute(mark, "fldchartype");
    if (type === "begin") {
      this.fields.push({ field: fieldOf(child(mark, "ffdata")), stage: "instruction" });
      this.silentFields++;
      return;
    }
    const open = this.fields.at(-1);
    if (open?.stage === "instruction") {
      this.silentFields--;
      const answer = shownBy(open.field);
      open.stage = answer === undefined ? "result" : "answered";
      if (answer !== undefined) {
        this.showAnswer(answer);
        this.silentFields++;
      }
    }
    if (type === "end" && this.fields.pop()?.stage === "answered") this.silentFields--;
  }
}

/** A checklist has boxes for bullets. By list and level. */
function boxBullets(numbering: XmlElement | undefined): Map<string, string> {
  const boxesOf = (design: XmlElement) =>
    childElements(design, "lvl")
      .slice(0, LIST_LEVELS)
      .flatMap((level) => {
        const bullet = symbolText(
          attribute(child(level, "lvltext")) ?? "",
          attribute(child(level, "rpr", "rfonts"), "ascii"),
        );
        return /^[☐☑☒]$/.test(bullet) ? { level: attribute(level, "ilvl"), bullet } : [];
      });
  const designs = new Map(
    childElements(numbering, "abstractnum").map((design) => [attribute(design, "abstractnumid"), boxesOf(design)]),
  );
  return new Map(
    childElements(numbering, "num").flatMap((list) =>
      (designs.get(attribute(child(list, "abstractnumid"))) ?? []).map(({ level, bullet }) => [
        `${attribute(list, "numid")} ${level}`,
        bullet,
      ]),
    ),
  );
}

function fieldOf(settings: XmlElement | undefined): WordField {
  const [box, list] = [child(settings, "checkbox"), child(settings, "ddlist")];
  const state = (name: string) => {
    const element = child(box ?? list, name);
    return element && Number(box ? isOn(element) : attribute(element));
  };
  return {
    instruction: "",
    kind: box ? "check box" : list && "drop-down",
    result: state(box ? "checked" : "result"),
    default: state("default"),
    entries: childElements(list, "listentry").map((entry) => attribute(entry) ?? ""),
  };
}
