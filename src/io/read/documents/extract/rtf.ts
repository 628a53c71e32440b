import { TextDecoder } from "@exodus/bytes/encoding.js";
import { ChartsiftError } from "../../../../core/errors.js";
import { Layout } from "./layout.js";
import { checkDepth } from "./limits.js";
import { CHARACTERS, CODE_PAGE_OF_CHARSET, encodingOf, NOT_TEXT, SYMBOL_CHARSET } from "./rtf-tables.js";
import { isSymbolFont, symbolText } from "./symbols.js";
import { shownBy, type WordField } from "./word-field.js";

/** A control word with its number, a byte in hex, a control symbol, a brace, or plain text. */
const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\([\s\S])|([{}])|([^\\{}\r\n]+)/g;

/** `\ffres` has this value where the field is as its default left it. */
const UNTOUCHED = 25;

/** What a group inherits, and what its end restores. */
interface Group {
  destination: "text" | "fonts" | "instruction" | "entry" | "other";
  /** The field that it lies in, if that is shown. */
  field?: WordField;
  hidden: boolean;
  struck: boolean;
  deleted: boolean;
  font: number | undefined;
  /** How many characters follow each `\u`, for readers that know no Unicode. */
  fallbackLength: number;
}

class RtfReader {
  private readonly layout = new Layout();
  private readonly outer: Group[] = [];
  private readonly charsets = new Map<number | undefined, number>();
  private readonly fontNames = new Map<number | undefined, string>();
  private group: Group = {
    destination: "text",
    hidden: false,
    struck: false,
    deleted: false,
    font: undefined,
    fallbackLength: 1,
  };
  private codePage = 1252;
  private defaultFont: number | undefined;
  private fallbackLeft = 0;
  private afterStar = false;
  /** One character can take two bytes, so they are decoded a run at a time. */
  private bytes = "";

  read(source: string): string {
    const tokens = new RegExp(TOKEN);
    for (let token = tokens.exec(source); token; token = tokens.exec(source)) {
      const [, word, number, hex, symbol, brace, plain] = token;
      if (plain) this.addBytes(plain);
      else if (hex) this.addBytes(String.fromCharCode(Number.parseInt(hex, 16)));
      else if (symbol && "\\{}".includes(symbol)) this.addBytes(symbol);
      else {
        this.flush();
        if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
        else if (!brace) this.control(word ?? symbol, number === undefined ? undefined : Number(number));
        else if (brace === "{") this.openGroup();
        else if (this.closeGroup() && !source.startsWith("{\\rtf", nextVisible(source, tokens.lastIndex))) {
          return this.finish(source.slice(tokens.lastIndex));
        }
      }
    }
    throw new ChartsiftError("the RTF ends before its last closing brace: it was cut short");
  }

  private finish(rest: string): string {
    if (/\\par\b/.test(rest)) throw new ChartsiftError("the RTF is damaged: text follows its last closing brace");
    return this.layout.toString().replaceAll("\u00a0", " ");
  }

  private openGroup(): void {
    checkDepth(this.outer.push(this.group));
    this.group = { ...this.group };
    this.fallbackLeft = 0;
  }

  /** True at the end of a document. Some exports put several in a row. */
  private closeGroup(): boolean {
    const { field } = this.group;
    this.group = this.outer.pop() ?? this.group;
    const answer = field && field !== this.group.field ? shownBy(field) : undefined;
    if (answer !== undefined && this.showing()) this.layout.apart(answer);
    this.fallbackLeft = 0;
    if (this.outer.length === 0) this.layout.endLine();
    return this.outer.length === 0;
  }

  private control(word: string, value: number | undefined): void {
    const { group } = this;
    // `\*` marks a destination that a reader may ignore. Only fields, text boxes and nested rows matter here.
    const ignorable = this.afterStar && word !== "shpinst" && word !== "nesttableprops";
    this.afterStar = word === "*";
    if (this.setField(word, value)) return;
    if (ignorable || NOT_TEXT.has(word)) group.destination = "other";
    if (group.destination === "other") return;
    if (this.fallbackLeft > 0 && CHARACTERS.has(word)) this.fallbackLeft--;
    else if (!this.setState(word, value) && this.showing()) this.show(word);
  }

