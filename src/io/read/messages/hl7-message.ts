/** The syntax of an HL7 version 2 message: segments, fields, repetitions, components and escapes. */
import { ChartsiftError } from "../../../core/errors.js";

/** Turns the bytes of a `\X…\` escape into text. */
export type Decode = (bytes: Buffer) => string;

/** A formatting command or a character set switch. What else stands between two escape marks is kept as text. */
const ESCAPE = String.raw`([FSTREHNP]|X(?:[\dA-Fa-f]{2})+|[CM][\dA-Fa-f]{4,6}|\.(?:br|sp|fi|nf|in|ti|sk|ce)[ +\-\d]{0,6})`;

const OBX_VALUE = 5;

class Syntax {
  readonly field: string;
  readonly component: string;
  readonly repetition: string;
  readonly subcomponent: string;
  private readonly escapes: RegExp;
  private readonly marks: Record<string, string | undefined>;

  constructor(
    header: string,
    private readonly decode: Decode,
  ) {
    const [, field, marks] = /^MSH([^\w\s])([^\w\s]{2,5}?)\1/.exec(header) ?? [];
    if (!marks) throw new ChartsiftError("the message does not start with an MSH segment that names its delimiters");
    const [component, repetition, escapeMark = "\\", subcomponent = "&", truncation = "#"] = marks;
    this.field = field;
    this.component = component;
    this.repetition = repetition;
    this.subcomponent = subcomponent;
    this.marks = { F: field, S: component, R: repetition, E: escapeMark, T: subcomponent, P: truncation };
    this.escapes = new RegExp(`\\${escapeMark}${ESCAPE}\\${escapeMark}`, "g");
  }

  unescape(raw: string): string {
    // Two quotation marks are HL7's null.
    if (raw === '""') return "";
    return raw.replace(this.escapes, (_, code: string) => {
      if (code.startsWith("X")) return this.decode(Buffer.from(code.slice(1), "hex"));
      if (code.startsWith(".sp")) return "\n\n";
      if (code.startsWith(".br") || code.startsWith(".ce")) return "\n";
      return code.startsWith(".sk") ? " " : (this.marks[code] ?? "");
    });
  }
}

export class Segment {
  readonly name: string;
  private readonly fields: string[];

  constructor(
    line: string,
    private readonly syntax: Syntax,
  ) {
    this.fields = line.split(syntax.field);
    this.name = this.fields[0];
    // The field separator itself counts as MSH-1.
    if (this.name === "MSH") this.fields.splice(1, 0, syntax.field);
  }

  /** The components of each repetition. Numbers here are the standard's, from 1. */
  repetitions(field: number): string[][] {
    const { syntax } = this;
    return this.rawRepetitions(field).map((raw) => raw.split(syntax.component).map((part) => syntax.unescape(part)));
  }

  /** The subcomponents of each component of each repetition, trimmed. */
  subcomponents(field: number): string[][][] {
    const { syntax } = this;
    const partsOf = (component: string) =>
      component.split(syntax.subcomponent).map((part) => syntax.unescape(part).trim());
    return this.rawRepetitions(field).map((raw) => raw.split(syntax.component).map(partsOf));
  }

  /** One value from the first repetition, or undefined where it is empty. */
  value(field: number, component = 1): string | undefined {
    const { syntax } = this;
    // Most fields are empty or one plain code, and a long note has thousands.
    const whole = this.fields[field] ?? "";
    if (/^\w*$/.test(whole)) return (component === 1 && whole) || undefined;
    const raw = this.rawRepetitions(field)[0].split(syntax.component)[component - 1] ?? "";
    return syntax.unescape(raw.split(syntax.subcomponent)[0]).trim() || undefined;
  }

  /** Free text, a line for each repetition. Senders often leave `^` and `&` unescaped in it. */
  text(field: number): string {
    const raw = this.fields[field] ?? "";
    // They leave "~20 pack-years" unescaped too: a line would not end in a space and go on with a digit.
    const repetition = new RegExp(`(?<! )\\${this.syntax.repetition}|\\${this.syntax.repetition}(?!\\d)`);
    const lines = raw.split(repetition).map((line) => this.syntax.unescape(line));
    return lines.join("\n").replace(/\r\n?/g, "\n");
  }

  private rawRepetitions(field: number): string[] {
    return (this.fields[field] ?? "").split(this.syntax.repetition);
  }
}

/** `lines` start with the MSH segment. */
export function parseMessage(lines: readonly string[], decode: Decode): Segment[] {
  const syntax = new Syntax(lines[0] ?? "", decode);
  const segments: string[] = [];
  let emptyLines = 0;
  let [current, separators] = ["", 0];
  for (const line of lines) {
    if (line === "") {
      emptyLines++;
      continue;
    }
    const start = line.trimStart();
    const name = start[3] === syntax.field ? /^[A-Z][A-Z\d]{2}/.exec(start)?.[0] : undefined;
    // ADD continues a long segment. A line that is no segment is a line break that the sender did not escape.
    const piece = name === "ADD" ? start.slice(4) : name ? start : "\n".repeat(emptyLines + 1) + line;
    if (name && name !== "ADD") {
      segments.push("");
      [current, separators] = [name, 0];
    }
    // Past the field that holds the text, such a line would be dropped without a word.
    const pastText = current === "OBX" && separators > OBX_VALUE && /[a-z]/i.test(line);
    if (!name && (pastText || line.includes(`OBX${syntax.field}`))) {
      throw new ChartsiftError("a line of the message is not a segment");
    }
    segments[segments.length - 1] += piece;
    for (let at = piece.indexOf(syntax.field); at >= 0; at = piece.indexOf(syntax.field, at + 1)) separators++;
    emptyLines = 0;
  }
  return segments.map((line) => new Segment(line, syntax));
}
