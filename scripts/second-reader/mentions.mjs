// Reads the labelled mentions of test/fixtures/corpus-labels/mentions.jsonl, each `[start, end, letter]`.

/** Present, negated, questionable; another person's, hypothetical, or another sense of the words. */
const LABELS = { P: "present", N: "absent", Q: "questionable", O: "unmentioned", H: "unmentioned", X: "unmentioned" };

/** Calls `use` with each mention's tokens and label, while the reader is on its note. */
export function forEachMention(reader, notes, use) {
  for (const { text, mentions } of notes) {
    const ranges = reader.readFindings(
      text,
      mentions.map(([start, end]) => ({ start, end })),
    );
    ranges.forEach((range, n) => {
      if (range) use(range, LABELS[mentions[n][2]], mentions[n][2] === "X");
    });
  }
}
