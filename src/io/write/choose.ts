import { extname } from "node:path";
import { UsageError } from "../../core/errors.js";
import { WRITE_FORMATS } from "./formats.js";
import type { WriteFormat } from "./types.js";

/** The format that `--format` names, else the one of the output's extension, else the default. */
export function chooseWriteFormat(
  name: string | undefined,
  output: string | undefined,
  toTerminal: boolean,
): WriteFormat {
  const path = output?.toLowerCase() ?? "";
  const matched = ({ extensions }: WriteFormat) =>
    Math.max(0, ...extensions.map((end) => (path.endsWith(end) ? end.length : 0)));
  const byExtension = WRITE_FORMATS.reduce((best, format) => (matched(format) > matched(best) ? format : best));
  const wanted =
    name ?? (extname(path) === "" ? (toTerminal ? "table" : "jsonl") : matched(byExtension) > 0 && byExtension.name);
  const format = WRITE_FORMATS.find((each) => each.name === wanted);
  if (!format) {
    const problem = name ? `unknown format "${name}"` : `cannot tell the format from the name ${output}`;
    throw new UsageError(`${problem}; --format takes ${WRITE_FORMATS.map((each) => each.name).join(", ")}`);
  }
  if (format.binary && toTerminal) throw new UsageError(`${format.name} is not for a terminal; name a file with -o`);
  return format;
}
