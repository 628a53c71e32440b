import { SMOKING } from "../core/labels.js";
import type { Note } from "../core/note.js";
import type { Span } from "../core/result.js";
import { type Context, isContextKind } from "../nlp/assert/context.js";
import type { Range } from "../nlp/text/sentences.js";
import type { Knowledge } from "./knowledge.js";
import type { NoteReader } from "./reader.js";
import type { Analysis, Concept, Sentence } from "./types.js";

/** Lays out what the reader found in a note, with no label chosen. */
export function analysisOf(note: Note, reader: NoteReader, knowledge: Knowledge): Analysis {
  const { mentions, readings, statements } = reader.read(note);
  const { tokens, sections } = reader.page;
  const spanOf = ({ from, to }: Range): Span => ({ start: tokens.start[from], end: tokens.end[to - 1] });
  const common = (found: Range & { context: Context }): Pick<Concept, "start" | "end" | "section" | "context"> => ({
    ...spanOf(found),
    section: found.context.section?.type.name ?? null,
    context: [...new Set(found.context.cues.map(({ meaning }) => meaning).filter(isContextKind))],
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
  for (const statement of statements) {
    concepts.push({ ...common(statement), type: "tobacco", name: SMOKING, phenotypes: [SMOKING], match: "term" });
  }
  concepts.sort((a, b) => a.start - b.start);

  const sentences: Sentence[] = [...sentencesOf(reader)].map((range) => ({
    ...spanOf(range),
    section: sections.at(range.from)?.type.name ?? null,
  }));
  return { sentences, concepts, negatedSpans: () => negatedSpans(note, reader) };
}

function* sentencesOf({ page }: NoteReader): Generator<Range> {
  for (let from = 0; from < page.tokens.count; ) {
    const to = page.sentences.endFrom(from + 1);
    yield { from, to };
    from = to;
  }
}

/** Asks for the context of each word in the sentences that hold a negation, and joins the negated neighbours. */
function negatedSpans(note: Note, reader: NoteReader): Span[] {
  const { tokens } = reader.page;
  if (tokens.text !== note.text) reader.read(note);
  const spans: Span[] = [];
  for (const sentence of sentencesOf(reader)) {
    const items = reader.context.phrasing.itemsOf(sentence.from, sentence.to);
    if (!items.some(({ sense }) => sense.before === "negated" || sense.after === "negated")) continue;
    let open: Span | undefined;
    for (const { from, to, sense } of items) {
      if (!tokens.isWord(from)) continue;
      if (sense.before === "negated" || !reader.context.of(from, to).is("negated")) open = undefined;
      else if (open) open.end = tokens.end[to - 1];
      else {
        open = { start: tokens.start[from], end: tokens.end[to - 1] };
        spans.push(open);
      }
    }
  }
  return spans;
}
