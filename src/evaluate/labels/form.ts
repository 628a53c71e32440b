import { decodeLeniently } from "../../io/read/decode.js";
import { extensionOf, peek, sizeOf } from "../../io/read/source.js";
import { BINARY_TABLES } from "../../io/read/tables/any-table.js";
import type { ReadOptions, Source } from "../../io/read/types.js";

/** Among the text formats the first character decides, as other tools name their files in many ways. Read on from `opened`. */
export async function formOf(source: Source, { encoding }: ReadOptions) {
  const extension = extensionOf(source.name);
  if (BINARY_TABLES.includes(extension)) return { form: "table", opened: source } as const;
  const { seen, all } = await peek(source.stream(), (chunks) => sizeOf(chunks) >= 1024);
  const opened: Source = { ...source, stream: () => all };
  const head = decodeLeniently(Buffer.concat(seen).subarray(0, 1024), encoding).trimStart();
  const isJson = /^(\{|\[\s*[{\]])/.test(head) || extension.includes("json");
  return { form: head.startsWith("<") ? "xml" : isJson ? "json" : "table", opened } as const;
}
