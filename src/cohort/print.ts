/** A study for the terminal, as JSON, and its discordant findings as CSV. */
import { count } from "../evaluate/format.js";
import { columns, heading, paragraphs } from "../evaluate/print/columns.js";
import { BOM, csvLine } from "../io/write/csv.js";
import { printable } from "../io/write/terminal.js";
import type { CodeComparison } from "./codes/compare.js";
import {
  blocksOf,
  codeRemarks,
  discordantTable,
  figuresOf,
  headOf,
  OVERLAP_HEAD,
  overlapFigures,
  overlapTables,
  scoreTable,
  tableRemarks,
} from "./lines.js";
import type { Study } from "./study.js";

const DISCORDANT_SHOWN = 20;
const CHUNK_LENGTH = 2 ** 16;

const remarks = (sentences: string[]) => sentences.map(printable).join("\n");

export function printStudy(study: Study): string {
  const head = headOf(study);
  const across = (title: string) => [title, ...head.map(() => "")];
  const rows = blocksOf(study).flatMap(({ title, lines }, at) => [
    ...(at > 0 ? [across(""), across(title)] : [[title, ...head]]),
    ...lines.map((line) => [`${line.indented ? "    " : "  "}${line.title}`, ...figuresOf(study, line)]),
  ]);
  return paragraphs([
    heading(`Table 1: ${study.name}${study.group === null ? "" : `, by ${study.group}`}`),
    columns(rows),
    remarks(tableRemarks(study)),
    ...(study.codes ? printCodes(study, study.codes) : []),
  ]);
}

function printCodes(study: Study, codes: CodeComparison): (string | false)[] {
  const { rows, total, more } = discordantTable(study, DISCORDANT_SHOWN);
  return [
    heading("Notes against codes"),
    ...overlapTables(codes).map(({ title, overlaps }) =>
      columns([[title, ...OVERLAP_HEAD], ...overlaps.map((one) => [`  ${one.title}`, ...overlapFigures(one)])]),
    ),
    columns(scoreTable(codes)),
    remarks(codeRemarks(codes)),
    heading(`For review: ${count(total, "discordant finding")}`),
    total > 0 && columns(rows, [...rows[0].keys()]) + (more && `\n  ${more}`),
  ];
}

function* inChunks<T>(start: string, items: Iterable<T>, text: (item: T, at: number) => string, end = "") {
  let [chunk, at] = [start, 0];
  for (const item of items) {
    chunk += text(item, at++);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk + end;
}

export function studyJson({ discordant, ...study }: Study): Iterable<string> {
  const json = JSON.stringify(study);
  if (!study.codes) return [`${json}\n`];
  const start = `${json.slice(0, -1)},"discordant":[`;
  return inChunks(start, discordant, (one, at) => (at > 0 ? "," : "") + JSON.stringify(one), "]}\n");
}

const DISCORDANT_COLUMNS = [
  "patient",
  "patient_authority",
  "index_date",
  "condition",
  "list",
  "found_by",
  "label",
  "deciding_note",
  "code",
  "code_date",
] as const;

export function discordantCsv(study: Study): Iterable<string> {
  return inChunks(BOM + csvLine(DISCORDANT_COLUMNS), study.discordant, (one) =>
    csvLine(DISCORDANT_COLUMNS.map((key) => one[key])),
  );
}
