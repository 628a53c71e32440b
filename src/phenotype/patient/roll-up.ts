/** Note results in, in any order; one answer per patient or encounter out. It holds them in memory, where a run uses the disk. */
import { type Answer, answersOf } from "./answer.js";
import type { Entry } from "./entry.js";
import { compare } from "./order.js";
import { createSplitter, groupBy, groupKey, subjectKey } from "./subjects.js";
import type { RollUpOptions } from "./types.js";

/** Sorted by id, with numbers in numeric order, after an error row for each record that belongs to nobody. */
export function* rollUp(entries: Iterable<Entry>, options: RollUpOptions): Generator<Answer> {
  const groups = groupBy(entries, (entry) => groupKey(entry, options.by));
  const index = groupBy(options.index ?? [], (row) => groupKey(row, options.by));
  const split = createSplitter(options);
  const subjects = [...new Set([...groups.keys(), ...index.keys()])]
    .sort()
    .flatMap((key) => split(groups.get(key) ?? [], index.get(key) ?? []));
  const ordered =
    options.by === "patient"
      ? subjects
      : subjects
          .map((subject) => ({ subject, key: subjectKey(subject) }))
          .sort((a, b) => compare(a.key, b.key))
          .map(({ subject }) => subject);
  for (const subject of ordered) yield* answersOf(subject, options);
}
