import type { WriteFormat } from "./types.js";

/** Every output format. */
export const WRITE_FORMATS: readonly WriteFormat[] = [
  { name: "jsonl", extensions: [".jsonl", ".ndjson"], needsEvidence: true, load: () => import("./jsonl.js") },
  { name: "csv", extensions: [".csv"], load: () => import("./csv.js") },
  { name: "xlsx", extensions: [".xlsx"], binary: true, load: () => import("./xlsx.js") },
  { name: "parquet", extensions: [".parquet"], binary: true, load: () => import("./parquet.js") },
  { name: "evidence", extensions: [".evidence.csv"], needsEvidence: true, load: () => import("./evidence.js") },
  { name: "i2b2-2006", extensions: [".2006.xml"], load: () => import("./i2b2-2006.js") },
  { name: "i2b2-2008", extensions: [".2008.xml"], load: () => import("./i2b2-2008.js") },
  {
    name: "fhir",
    extensions: [".fhir.ndjson"],
    needsEvidence: true,
    codesByEvidence: true,
    load: () => import("./fhir.js"),
  },
  { name: "omop", extensions: [".omop.csv"], needsEvidence: true, needsText: true, load: () => import("./omop.js") },
  { name: "tsv", extensions: [".tsv"], load: () => import("./tsv.js") },
  { name: "json", extensions: [".json"], needsEvidence: true, needsText: true, load: () => import("./json.js") },
  { name: "table", extensions: [".txt"], load: () => import("./table.js") },
];
