import { join } from "node:path";
import { readNotes, readSource } from "../../src/io/read/notes.js";
import { decompressed, withoutExtension } from "../../src/io/read/source.js";
import type { ReadOptions } from "../../src/io/read/types.js";
import { scratch } from "./cli.js";

/** The records of a file with this name and content, delivered `chunkSize` bytes at a time. */
export async function recordsIn(
  name: string,
  content: string | Uint8Array,
  options: ReadOptions = {},
  chunkSize = 2 ** 19,
) {
  const bytes = Buffer.from(content);
  async function* stream() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const records = [];
  for await (const record of readSource({ name, id: "f", stream }, { options, skip() {} })) records.push(record);
  return records;
}

export const FIELDS = { id: "007", patient: "p1", encounter: "e1", date: "2024-03-01" };
export const NOTE = { ...FIELDS, text: "Quit smoking.\nNo gout." };
export const latin1 = (text) => Buffer.from(text, "latin1");
export const said = (records) => records.map((record) => record.text ?? record.error);
export const saidIn = async (...args) => said(await recordsIn(...args));

/** Reads a folder of files, or one of them. */
export async function readFiles(files, name = ".", options = {}) {
  const folder = scratch(files);
  const [records, skipped] = [[], []];
  const skip = (what, why) => skipped.push(`${what}: ${why}`.replace(`${folder}/`, ""));
  for await (const record of readNotes([join(folder, name)], options, skip)) records.push(record);
  return { records, skipped };
}

export function bytesSource(name, bytes) {
  return decompressed({
    name,
    id: withoutExtension(name),
    async *stream() {
      yield bytes;
    },
  });
}
