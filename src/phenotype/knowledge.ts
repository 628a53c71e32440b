import type { FactInfo } from "../core/tasks.js";
import type { SecondReaderModel } from "../nlp/assert/second/model.js";
import type { PageTables } from "../nlp/layout/page.js";
import type { SetId } from "../nlp/match/types.js";
import type { Calibration } from "./decision.js";
import type { Threshold } from "./disease/intuitive.js";
import type { Habit } from "./habit/words.js";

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

export interface Described {
  name: string;
  title: string;
  /** By code system, such as `snomed`. */
  codes: Record<string, string>;
  /** SNOMED CT codes by label, or by basis where that says more. */
  labelCodes: Record<string, string>;
  examples: Example[];
}

/** A disease or a finding. */
export interface Phenotype extends Described {
  /** Whether it has an intuitive task. */
  intuitive: boolean;
  /** A patient may have several, so ruling one out does not withdraw another. */
  several: boolean;
  /** The phenotypes that are forms of it. */
  includes: string[];
  /** Its stages or grades, mildest first. With any, it is one task that has them as labels. */
  classes: string[];
  thresholds: Threshold[];
  /** The reasons for giving a drug that mean this phenotype. */
  purposes: SetId;
}

/** All clinical wording, compiled. It is plain JSON, so it can be stored by the build and sent to a worker. */
export interface Knowledge {
  /** Changes whenever something changes that could change a result. */
  hash: string;
  phenotypes: Phenotype[];
  habits: (Habit & Described)[];
  /** The measures whose values are reported. */
  measured: FactInfo[];
  tables: PageTables;
  secondReader: SecondReaderModel;
  calibration: Calibration;
  /** The merged files as JSON, for users' files to extend. It stays text because most runs never need it. */
  source: string;
}
