/** `--by patient` and `--by encounter`: stands between the notes' results and the output format. */

import { type Catalog, namesOf } from "../core/tasks.js";
import { chooseWriteFormat } from "../io/write/choose.js";
import { summaryColumns } from "../io/write/summary-columns.js";
import type { FileWriter, Outcome, RowWriter } from "../io/write/types.js";
import { createRollUp } from "../phenotype/patient/roll-up.js";
import { LEFT_OUT, type LeftOut, type NoAnswer, type RollUpOptions, type Summary } from "../phenotype/patient/types.js";
import type { Grouping } from "./job.js";
import { type GroupTally, LabelCounter, type Tally } from "./tally.js";

const CHUNK_LENGTH = 2 ** 16;

/** Counts what it writes in `tally.groups`. */
export async function createGroupWriter(grouping: Grouping, catalog: Catalog, tally: Tally): Promise<FileWriter> {
  const { format, details = false, indexDates, ...rest } = grouping;
  const tasks = namesOf(catalog.tasks);
  const options: RollUpOptions = { ...rest, catalog, indexDates: indexDates && new Map(indexDates) };
  // On the terminal, the number of notes stands beside the id.
  const keep = format === "table" ? ["notes"] : [];
  const context = { catalog, tasks, phenotypes: [], options: { keep }, columns: summaryColumns(catalog, details) };
  const writer = await (await chooseWriteFormat(format, undefined, false).load()).createWriter(context);

  async function* rows(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
    const leftOut = Object.fromEntries(LEFT_OUT.map((reason) => [reason, 0])) as Record<LeftOut, number>;
    const counter = new LabelCounter(tasks);
    const groups: GroupTally = {
      by: options.by,
      answered: 0,
      labels: counter.counts(),
      withoutNotes: 0,
      errors: {},
      leftOut,
    };
    tally.groups = groups;
    const unmet = new Set(options.indexDates?.keys());
    const outcomeOf = (result: Summary | NoAnswer) => ({ result, text: "", kept: [String(result.notes ?? "")] });
    const fail = (error: string) => {
      groups.errors[error] = (groups.errors[error] ?? 0) + 1;
    };

    let undated = 0;
    const rollUp = createRollUp(options);
    for await (const { result } of outcomes) {
      if ("withdrawn" in result) continue;
      const stray = rollUp.add(result);
      if (!stray && !result.date && !("error" in result)) undated++;
      // An unread record has been counted as such.
      if (stray && !("error" in result)) fail(stray.error);
      if (stray) yield outcomeOf(stray);
    }
    for (const answer of rollUp.answers()) {
      unmet.delete(answer.patient ?? "");
      for (const reason of LEFT_OUT) leftOut[reason] += answer.left_out?.[reason] ?? 0;
      if ("error" in answer) fail(answer.error);
      else if (answer.notes === 0) groups.withoutNotes++;
      else {
        groups.answered++;
        counter.add(answer);
      }
      yield outcomeOf(answer);
    }
    groups.labels = counter.counts();
    if (undated > 0 && leftOut.undated === 0) groups.undated = undated;
    groups.neverSeen = unmet.size;
  }
  return { file: (outcomes) => ("file" in writer ? writer.file(rows(outcomes)) : joined(writer, rows(outcomes))) };
}

async function* joined(writer: RowWriter, outcomes: AsyncIterable<Outcome>): AsyncGenerator<string> {
  let chunk = writer.header ?? "";
  for await (const outcome of outcomes) {
    chunk += writer.row(outcome);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
