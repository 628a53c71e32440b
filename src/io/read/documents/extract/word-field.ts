/** A field of a Word form, which DOCX and RTF store alike: its state is in its settings, and not in the text. */
import { symbolText } from "./symbols.js";

export interface WordField {
  instruction: string;
  kind?: "check box" | "drop-down";
  /** 1 for a ticked box, or the position of the chosen entry. */
  result?: number;
  default?: number;
  entries: string[];
}

export const boxText = (ticked: boolean) => (ticked ? "[x]" : "[ ]");

/** What the field shows. Undefined for one whose result is ordinary text, such as a merge field. */
export function shownBy(field: WordField): string | undefined {
  const state = field.result ?? field.default ?? 0;
  if (field.kind === "check box") return boxText(state === 1);
  if (field.kind === "drop-down") return field.entries[state]?.trim();
  const [, code, font = "Symbol"] = /^\s*SYMBOL\s+(\w+)(?:[^"]*"([^"]+)")?/i.exec(field.instruction) ?? [];
  if (Number(code) > 0) return symbolText(String.fromCharCode(Number(code)), font);
  return /^\s*MACROBUTTON\s+\S+\s+(\S.*)/i.exec(field.instruction)?.[1];
}
