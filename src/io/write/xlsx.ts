/**
 * An Excel workbook with the columns of the CSV output. It is streamed: the spreadsheet libraries hold every cell
 * in memory, and a million notes make fifty million. Strings are typed as such, so none runs as a formula.
 */
import { Zip, ZipDeflate } from "fflate";
import { flatColumns } from "./flat.js";
import type { Cell, FileWriter, WriteContext } from "./types.js";
import { NOT_XML, XML_DECLARATION, xmlText } from "./xml.js";

/** Excel's limits. */
const SHEET_ROWS = 2 ** 20;
const CELL_LENGTH = 32_767;
/** A zip entry ends at 4 GB. */
const SHEET_BYTES = 3 * 2 ** 30;
const CHUNK_LENGTH = 2 ** 18;
const CUT = " [cut: too long for Excel]";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET_START =
  `${XML_DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">` +
  '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>' +
  '<sheetFormatPr defaultRowHeight="15" defaultColWidth="16"/><sheetData>';
const SHEET_END = "</sheetData></worksheet>";

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function cellXml(cell: Cell, address: string): string {
  if (cell === undefined) return "";
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  if (/^[a-z]{1,30}$/.test(cell)) return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  // The format spells a control character _x000C_, and so must escape text that looks like that.
  const text = (cell.length > CELL_LENGTH ? cell.slice(0, CELL_LENGTH - CUT.length) + CUT : cell)
    .replace(/_(?=x[\da-f]{4})/gi, "_x005F_")
    .replace(NOT_XML, (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${xmlText(text)}</t></is></c>`;
}

/** The parts that tie the sheets into a workbook. */
function packageParts(sheets: number): Record<string, string> {
  const each = (xml: (n: number) => string) => Array.from({ length: sheets }, (_, index) => xml(index + 1)).join("");
  const relations = (xml: string) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  const override = (part: string, type: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  return {
    "[Content_Types].xml":
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `${override("workbook", "sheet.main")}${each((n) => override(`worksheets/sheet${n}`, "worksheet"))}</Types>`,
    "_rels/.rels": relations(`<Relationship Id="r1" Type="${RELATION}/officeDocument" Target="xl/workbook.xml"/>`),
    "xl/workbook.xml":
      `<workbook ${MAIN} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>` +
      `${each((n) => `<sheet name="labels${n > 1 ? ` ${n}` : ""}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      each((n) => `<Relationship Id="r${n}" Type="${RELATION}/worksheet" Target="worksheets/sheet${n}.xml"/>`),
    ),
  };
}

/** Rows that do not fit one sheet go on to the next, under the same header. */
export async function* workbook(
  header: readonly string[],
  rows: AsyncIterable<readonly Cell[]> | Iterable<readonly Cell[]>,
  sheetRows = SHEET_ROWS,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const addPart = (name: string) => {
    // A zip holds local time, so a fixed local time gives the same bytes in every zone.
    const part = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: new Date(2000, 0, 1, 12) });
    zip.add(part);
    return part;
  };
  const names = header.map((_, index) => columnName(index));
  const rowXml = (cells: readonly Cell[], row: number) =>
    `<row r="${row}">${cells.map((cell, index) => cellXml(cell, names[index] + row)).join("")}</row>`;
  let sheets = 0;
  const startSheet = () => ({
    part: addPart(`xl/worksheets/sheet${++sheets}.xml`),
    xml: SHEET_START + rowXml(header, 1),
    rows: 1,
    bytes: 0,
  });

  let sheet = startSheet();
  for await (const cells of rows) {
    if (sheet.rows === sheetRows || sheet.bytes > SHEET_BYTES) {
      sheet.part.push(Buffer.from(sheet.xml + SHEET_END), true);
      sheet = startSheet();
    }
    sheet.xml += rowXml(cells, ++sheet.rows);
    if (sheet.xml.length < CHUNK_LENGTH) continue;
    const chunk = Buffer.from(sheet.xml);
    sheet.part.push(chunk);
    sheet.bytes += chunk.length;
    sheet.xml = "";
    yield* ready.splice(0);
  }
  sheet.part.push(Buffer.from(sheet.xml + SHEET_END), true);
  for (const [name, xml] of Object.entries(packageParts(sheets)))
    addPart(name).push(Buffer.from(XML_DECLARATION + xml), true);
  zip.end();
  yield* ready;
}

export function createWriter(context: WriteContext): FileWriter {
  const columns = flatColumns(context);
  return {
    file(outcomes) {
      async function* rows() {
        for await (const outcome of outcomes) yield columns.map((column) => column.cell(outcome));
      }
      return workbook(
        columns.map((column) => column.name),
        rows(),
      );
    },
  };
}
