import type { FactInfo } from "../core/tasks.js";
import { NOTE_DATE_LABEL, OTHER_DATE_LABEL } from "../nlp/layout/note-date.js";
import { COLUMN_ROLES } from "../nlp/match/types.js";
import { Edge } from "../nlp/text/edges.js";
import type { NumberWord } from "../nlp/text/numbers.js";
import type { PhraseTable } from "../nlp/text/phrases.js";
import { SHORTEST_MISSPELLING } from "../nlp/text/spelling.js";
import type { TextTables } from "../nlp/text/text.js";
import { FIRST_WORD } from "../nlp/text/vocabulary.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import { FindCompiler } from "./compile-find.js";
import { compileHabit } from "./compile-habit.js";
import { compileLexicon } from "./compile-lexicon.js";
import { hashOf } from "./ledger.js";
import { Patterns } from "./patterns.js";
import { isReserved } from "./reserved.js";
import { entriesOf, listsOf, type Source } from "./source.js";
import { TableBuilder, WordList } from "./tables.js";

/** A drug's name this long is recognised with a slip of the keyboard. */
const SHORTEST_MISSPELT_DRUG = 9;

/** The parts of the knowledge that are learned, and not written. */
export type Learned = Pick<Knowledge, "secondReader" | "calibration">;

/**
 * Turns checked knowledge into the tables that the engine reads. `unchanged` has the same grammar and habits. With
 * `onlyAdds`, all that it looks for is still looked for, by rules that have kept their places.
 */
export function compile(
  source: Source,
  { secondReader, calibration }: Learned,
  unchanged?: Knowledge,
  onlyAdds = false,
): Knowledge {
  const { settings } = source;
  const words = new WordList(unchanged?.tables.text.words);
  const patterns = new Patterns(listsOf(source));
  const disabled = new Set(settings.disable);
  const find = new FindCompiler(source, words, patterns, disabled, onlyAdds ? unchanged?.tables.find : undefined);
  const all = Object.entries(source.phenotypes);
  const diseases = all.filter(([, { kind }]) => kind !== "habit");
  const phenotypes = diseases.map(([name, phenotype], index) => find.phenotype(name, phenotype, index));
  const habits = all
    .filter(([, { kind }]) => kind === "habit")
    .map(([name], index) => compileHabit(name, index, source, words, find, unchanged?.habits[index]));
  find.anchor(patterns.all(settings.layout?.note_date), "date_label", NOTE_DATE_LABEL);
  find.anchor(patterns.all(settings.layout?.other_date), "date_label", OTHER_DATE_LABEL);
  find.anchor(patterns.all(settings.layout?.page_number), "page_number", 0);
  for (const [index, role] of COLUMN_ROLES.entries())
    find.anchor(patterns.all(settings.columns?.[role]), "column", index);

  const setOf = (phrases: readonly string[]): PhraseTable<true> => {
    const table = new TableBuilder<true>(words);
    table.add(phrases, () => true);
    return table.build();
  };
  const names = diseases.flatMap(([, own]) => [
    ...(own.terms ?? []),
    ...patterns.all(own.patterns),
    ...patterns.all(own.abbreviations),
    ...Object.values(own.classes ?? {}).flatMap(({ terms = [] }) => terms),
  ]);
  const tables = {
    find: find.build(),
    lexicon: unchanged?.tables.lexicon ?? compileLexicon(source, words, patterns, disabled),
    entries: setOf([
      ...names,
      ...patterns.all(settings.grammar?.relative),
      ...patterns.all(settings.grammar?.condition),
      ...patterns.all(settings.lists?.section_entry),
    ]),
    furniture: setOf(patterns.all(settings.layout?.page_labels)),
    text: textTables(source, words, patterns, disabled),
  };
  return {
    hash: hashOf(
      JSON.stringify([source, secondReader, calibration], (key, value) => (key === "examples" ? undefined : value)),
    ),
    phenotypes,
    habits,
    measured: measuredIn(source),
    tables,
    secondReader,
    calibration,
    source: JSON.stringify(source),
  };
}

/** A measure that has the name of another column still serves its thresholds, but is not reported. */
function measuredIn(source: Source): FactInfo[] {
  const ofHabits = Object.values(source.phenotypes).flatMap(({ facts = {} }) => Object.values(facts));
  const isFree = (name: string): boolean =>
    !isReserved(name) && !Object.hasOwn(source.phenotypes, name) && !ofHabits.includes(name);
  return entriesOf(source.settings.measures)
    .filter(([name, { report }]) => report !== false && isFree(name))
    .map(([name, { title = name, units = {} }]) => {
      const unit = Object.values(units).find(({ times, plus }) => !times && !plus)?.words?.[0];
      return { name, title, ...(unit && !unit.includes("<") && { unit: unit === "%" ? unit : ` ${unit}` }) };
    });
}

function textTables(
  { settings, phenotypes }: Source,
  words: WordList,
  patterns: Patterns,
  disabled: ReadonlySet<string>,
): TextTables {
  const { layout = {} } = settings;
  const idsOf = (phrases: readonly string[] | undefined): number[] =>
    patterns.all(phrases).flatMap((phrase) => words.idsOf(phrase));
  const longWords = (phrases: readonly string[] | undefined, shortest: number): number[] =>
    idsOf(phrases).filter((id) => id >= FIRST_WORD && words.words[id - FIRST_WORD].length >= shortest);
  // Being in the vocabulary is what keeps a real word from being taken for a misspelling.
  idsOf(layout.real_words);

  const numbers = new TableBuilder<NumberWord>(words);
  for (const [type, values] of entriesOf(settings.numbers)) {
    for (const [pattern, value] of Object.entries(values))
      numbers.add(patterns.expand(pattern), () => ({ type, value }));
  }

  const drugs = Object.values(settings.drug_classes ?? {})
    .flat()
    .filter((drug) => !drug.includes(" "));
  const misspellable = [
    ...Object.entries(phenotypes).flatMap(([name, { misspellings }]) =>
      disabled.has(`${name}.misspelling`) ? [] : longWords(misspellings, SHORTEST_MISSPELLING),
    ),
    ...longWords(layout.misspellings, SHORTEST_MISSPELLING),
    ...longWords(drugs, SHORTEST_MISSPELT_DRUG),
  ];
  const edges = entriesOf(Edge).flatMap(([key, bit]) => idsOf(layout[key]).map((id): [number, number] => [id, bit]));
  return {
    words: words.words,
    misspellable: [...new Set(misspellable)],
    edges,
    numbers: numbers.build(),
  };
}
