/** The note in an HL7 v2 message: its observations (OBX) and the comments on them (NTE). */
import { ChartsiftError } from "../../../core/errors.js";
import type { NoteFields } from "../../../core/note.js";
import {
  type DocumentOptions,
  documentText,
  fromBase64,
  joinDistinct,
  reasonOf,
} from "../documents/extract/document.js";
import { asHeading } from "../documents/extract/narrative.js";
import { dayOf } from "../documents/extract/timestamp.js";
import { looksLikeHtml, looksLikeRtf } from "../signatures.js";
import type { Segment } from "./hl7-message.js";

const TEXT_TYPES = ["TX", "FT", "ST"];
const CODED_TYPES = ["CE", "CWE", "CNE", "CF"];
/** OBX-11: deleted, or posted to the wrong patient. */
const WITHDRAWN = ["D", "W"];
/** How a PDF, an RTF file and a zip begin in base64. */
const STARTS_DOCUMENT = /^(?:JVBER|e1xydG|UEsDB)/;

/** One list of segments for each patient. An ORU may report on several, and their text must not mix. */
export function byPatient(message: Segment[]): Segment[][] {
  const groups: Segment[][] = [[]];
  let hasPatient = false;
  for (const segment of message) {
    if (segment.name === "PID" && hasPatient) groups.push([message[0]]);
    hasPatient ||= segment.name === "PID";
    groups[groups.length - 1].push(segment);
  }
  return groups;
}

export function fieldsOf(segments: Segment[], fallbackId: string): NoteFields {
  const [msh, pid, pv1, txa, obr, obx] = ["MSH", "PID", "PV1", "TXA", "OBR", "OBX"].map((name) =>
    segments.find((segment) => segment.name === name),
  );
  const recordNumber = pid?.repetitions(3).find(([id, , , , type]) => id && (type === "MR" || type === "MRN"))?.[0];
  const times = [txa?.value(4), txa?.value(6), obr?.value(7), obx?.value(14), msh?.value(7)];
  return {
    // Epic leaves the first components of TXA-12 empty.
    id: txa?.value(12) ?? txa?.value(12, 3) ?? msh?.value(10) ?? fallbackId,
    patient: recordNumber ?? pid?.value(3) ?? pid?.value(2),
    encounter: pv1?.value(19),
    date: times.map(dayOf).find(Boolean),
    type: txa?.value(2, 2) ?? txa?.value(2) ?? obr?.value(4, 2) ?? obr?.value(4),
  };
}

export async function textOfMessage(segments: Segment[], options: DocumentOptions): Promise<string> {
  const cancels = segments[0].value(9, 2) === "T11" || segments.some((s) => s.name === "TXA" && s.value(19) === "CA");
  if (cancels) throw new ChartsiftError("the message cancels its document");

  const runs = runsOf(segments);
  const isNarrative = ([first]: Segment[]) => first.name === "OBX" && TEXT_TYPES.includes(typeOf(first));
  const hasSections = new Set(runs.filter(isNarrative).map(([first]) => first.value(3, 2) ?? first.value(3))).size > 1;
  const hasNarrative = runs.some(isNarrative);
  const written: string[] = [];
  const embedded: string[] = [];
  const failures: string[] = [];
  for (const run of runs) {
    const [first] = run;
    if (first.name === "NTE") written.push(run.map((segment) => segment.text(3)).join("\n"));
    else if (isNarrative(run)) written.push(await narrative(run, hasSections, options));
    else if (typeOf(first) === "RP") failures.push("an OBX only points to a document, which is not fetched");
    else if (typeOf(first) !== "ED") written.push(run.map(result).filter(Boolean).join("\n"));
    else {
      try {
        embedded.push(...(await encapsulated(run, options)));
      } catch (error) {
        // Comments and codes are no stand-in for the document itself.
        if (!hasNarrative) throw error;
        failures.push(reasonOf(error));
      }
    }
  }
  const text = joinDistinct([written.filter(Boolean).join("\n"), ...embedded].filter((part) => part.trim() !== ""));
  if (text === "") throw new ChartsiftError(failures[0] ?? "the message holds no text in an OBX segment");
  for (const reason of new Set(failures)) options.leftOut?.(reason);
  return text;
}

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
    if (name === "OBX") keepComments = !WITHDRAWN.includes(segment.value(11) ?? "");
    const key = name === "OBX" ? [typeOf(segment), segment.value(3), segment.value(3, 2)].join("|") : name;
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
  const name = asHeading(run[0].value(3, 2) ?? "");
  if (name === "" || text.trim() === "") return text;
  if (run.length === 1 && typeOf(run[0]) === "ST") return `${name} ${text}`;
  return hasSections ? `${name}\n${text}` : text;
}

/** A number or a code means nothing without its name: "Hemoglobin A1c: 7.2 %". */
function result(obx: Segment): string {
  const show = (parts: string[]) =>
    CODED_TYPES.includes(typeOf(obx)) ? parts[1] || parts[8] || parts[0] : parts.join("");
  const value = obx.repetitions(5).map(show).filter(Boolean).join(", ");
  return value && [asHeading(obx.value(3, 2) ?? obx.value(3) ?? ""), value, obx.value(6)].filter(Boolean).join(" ");
}

/** An ED value is source ^ type ^ subtype ^ encoding ^ data. */
async function encapsulated(run: Segment[], options: DocumentOptions): Promise<string[]> {
  const documents: { subtype: string; encoding: string; data: string }[] = [];
  for (const parts of run.flatMap((segment) => segment.repetitions(5))) {
    // Senders drop leading components, so go by the one that names the encoding.
    const at = parts.findIndex((part) => /^(?:base64|hex|a)$/i.test(part));
    const data = parts.slice(at < 0 ? -1 : at + 1).join("^");
    const last = documents.at(-1);
    if (last && !STARTS_DOCUMENT.test(data)) last.data += last.encoding === "a" ? `\n${data}` : data;
    else documents.push({ subtype: parts[at - 1] ?? "", encoding: parts[at]?.toLowerCase() ?? "base64", data });
  }
  const texts: string[] = [];
  for (const { subtype, encoding, data } of documents) {
    if (data === "") continue;
    const mediaType = /pdf/i.test(subtype) ? "application/pdf" : /html/i.test(subtype) ? "text/html" : undefined;
    if (encoding === "hex" && /[^\da-f]/i.test(data))
      throw new ChartsiftError("the embedded document is not valid hex");
    const content = encoding === "a" ? data : encoding === "hex" ? Buffer.from(data, "hex") : fromBase64(data);
    texts.push(await documentText(content, { ...options, mediaType }));
  }
  return texts;
}
