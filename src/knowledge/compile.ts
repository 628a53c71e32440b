import { FORWARD_REACHES, plainSense, Role, type Sense, Signal } from "../nlp/assert/senses.js";
import { NOTE_DATE_LABEL, OTHER_DATE_LABEL } from "../nlp/match/note-date.js";
import { CONTINUES, CONTRASTS, NEEDS_MORE, NEVER_ENDS_SENTENCE, SHORT_FORM } from "../nlp/text/layout.js";
import type { NumberWord } from "../nlp/text/numbers.js";
import type { TextTables } from "../nlp/text/page.js";
import type { PhraseTable } from "../nlp/text/phrases.js";
import { SHORTEST_MISSPELLING } from "../nlp/text/spelling.js";
import { FIRST_WORD, HASH_PRIME, HASH_SEED } from "../nlp/text/vocabulary.js";
import { ANCHORING, Smoke, type SmokingSense, TIME_WORDS } from "../phenotype/habit/words.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import { FindCompiler } from "./compile-find.js";
import { Patterns } from "./patterns.js";
import type { Settings } from "./schema.js";
import { listsOf, type Source } from "./source.js";
import { TableBuilder, WordList } from "./tables.js";

/** A drug's name this long is recognised with a slip of the keyboard. */
const SHORTEST_MISSPELT_DRUG = 9;

const entriesOf = <T extends object>(object: T | undefined) =>
  Object.entries(object ?? {}) as [keyof T & string, NonNullable<T[keyof T]>][];

/** Turns checked knowledge into the tables that the engine reads. `unchanged` has the same cues and smoking words. */
export function compile(source: Source, unchanged?: Knowledge): Knowledge {
  const { settings } = source;
  const words = new WordList(unchanged?.tables.text.words);
  const patterns = new Patterns(listsOf(source));
  const disabled = new Set(settings.disable);
  const find = new FindCompiler(source, words, patterns, disabled);
  const phenotypes = Object.entries(source.phenotypes).map(([name, phenotype], index) =>
    find.phenotype(name, phenotype, index),
  );
  find.anchor(patterns.all(settings.layout?.note_date), "date_label", NOTE_DATE_LABEL);
  find.anchor(patterns.all(settings.layout?.other_date), "date_label", OTHER_DATE_LABEL);
  for (const [role, bit] of entriesOf(Smoke))
    if (bit & ANCHORING) find.anchor(patterns.all(settings.smoking?.[role]), "tobacco", 0);

  const tables = {
    find: find.build(),
    cues: unchanged?.tables.cues ?? cueTable(settings, words, patterns, disabled),
    smoking: unchanged?.tables.smoking ?? smokingTable(settings, words, patterns),
    text: textTables(source, words, patterns, disabled),
  };
  const { smoking = {}, textual = {}, intuitive = {} } = settings.confidence ?? {};
  return {
    hash: hashOf(JSON.stringify(source, (key, value) => (key === "examples" ? undefined : value))),
    phenotypes,
    confidence: { smoking, textual, intuitive },
    tables,
    source: JSON.stringify(source),
  };
}

function cueTable(
  settings: Settings,
  words: WordList,
  patterns: Patterns,
  disabled: ReadonlySet<string>,
): PhraseTable<Sense> {
  const table = new TableBuilder<Sense>(words);
  for (const [role, bit] of entriesOf(Role)) {
    table.add(patterns.all(settings.grammar?.[role]), (sense = plainSense()) => ({
      ...sense,
      roles: sense.roles | bit,
    }));
  }
  for (const [signal, bit] of entriesOf(Signal)) {
    const phrases = patterns.all(settings.grammar?.[signal]);
    table.add(phrases, (sense = plainSense()) => ({ ...sense, signals: sense.signals | bit }));
  }
  for (const [name, { means = null, reach = "list", strength, phrases }] of entriesOf(settings.cues)) {
    if (disabled.has(`cues.${name}`)) continue;
    const forward = FORWARD_REACHES.find((known) => known === reach);
    const use = forward ? { before: means, reach: forward } : { [reach]: means };
    table.add(patterns.all(phrases), (sense = plainSense()) => ({
      ...sense,
      ...use,
      strength: strength ?? sense.strength,
    }));
  }
  // A false cue is only there to hide the shorter cue inside it.
  table.add(patterns.all(settings.grammar?.false_cue), (sense = plainSense()) => ({
    ...plainSense(),
    roles: sense.roles,
    signals: sense.signals,
    compound: sense.compound,
  }));
  return table.build();
}

function smokingTable({ smoking = {} }: Settings, words: WordList, patterns: Patterns): PhraseTable<SmokingSense> {
  const table = new TableBuilder<SmokingSense>(words);
  for (const [role, bit] of entriesOf(Smoke)) {
    table.add(patterns.all(smoking[role]), (sense) => ({ roles: (sense?.roles ?? 0) | bit, time: null }));
  }
  for (const time of TIME_WORDS)
    table.add(patterns.all(smoking[time]), (sense) => ({ roles: sense?.roles ?? 0, time }));
  return table.build();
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
  const entries = new TableBuilder<true>(words);
  entries.add(patterns.all(settings.grammar?.relative), () => true);
  for (const own of Object.values(phenotypes))
    entries.add([...(own.terms ?? []), ...patterns.all(own.patterns), ...patterns.all(own.abbreviations)], () => true);
  entries.add(patterns.all(settings.lists?.section_entry), () => true);

  const drugs = Object.values(settings.drug_classes ?? {})
    .flat()
    .filter((drug) => !drug.includes(" "));
  const misspellable = [
    ...Object.entries(phenotypes).flatMap(([name, { misspellings }]) =>
      disabled.has(`${name}.misspelling`) ? [] : longWords(misspellings, SHORTEST_MISSPELLING),
    ),
    ...longWords(settings.smoking?.misspellings, SHORTEST_MISSPELLING),
    ...longWords(layout.misspellings, SHORTEST_MISSPELLING),
    ...longWords(drugs, SHORTEST_MISSPELT_DRUG),
  ];
  const traits = (phrases: readonly string[] | undefined, bit: number): [number, number][] =>
    idsOf(phrases).map((id) => [id, bit]);
  return {
    words: words.words,
    misspellable: [...new Set(misspellable)],
    traits: [
      ...traits(layout.needs_more, NEEDS_MORE),
      ...traits(layout.continues, CONTINUES),
      ...traits(layout.never_ends_sentence, NEVER_ENDS_SENTENCE),
      ...traits(layout.short_forms, SHORT_FORM),
      ...traits(layout.contrasts, CONTRASTS),
    ],
    numbers: numbers.build(),
    entries: entries.build(),
  };
}

/** 64 bits that tell versions of the knowledge apart. Not cryptographic: the engine uses no Node API. */
function hashOf(text: string): string {
  let low = HASH_SEED;
  let high = 0;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), HASH_PRIME);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x5bd1e995);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
