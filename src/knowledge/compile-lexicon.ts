import { Act, FORWARD_REACHES, Part, plainSense, type Sense, Trait } from "../nlp/match/lexicon.js";
import type { PhraseTable } from "../nlp/text/phrases.js";
import type { Patterns } from "./patterns.js";
import { entriesOf, type Source } from "./source.js";
import { TableBuilder, type WordList } from "./tables.js";

/** The acts that make a word a verb even if no list of verbs has it. */
const VERBAL = ~(Act.plural | Act.may | Act.can | Act.will);

/** One table of all the grammar's words and cues. A phrase that several lists hold has all their uses. */
export function compileLexicon(
  { settings, phenotypes }: Source,
  words: WordList,
  patterns: Patterns,
  disabled: ReadonlySet<string>,
): PhraseTable<Sense> {
  const table = new TableBuilder<Sense>(words);
  const add = (phrases: readonly string[] | undefined, use: (sense: Sense) => Partial<Sense>): void =>
    table.add(patterns.all(phrases), (sense = plainSense()) => ({ ...sense, parsed: true, ...use(sense) }));
  const grammar = Object.fromEntries(entriesOf(settings.grammar).filter(([key]) => !disabled.has(`grammar.${key}`)));
  for (const [key, bit] of entriesOf(Act))
    add(grammar[key], ({ acts, part }) => ({ acts: acts | bit, part: bit & VERBAL ? Part.verb : part }));
  for (const { uses = [], used = [] } of Object.values(phenotypes)) {
    const single = patterns.all([...uses, ...used]).filter((verb) => !verb.includes(" "));
    add(single, ({ acts }) => ({ acts: acts | Act.using, part: Part.verb }));
  }
  for (const [key, part] of entriesOf(Part)) add(grammar[key], () => ({ part }));
  for (const [key, bit] of entriesOf(Trait))
    add(grammar[key], ({ traits, parsed }) => ({ traits: traits | bit, parsed: parsed || key !== "correction" }));
  for (const [name, { means = null, reach = "list", strength, phrases }] of entriesOf(settings.cues)) {
    if (disabled.has(`cues.${name}`)) continue;
    const forward = FORWARD_REACHES.find((known) => known === reach);
    add(phrases, (sense) => ({
      ...(forward ? { before: means, reach: forward } : { [reach]: means }),
      strength: strength ?? sense.strength,
      parsed: sense.parsed || (reach !== "answer" && reach !== "echo"),
    }));
  }
  // A false cue is only there to hide the shorter cue inside it.
  add(grammar.false_cue, ({ part }) => ({
    part: part === Part.not ? Part.modifier : part,
    before: null,
    after: null,
    answer: null,
    echo: null,
    label: null,
  }));
  return table.build();
}
