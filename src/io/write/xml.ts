import type { Unread } from "../../core/result.js";
import type { Withdrawn } from "../../core/withdrawal.js";

/** What XML 1.0 cannot hold, even as a character reference. */
export const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const reference = (character: string) => `&#${character.charCodeAt(0)};`;

export function xmlText(text: string): string {
  return text.replace(NOT_XML, "\ufffd").replace(/[&<>\r]/g, reference);
}

export function xmlAttribute(text: string): string {
  return xmlText(text).replace(/["\t\n]/g, reference);
}

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** The challenge formats have no place for a note without labels, and a made-up label would be scored. */
export function unlabelledComment(row: Unread | Withdrawn): string {
  const [state, reason] = "error" in row ? ["unread", row.error] : ["withdrawn", row.withdrawn];
  return `<!-- ${state} ${xmlAttribute(`${row.id ?? ""}: ${reason}`).replace(/-(?=-)/g, "- ")} -->\n`;
}
