/** The note in an HL7 v2 message: its observations (OBX) and the comments on them (NTE). */
import { ChartsiftError } from "../../../core/errors.js";
import { type DocumentOptions, documentText, joinDistinct } from "../documents/extract/document.js";
import { asHeading } from "../documents/extract/narrative.js";
import { looksLikeHtml, looksLikeRtf } from "../signatures.js";
import { isStruck } from "./hl7-document.js";
import { embeddedTexts } from "./hl7-embedded.js";
import type { Segment } from "./hl7-message.js";
import { observationName, unitName } from "./observation-names.js";

const TEXT_TYPES = ["TX", "FT", "ST"];
const CODED_TYPES = ["CE", "CWE", "CNE", "CF"];
const ONLY_POINTER = "an OBX only points to a document, which is not fetched";

export interface MessageOptions extends DocumentOptions {
  /** Told of a pointer to images, which is no part of the text. */
  leftOut(what: string): void;
}

export async function textOfMessage(segments: Segment[], options: MessageOptions): Promise<string> {
  const runs = runsOf(segments);
  const isNarrative = ([first]: Segment[]) =>
    first.name === "OBX" && TEXT_TYPES.includes(typeOf(first)) && !unitOf(first);
  const hasSections = new Set(runs.filter(isNarrative).map(([first]) => first.value(3, 2) ?? first.value(3))).size > 1;
  const written: string[] = [];
  const embedded: string[] = [];
  let hasPointer = false;
  for (const run of runs) {
    const [first] = run;
    if (first.name === "NTE") written.push(run.map((segment) => segment.text(3)).join("\n"));
    else if (isNarrative(run)) written.push(await narrative(run, hasSections, options));
    else if (typeOf(first) === "ED") embedded.push(...(await embeddedTexts(run, options)));
    else if (typeOf(first) !== "RP") written.push(run.map(result).filter(Boolean).join("\n"));
    else if (run.some(pointsToText)) throw new ChartsiftError(ONLY_POINTER);
    else hasPointer = true;
  }
  const text = joinDistinct([written.filter(Boolean).join("\n"), ...embedded].filter((part) => part.trim() !== ""));
  if (text === "") throw new ChartsiftError(hasPointer ? ONLY_POINTER : "the message holds no text in an OBX segment");
  if (hasPointer) options.leftOut("an OBX that points to images or other data");
  return text;
}

/** An RP value is pointer ^ application ^ type ^ subtype. */
function pointsToText(obx: Segment): boolean {
  const kinds = [obx.value(5)?.split(".").at(-1), obx.value(5, 3), obx.value(5, 4)];
  return kinds.some((kind = "") => /^(?:pdf|rtf|docx?|msword|te?xt|tx|ft)$/i.test(kind));
}

/** Prose has no unit, whatever a sender who miscounts the fields leaves in OBX-6. */
function unitOf(obx: Segment): string | undefined {
  const unit = unitName(obx.value(6) ?? obx.value(6, 2));
  return unit && (!TEXT_TYPES.includes(typeOf(obx)) || /^[<>=~ ]*\.?\d\S*$/.test(obx.text(5).trim()))
    ? unit
    : undefined;
}

const nameOf = (obx: Segment) => observationName(obx.repetitions(3)[0]);
const typeOf = (obx: Segment) => obx.value(2)?.toUpperCase() ?? "TX";

/** Neighbouring segments that continue one another: the lines of a section, or the pieces of a document. */
function runsOf(segments: Segment[]): Segment[][] {
  const runs: Segment[][] = [];
  let lastKey = "";
  let keepComments = false;
  for (const segment of segments) {
    const { name } = segment;
    // A comment before the first order is about the patient's registration. One on a withdrawn result goes with it.
    if (name === "OBR" || name === "TXA") keepComments = true;
    if (name === "OBX") keepComments = !isStruck(segment);
    const key =
      name === "OBX" ? [typeOf(segment), segment.value(3), segment.value(3, 2), unitOf(segment)].join("|") : name;
    if (keepComments && (name === "OBX" || name === "NTE")) {
      if (key === lastKey && runs.length > 0) runs[runs.length - 1].push(segment);
      else runs.push([segment]);
    }
    lastKey = keepComments ? key : "";
  }
  return runs;
}

async function narrative(run: Segment[], hasSections: boolean, options: DocumentOptions): Promise<string> {
  let text = run.map((segment) => segment.text(5)).join("\n");
  if (looksLikeRtf(text) || looksLikeHtml(text.slice(0, 1000))) text = await documentText(text, options);
  const name = asHeading(nameOf(run[0]) ?? "");
  if (name === "" || text.trim() === "") return text;
  if (run.length === 1 && typeOf(run[0]) === "ST") return `${name} ${text}`;
  return hasSections ? `${name}\n${text}` : text;
}

/** A number or a code means nothing without its name: "Hemoglobin A1c: 7.2 %". */
function result(obx: Segment): string {
  const show = (parts: string[]) =>
    CODED_TYPES.includes(typeOf(obx)) ? parts[1] || parts[8] || parts[0] : parts.join("");
  const value = TEXT_TYPES.includes(typeOf(obx))
    ? obx.text(5)
    : obx.repetitions(5).map(show).filter(Boolean).join(", ");
  return value && [asHeading(nameOf(obx) ?? obx.value(3) ?? ""), value, unitOf(obx)].filter(Boolean).join(" ");
}
