/** From a spool to its patients or encounters. It is sorted on disk, so that only one chart is in memory at a time. */
import { sorted } from "../../io/read/tables/external-sort.js";
import type { Entry } from "../../phenotype/patient/entry.js";
import { compare } from "../../phenotype/patient/order.js";
import { createSplitter, groupKey, type Subject, subjectKey } from "../../phenotype/patient/subjects.js";
import type { IndexRow, NoAnswer, RollUpOptions } from "../../phenotype/patient/types.js";
import { entryIn, type Keyed, keyedLines } from "./spool.js";

const BY_KEY = {
  compare: (a: Keyed, b: Keyed) => compare(a[0], b[0]),
  sizeOf: ([key, json]: Keyed) => key.length + json.length + 120,
};

/** In the order of the output. */
export async function* subjectsOf(
  spool: AsyncIterable<string | Uint8Array>,
  options: RollUpOptions,
): AsyncGenerator<Subject | NoAnswer> {
  if (options.by === "patient") return yield* byPatient(spool, options);
  // A later version of a note may name another encounter, so those too are first sorted by patient.
  async function* keyed(): AsyncGenerator<Keyed> {
    for await (const subject of byPatient(spool, options)) yield [subjectKey(subject), JSON.stringify(subject)];
  }
  for await (const [, json] of sorted(keyed(), BY_KEY)) yield JSON.parse(json);
}

async function* byPatient(
  spool: AsyncIterable<string | Uint8Array>,
  options: RollUpOptions,
): AsyncGenerator<Subject | NoAnswer> {
  // A row of the index file is sorted with its patient's notes, and told from them by being in a list.
  async function* lines(): AsyncGenerator<Keyed> {
    for (const row of options.index ?? []) yield [groupKey(row, options.by), JSON.stringify([row])];
    yield* keyedLines(spool);
  }
  const split = createSplitter(options);
  let group: { key: string; entries: Entry[]; index: IndexRow[] } | undefined;
  for await (const [key, json] of sorted(lines(), BY_KEY)) {
    if (group?.key !== key) {
      if (group) yield* split(group.entries, group.index);
      group = { key, entries: [], index: [] };
    }
    if (json.startsWith("{")) group.entries.push(entryIn(json));
    else group.index.push(JSON.parse(json)[0]);
  }
  if (group) yield* split(group.entries, group.index);
}
