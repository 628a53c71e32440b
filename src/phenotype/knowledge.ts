import type { Sense } from "../nlp/assert/senses.js";
import type { FindTables, SetId } from "../nlp/match/types.js";
import type { TextTables } from "../nlp/text/page.js";
import type { PhraseTable } from "../nlp/text/phrases.js";
import type { Threshold } from "./disease/intuitive.js";
import type { SmokingSense } from "./habit/words.js";

/** A YAML file of knowledge. The name is only for messages. */
export interface KnowledgeFile {
  name: string;
  text: string;
}

/** A text with the labels that it should get. */
export interface Example {
  text: string;
  label?: string;
  intuitive?: string;
  file: string;
  line: number;
}

export interface Phenotype {
  name: string;
  title: string;
  /** By code system, such as `snomed`. */
  codes: Record<string, string>;
  thresholds: Threshold[];
  /** The reasons for giving a drug that mean this phenotype. */
  purposes: SetId;
  examples: Example[];
}

/** All clinical wording, compiled. It is plain JSON, so it can be stored by the build and sent to a worker. */
export interface Knowledge {
  /** Changes whenever something changes that could change a result. */
  hash: string;
  phenotypes: Phenotype[];
  /** Per task group and situation, the share of such labels that were right. */
  confidence: Record<"smoking" | "textual" | "intuitive", Record<string, number>>;
  tables: { text: TextTables; find: FindTables; cues: PhraseTable<Sense>; smoking: PhraseTable<SmokingSense> };
  /** The merged files as JSON, for users' files to extend. It stays text because most runs never need it. */
  source: string;
}
