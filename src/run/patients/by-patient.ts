/** `--by patient`, `--by encounter` and `combine`: from a spool of notes to the output. */

import { type Catalog, namesOf } from "../../core/tasks.js";
import { chooseWriteFormat } from "../../io/write/choose.js";
import { keptNames } from "../../io/write/flat.js";
import { SUMMARY_KEYS, summaryColumns } from "../../io/write/summary-columns.js";
import { createTimelineWriter } from "../../io/write/timeline.js";
import type { Outcome } from "../../io/write/types.js";
import { type Answer, answersOf } from "../../phenotype/patient/answer.js";
import { LEFT_OUT, type LeftOut } from "../../phenotype/patient/types.js";
import type { Grouping } from "../job.js";
import { type GroupTally, LabelCounter, type Tally } from "../tally.js";
import { rowsOf } from "./index-pages.js";
import { subjectsOf } from "./subjects.js";

const CHUNK_LENGTH = 2 ** 16;

type Chunks = AsyncIterable<string | Uint8Array>;

/** Counts what it writes in `tally.groups`. */
export async function* rolledUp(spool: Chunks, grouping: Grouping, catalog: Catalog, tally: Tally): Chunks {
  const { format, details = false, keep = [], index } = grouping;
  const answers = counted(spool, grouping, catalog, tally);
  if (format === "evidence") return yield* joined(createTimelineWriter(keep), answers);

  // On the terminal, the number of notes stands beside the id.
  const beside = format !== "table" ? [] : index ? (["index_date", "notes"] as const) : (["notes"] as const);
  const names = keptNames(keep, [...SUMMARY_KEYS, ...namesOf(summaryColumns(catalog, details))]);
  const writer = await (await chooseWriteFormat(format, undefined, false).load()).createWriter({
    catalog,
    tasks: namesOf(catalog.tasks),
    phenotypes: [],
    habits: [],
    options: { keep: [...beside, ...names] },
    columns: summaryColumns(catalog, details, names),
  });
  async function* outcomes(): AsyncGenerator<Outcome> {
    for await (const { row, index } of answers)
      yield { result: row, text: "", kept: [...beside.map((key) => String(row[key] ?? "")), ...(index?.kept ?? [])] };
  }
  yield* "file" in writer ? writer.file(outcomes()) : joined(writer, outcomes());
}

async function* counted(spool: Chunks, grouping: Grouping, catalog: Catalog, tally: Tally): AsyncGenerator<Answer> {
  const options = { ...grouping, catalog, index: grouping.index && rowsOf(grouping.index) };
  const leftOut = Object.fromEntries(LEFT_OUT.map((reason) => [reason, 0])) as Record<LeftOut, number>;
  const counter = new LabelCounter(namesOf(catalog.tasks));
  const groups: GroupTally = { by: grouping.by, answered: 0, labels: [], withoutNotes: 0, errors: {}, leftOut };
  for await (const subject of subjectsOf(spool, options)) {
    if ("records" in subject && subject.replaced > 0) groups.replaced = (groups.replaced ?? 0) + subject.replaced;
    for (const answer of answersOf(subject, options)) {
      const { row, undated } = answer;
      for (const reason of LEFT_OUT) leftOut[reason] += row.left_out?.[reason] ?? 0;
      if (undated) groups.undated = (groups.undated ?? 0) + undated;
      if (!("error" in row)) {
        groups[row.notes > 0 ? "answered" : "withoutNotes"]++;
        counter.add(row);
      } else if (row.notes !== undefined || row.error === `the note has no ${grouping.by}`) {
        // Any other error is an unread record's, which has been counted as such.
        groups.errors[row.error] = (groups.errors[row.error] ?? 0) + 1;
      }
      yield answer;
    }
  }
  tally.groups = { ...groups, labels: counter.counts() };
}

async function* joined<T>(
  writer: { header?: string; row(item: T): string },
  items: AsyncIterable<T>,
): AsyncGenerator<string> {
  let chunk = writer.header ?? "";
  for await (const item of items) {
    chunk += writer.row(item);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