  private setField(word: string, value: number | undefined): boolean {
    const { group } = this;
    const { field } = group;
    if (word === "field") group.field = group.destination === "text" ? { instruction: "", entries: [] } : undefined;
    else if (word === "fldinst") group.destination = field ? "instruction" : "other";
    else if (!field) return false;
    else if (word === "fftype") field.kind = value === 1 ? "check box" : value === 2 ? "drop-down" : undefined;
    else if (word === "ffres") field.result = value === UNTOUCHED ? undefined : value;
    else if (word === "ffdefres") field.default = value;
    else if (word === "ffl") {
      field.entries.push("");
      group.destination = "entry";
    }
    // The state is shown at the field's end, in place of any result.
    else if (word === "fldrslt" && shownBy(field) !== undefined) group.destination = "other";
    else return false;
    return true;
  }

  private setState(word: string, value: number | undefined): boolean {
    const { group } = this;
    if (word === "fonttbl") group.destination = "fonts";
    else if (word === "ansicpg") this.codePage = value || 1252;
    else if (word === "mac") this.codePage = 10000;
    else if (word === "deff") this.defaultFont = value;
    else if (word === "f") group.font = value;
    else if (word === "fcharset") this.charsets.set(group.font, value ?? 0);
    else if (word === "uc") group.fallbackLength = Math.max(0, value ?? 1);
    else if (word === "v") group.hidden = value !== 0;
    else if (word === "strike" || word === "striked") group.struck = value !== 0;
    else if (word === "deleted") group.deleted = value !== 0;
    else if (word === "plain") Object.assign(group, { hidden: false, struck: false, deleted: false, font: undefined });
    else if (word === "u") {
      this.addText(symbolText(String.fromCharCode(value ?? 0xfffd), this.fontName()));
      this.fallbackLeft = group.fallbackLength;
    } else return false;
    return true;
  }

  private show(word: string): void {
    const { layout } = this;
    if (["par", "line", "page", "sect", "column", "\n", "\r"].includes(word)) layout.lineBreak();
    else if (word === "cell" || word === "nestcell") layout.endCell();
    else if (word === "row" || word === "nestrow") layout.endRow();
    else if (word === "footnote" || word === "shptxt") layout.space();
    else layout.verbatim(CHARACTERS.get(word) ?? "");
  }

  private showing(): boolean {
    const { destination, hidden, struck, deleted } = this.group;
    return destination === "text" && !hidden && !struck && !deleted;
  }

  private addBytes(bytes: string): void {
    const skipped = Math.min(this.fallbackLeft, bytes.length);
    this.fallbackLeft -= skipped;
    if (this.group.destination !== "other") this.bytes += bytes.slice(skipped);
  }

  private flush(): void {
    if (this.bytes === "") return;
    const { destination, font } = this.group;
    if (destination === "fonts") this.fontNames.set(font, this.bytes.split(";")[0] || (this.fontNames.get(font) ?? ""));
    else this.addText(destination === "instruction" ? this.bytes : this.decode(this.bytes));
    this.bytes = "";
  }

  private addText(text: string): void {
    const { destination, field } = this.group;
    if (field && destination === "instruction") field.instruction += text;
    else if (field && destination === "entry") field.entries[field.entries.length - 1] += text;
    else if (this.showing()) this.layout.verbatim(text);
  }

  private fontName(): string | undefined {
    return this.fontNames.get(this.group.font ?? this.defaultFont);
  }

  private decode(bytes: string): string {
    const charset = this.charsets.get(this.group.font ?? this.defaultFont) ?? 0;
    if (isSymbolFont(this.fontName())) return symbolText(bytes, this.fontName());
    if (charset === SYMBOL_CHARSET) return symbolText(bytes.replace(/[\x80-\xff]/g, toPrivateUse));
    const decoder = new TextDecoder(encodingOf(CODE_PAGE_OF_CHARSET.get(charset) ?? this.codePage));
    return /[\x80-\xff]/.test(bytes) ? decoder.decode(Buffer.from(bytes, "latin1")) : bytes;
  }
}

const toPrivateUse = (byte: string) => String.fromCharCode(0xf000 + byte.charCodeAt(0));

function nextVisible(source: string, from: number): number {
  while (source.charCodeAt(from) <= 0x20) from++;
  return from;
}

/** RTF names its own code page. Given as a string, it has been decoded once already, as in an HL7 field. */
export function rtfText(rtf: Buffer | string): string {
  const source =
    typeof rtf === "string"
      ? rtf.replace(/[\x80-\uffff]/g, (character) => `{\\uc0\\u${character.charCodeAt(0)}}`)
      : rtf.toString("latin1");
  return new RtfReader().read(source.slice(Math.max(0, source.indexOf("{"))));
}
