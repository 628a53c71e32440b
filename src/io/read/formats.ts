import { isJsonArray, isJsonLines, isTable } from "./recognise.js";
import * as signatures from "./signatures.js";
import type { ReadFormat } from "./types.js";

const document = (mediaType: string) => async () => (await import("./documents/document.js")).readerOf(mediaType);

/** Every input format. Among those that share an extension, the more particular comes first. */
export const READ_FORMATS: readonly ReadFormat[] = [
  {
    name: "zip",
    extensions: [".zip"],
    recognises: signatures.looksLikeZip,
    versions: true,
    load: () => import("./zip.js"),
  },
  {
    name: "parquet",
    extensions: [".parquet", ".pq"],
    recognises: signatures.looksLikeParquet,
    load: () => import("./tables/parquet.js"),
  },
  { name: "xlsx", extensions: [".xlsx", ".xlsm", ".xls"], load: () => import("./tables/xlsx.js") },
  { name: "pdf", extensions: [".pdf"], recognises: signatures.looksLikePdf, load: document("application/pdf") },
  { name: "docx", extensions: [".docx", ".doc"], load: document("application/msword") },
  { name: "rtf", extensions: [".rtf", ".txt"], recognises: signatures.looksLikeRtf, load: document("text/rtf") },
  {
    name: "html",
    extensions: [".html", ".htm", ".xhtml", ".xml", ".txt"],
    recognises: signatures.looksLikeHtml,
    load: document("text/html"),
  },
  {
    name: "i2b2",
    extensions: [".xml", ".txt"],
    recognises: signatures.looksLikeI2b2,
    load: () => import("./documents/i2b2.js"),
  },
  {
    name: "ccda",
    extensions: [".xml", ".cda", ".ccd", ".ccda", ".txt"],
    recognises: signatures.looksLikeCda,
    versions: true,
    load: () => import("./documents/ccda.js"),
  },
  {
    name: "hl7",
    extensions: [".hl7", ".er7", ".txt"],
    recognises: signatures.looksLikeHl7,
    versions: true,
    load: () => import("./messages/hl7.js"),
  },
  {
    name: "fhir",
    extensions: [".json", ".ndjson", ".jsonl", ".txt"],
    recognises: signatures.looksLikeFhir,
    versions: true,
    load: () => import("./messages/fhir.js"),
  },
  {
    name: "postgres",
    extensions: [],
    protocols: ["postgresql:", "postgres:"],
    load: () => import("./tables/postgres.js"),
  },
  {
    name: "jsonl",
    extensions: [".jsonl", ".ndjson", ".txt"],
    recognises: isJsonLines,
    load: () => import("./tables/json.js"),
  },
  { name: "json", extensions: [".json", ".txt"], recognises: isJsonArray, load: () => import("./tables/json.js") },
  {
    name: "csv",
    extensions: [".csv", ".psv", ".rpt", ".txt"],
    recognises: isTable,
    load: () => import("./tables/csv.js"),
  },
  { name: "tsv", extensions: [".tsv", ".tab"], load: () => import("./tables/csv.js") },
  { name: "text", extensions: [".txt", ".text"], load: () => import("./documents/text.js") },
];
