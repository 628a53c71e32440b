import { basename } from "node:path";
import type { Database } from "better-sqlite3";
import { builtInKnowledge } from "#built-in";
import { kindOf } from "../../../core/errors.js";
import type { Unread } from "../../../core/result.js";
import { type Task, taskIn } from "../../../core/tasks.js";
import type { NoteRecord } from "../../../io/read/types.js";
import { VERSION } from "../../../io/version.js";
import { extendKnowledge } from "../../../knowledge/extend.js";
import { createEngine } from "../../../phenotype/engine.js";
import type { Knowledge } from "../../../phenotype/knowledge.js";
import type { Engine } from "../../../phenotype/types.js";
import { HttpError } from "../../http/errors.js";
import type { PhenotypeFile, Progress } from "../types.js";
import { ChangeStore } from "./changes.js";
import { classifyAll, inBatches } from "./classifier.js";
import { openDatabase } from "./database.js";
import { JudgmentStore } from "./judgments.js";
import { LabelIndex } from "./label-index.js";
import { NoteStore } from "./notes.js";
import { PhenotypeStore } from "./phenotypes.js";
import { ReviewerStore } from "./reviewers.js";
import { Search } from "./search.js";
import { SightingStore } from "./sightings.js";
import { StudyStore } from "./studies.js";

/** Each commit waits for the disk, so an import writes many batches' worth at once. */
const IMPORT_SCALE = 16;

/** The rules in force, and what they say of every note. They are replaced together. */
export interface Labelled {
  edition: number;
  knowledge: Knowledge;
  engine: Engine;
  index: LabelIndex;
}

/** One project file: its notes, the machine's labels, and the studies of them. */
export class Project {
  readonly notes: NoteStore;
  readonly studies: StudyStore;
  readonly reviewers: ReviewerStore;
  readonly judgments: JudgmentStore;
  readonly changes: ChangeStore;
  readonly sightings: SightingStore;
  readonly phenotypes: PhenotypeStore;
  readonly search: Search;
  /** Present while `classify` runs. */
  progress: Progress | undefined;
  /** Why `classifyInBackground` stopped, if it did. */
  failure: string | undefined;
  private latest: Labelled | undefined;
  private readonly closing = new AbortController();

  private constructor(
    private readonly db: Database,
    readonly name: string,
  ) {
    this.notes = new NoteStore(db);
    this.studies = new StudyStore(db);
    this.reviewers = new ReviewerStore(db);
    this.judgments = new JudgmentStore(db, this.reviewers);
    this.changes = new ChangeStore(db);
    this.sightings = new SightingStore(db);
    this.phenotypes = new PhenotypeStore(db);
    this.search = new Search(db);
  }

  /** Call `classify` before asking for labels. */
  static async open(path: string): Promise<Project> {
    return new Project(await openDatabase(path), basename(path));
  }

  get labelled(): Labelled {
    if (!this.latest) throw new Error("the project has not been classified");
    return this.latest;
  }

  /** A study may have a task that the project no longer has. The labels that it `used` then tell its kind. */
  task(name: string, used?: Iterable<string>): Task {
    return taskIn(this.labelled.engine.catalog.tasks, name, used);
  }

  /** A task's name for people. */
  titleOf(name: string): string {
    return this.task(name).title;
  }

  /** The knowledge as it would be with these files saved; a null text removes one. Throws a `KnowledgeError`. */
  knowledgeWith(changes: readonly { name: string; text: string | null }[] = []): Knowledge {
    const texts = new Map([...this.phenotypes.files(), ...changes].map(({ name, text }) => [name, text]));
    const files = [...texts].flatMap(([name, text]): PhenotypeFile[] => (text === null ? [] : [{ name, text }]));
    return files.length === 0 ? builtInKnowledge : extendKnowledge(builtInKnowledge, files);
  }

  async import(records: AsyncIterable<NoteRecord>, onProgress: (records: number) => void = () => {}) {
    const before = this.notes.count();
    const unread: Unread[] = [];
    let seen = 0;
    let notes = 0;
    const lengthOf = (record: NoteRecord) => ("text" in record ? record.text.length : 0);
    for await (const batch of inBatches(records, lengthOf, IMPORT_SCALE)) {
      this.notes.add(batch.filter((record) => "text" in record || "withdrawn" in record));
      unread.push(...batch.filter((record) => "error" in record));
      seen += batch.length;
      notes += batch.filter((record) => "text" in record).length;
      onProgress(seen);
    }
    this.notes.replaceUnread(unread);
    const added = this.notes.count() - before;
    return { added, known: notes - added, withdrawn: seen - notes - unread.length, unread };
  }

  /**
   * Brings the machine's labels up to date with the saved phenotypes and this release. It goes on from where an
   * interrupted call stopped, and never touches a judgment or the predictions that a study recorded.
   */
  async classify(onProgress: (progress: Progress) => void = () => {}): Promise<void> {
    const knowledge = this.knowledgeWith();
    const rules = `${VERSION} ${knowledge.hash}`;
    const stale = this.notes.stale(rules);
    const progress = { done: 0, total: stale.length };
    this.progress = progress;
    onProgress(progress);
    try {
      for await (const batch of classifyAll(knowledge, this.notes.getEach(stale), this.closing.signal)) {
        this.notes.saveAnswers(rules, batch);
        progress.done += batch.length;
        onProgress(progress);
      }
      const engine = createEngine(knowledge);
      const index = new LabelIndex(engine.catalog.tasks, this.notes.count(), this.notes.answers());
      this.latest = { edition: (this.latest?.edition ?? 0) + 1, knowledge, engine, index };
    } finally {
      this.progress = undefined;
    }
  }

  /** The pages show the old labels until the new ones are complete. */
  classifyInBackground(): void {
    this.classify().catch((error) => {
      this.failure = `The saved phenotypes could not be applied (${kindOf(error)}). Start chartsift again to finish.`;
    });
  }

  /** Throws while the stored labels are partly old and partly new. */
  requireSettled(): void {
    if (this.failure) throw new HttpError(409, this.failure);
    if (this.progress)
      throw new HttpError(409, "The saved phenotypes are still being applied. Try again when that ends.");
  }

  close(): void {
    this.closing.abort();
    this.db.close();
  }
}
