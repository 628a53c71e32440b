/** The long table: a CSV row for each piece of evidence, and one for each record that is unread or withdrawn. */

import { UsageError } from "../../core/errors.js";
import { NOTE_FIELDS } from "../../core/note.js";
import type { ContextKind, Evidence, Result } from "../../core/result.js";
import { BOM, csvLine } from "./csv.js";
import { CLOSING_COLUMNS } from "./flat.js";
import { snippetOf } from "./snippet.js";
import type { Cell, RowWriter, WriteContext } from "./types.js";
import { codePointOffsets } from "./wire.js";

const SNIPPET_LENGTH = 200;
const KINDS: ContextKind[] = ["negated", "uncertain", "hypothetical", "historical", "other_person"];
const COLUMNS = ["task", "label", "start", "end", "text", "section", "rule", "used", "reason", ...KINDS, "snippet"];

/** The note's label for the task, or its value of the fact. */
export function answerFor({ task }: Evidence, { labels, facts }: Result): Cell {
  if (Object.hasOwn(labels, task)) return labels[task];
  return Object.entries(facts).find(([name]) => name === task)?.[1];
}

export function createWriter({ options: { keep = [], evidence, includeText } }: WriteContext): RowWriter {
  if (evidence === false) throw new UsageError("the evidence format quotes notes, so it cannot go with --no-evidence");
  if (includeText) throw new UsageError("the evidence format has no column for --include-text; use jsonl or csv");
  return {
    header:
      BOM +
      csvLine([...NOTE_FIELDS, ...keep, ...COLUMNS, "error", ...CLOSING_COLUMNS.map(({ name }) => name), "markup"]),
    row(outcome) {
      const { result, text, kept } = outcome;
      const closing = [
        "error" in result ? result.error : undefined,
        ...CLOSING_COLUMNS.map(({ cell }) => cell(outcome)),
        result.markup,
      ];
      const note = [...NOTE_FIELDS.map((field) => result[field]), ...keep.map((_, index) => kept?.[index])];
      if (!("labels" in result)) return csvLine([...note, ...COLUMNS.map(() => undefined), ...closing]);
      const offset = codePointOffsets(text) ?? ((index: number) => index);
      const line = (item: Evidence) =>
        csvLine([
          ...note,
          item.task,
          answerFor(item, result),
          offset(item.start),
          offset(item.end),
          item.text,
          item.section ?? undefined,
          item.rule,
          String(item.used),
          item.reason,
          ...KINDS.map((kind) => item.context.find((cue) => cue.kind === kind)?.text),
          snippetOf(text, item, SNIPPET_LENGTH),
          ...closing,
        ]);
      return result.evidence.map(line).join("");
    },
  };
}
