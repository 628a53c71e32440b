import { SMOKING } from "../core/labels.js";
import type { Note } from "../core/note.js";
import type { Span } from "../core/result.js";
import type { Assertion } from "../nlp/assert/assertion.js";
import { isContextKind, Part } from "../nlp/match/lexicon.js";
import type { Range } from "../nlp/text/range.js";
import type { Knowledge } from "./knowledge.js";
import type { NoteReader } from "./reader.js";
import type { Analysis, Concept, Sentence } from "./types.js";

/** Lays out what the reader found in a note, with no label chosen. */
export function analysisOf(note: Note, reader: NoteReader, knowledge: Knowledge): Analysis {
  const { mentions, readings, habits } = reader.read(note);
  const { tokens, sections } = reader.page;
  const spanOf = ({ from, to }: Range): Span => ({ start: tokens.start[from], end: tokens.end[to - 1] });
  const common = (found: Range & { assertion: Assertion }): Pick<Concept, "start" | "end" | "section" | "context"> => ({
    ...spanOf(found),
    section: found.assertion.section?.type.name ?? null,
    context: [...new Set(found.assertion.cues.map(({ meaning }) => meaning).filter(isContextKind))],
  });

  const concepts: Concept[] = [];
  for (const mention of mentions) {
    const { rule, doubt, match } = mention;
    const { name } = knowledge.phenotypes[rule.phenotype];
    const type = doubt ? "look_alike" : rule.basis === "stated" ? "disease" : rule.basis;
    concepts.push({
      ...common(mention),
      type,
      name: rule.basis === "stated" ? name : rule.name,
      phenotypes: [name],
      match,
    });
  }
  for (const reading of readings) {
    if (reading.doubt !== undefined) continue;
    const { measure, value } = reading;
    const phenotypes = knowledge.phenotypes.filter(({ thresholds }) =>
      thresholds.some((threshold) => threshold.measure === measure),
    );
    concepts.push({
      ...common(reading),
      type: "measurement",
      name: measure,
      phenotypes: phenotypes.map(({ name }) => name),
      match: "term",
      value,
    });
  }
  knowledge.habits.forEach(({ name }, n) => {
    const type = name === SMOKING ? "tobacco" : "habit";
    for (const statement of habits[n])
      concepts.push({ ...common(statement), type, name, phenotypes: [name], match: "term" });
  });
  concepts.sort((a, b) => a.start - b.start);

  const sentences: Sentence[] = [...sentencesOf(reader)].map((range) => ({
    ...spanOf(range),
    section: sections.at(range.from)?.type.name ?? null,
  }));
  return { sentences, concepts, negatedSpans: () => negatedSpans(note, reader) };
}

function* sentencesOf({ page }: NoteReader): Generator<Range> {
  for (let from = 0; from < page.tokens.count; ) {
    const sentence = page.sentences.at(from);
    yield sentence;
    from = sentence.to;
  }
}

/** Makes an assertion for each word in the sentences that hold a negation, and joins the negated neighbours. */
function negatedSpans(note: Note, reader: NoteReader): Span[] {
  const { tokens } = reader.page;
  if (tokens.text !== note.text) reader.read(note);
  const spans: Span[] = [];
  for (const { from } of sentencesOf(reader)) {
    const { words } = reader.syntax.at(from);
    if (!words.some(({ sense }) => sense.before === "negated" || sense.after === "negated" || sense.part === Part.not))
      continue;
    let open: Span | undefined;
    for (const word of words) {
      if (!tokens.isWord(word.from)) continue;
      if (word.sense.before === "negated" || word.part === Part.not || !reader.asserter.of(word).is("negated"))
        open = undefined;
      else if (open) open.end = tokens.end[word.to - 1];
      else {
        open = { start: tokens.start[word.from], end: tokens.end[word.to - 1] };
        spans.push(open);
      }
    }
  }
  return spans;
}
