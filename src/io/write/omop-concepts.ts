/** Looks SNOMED CT codes up in the user's copy of the OMOP vocabulary's CONCEPT table. */
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import Papa from "papaparse";
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { fileSource } from "../read/source.js";

export interface Concept {
  id: number;
  standard: boolean;
}

const REQUIRED = ["concept_id", "vocabulary_id", "concept_code"];

/** The table has millions of rows, so only a line that holds one of the codes is parsed. */
export async function findConcepts(path: string, codes: readonly string[]): Promise<Map<string, Concept>> {
  const wanted = new RegExp(codes.map((code) => code.replace(/\W/g, "\\$&")).join("|"));
  const concepts = new Map<string, Concept>();
  let header: string[] | undefined;
  let delimiter = "\t";
  // Athena's own file is separated by tabs and quotes nothing, though names hold quotation marks.
  const cellsOf = (line: string) =>
    (delimiter === "\t" ? line.split("\t") : (Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])).map((cell) =>
      cell.trim().replace(/^"|"$/g, ""),
    );
  try {
    for await (const line of createInterface({ input: Readable.from(fileSource(path).stream()) })) {
      if (header === undefined) {
        if (!/concept_id/i.test(line)) continue;
        delimiter = /[\t,;|]/.exec(line)?.[0] ?? delimiter;
        header = cellsOf(line.trimStart().toLowerCase());
        if (!REQUIRED.every((name) => header?.includes(name))) break;
      } else if (wanted.test(line)) {
        const cells = cellsOf(line);
        const [id, vocabulary, code, standard] = [...REQUIRED, "standard_concept"].map(
          (name) => cells[header?.indexOf(name) ?? -1],
        );
        if (vocabulary?.toUpperCase() !== "SNOMED" || !/^\d+$/.test(id) || !codes.includes(code)) continue;
        concepts.set(code, { id: Number(id), standard: standard === undefined || standard.toUpperCase() === "S" });
      }
    }
  } catch (error) {
    const reason = error instanceof ChartsiftError ? error.message : systemReason(error);
    throw reason ? new ChartsiftError(`cannot read ${path}: ${reason}`) : error;
  }
  if (!REQUIRED.every((name) => header?.includes(name))) {
    throw new ChartsiftError(`${path} is not a CONCEPT table: its header must name ${REQUIRED.join(", ")}`);
  }
  if (concepts.size === 0) throw new ChartsiftError(`${path} holds none of the SNOMED codes that are needed`);
  return concepts;
}
