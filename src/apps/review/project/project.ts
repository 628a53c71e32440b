import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Database } from "better-sqlite3";
import { builtInKnowledge } from "#built-in";
import { ChartsiftError, kindOf } from "../../../core/errors.js";
import { type Task, taskIn } from "../../../core/tasks.js";
import type { NoteRecord } from "../../../io/read/types.js";
import { VERSION } from "../../../io/version.js";
import { extendKnowledge } from "../../../knowledge/extend.js";
import type { Knowledge } from "../../../phenotype/knowledge.js";
import { createLabeller, type Labeller } from "../../../phenotype/labeller.js";
import { loadKnowledge, packsNamed } from "../../../run/knowledge.js";
import { HttpError } from "../../http/errors.js";
import type { Fate, Import, PhenotypeFile, Work } from "../types.js";
import { ChangeStore } from "./changes.js";
import { CheckStore } from "./checks.js";
import { classifyAll, inBatches } from "./classifier.js";
import { openDatabase } from "./database.js";
import { ImportStore } from "./imports.js";
import { buildIndexes, type Indexes } from "./indexing.js";
import { JudgmentStore } from "./judgments.js";
import { NoteStore } from "./notes.js";
import { PhenotypeStore } from "./phenotypes.js";
import { ReviewerStore } from "./reviewers.js";
import { Search } from "./search.js";
import { changed, readSettings, type Settings, writeSettings } from "./settings.js";
import { SightingStore } from "./sightings.js";
import { StudyStore } from "./studies.js";

/** Each commit waits for the disk, so an import writes many batches' worth at once. */
const IMPORT_SCALE = 16;
const ERASED_AT_ONCE = 200;

/** The rules in force, and what they say of every note and patient. They are replaced together. */
export interface Labelled extends Indexes {
  edition: number;
  knowledge: Knowledge;
  settings: Settings;
  engine: Labeller;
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
  readonly imports: ImportStore;
  readonly checks: CheckStore;
  readonly name: string;
  /** As saved. Those of `labelled` follow when they have been applied. */
  settings: Settings;
  /** Present while the notes or their labels are changing. */
  progress: Work | undefined;
  /** Why the last change `inBackground` was not made, if it was not. */
  refusal: string | undefined;
  /** Why the labels could not follow it, if they could not. */
  failure: string | undefined;
  /** The built-in knowledge, with that of the packs. */
  private base = builtInKnowledge;
  private latest: Labelled | undefined;
  private readonly closing = new AbortController();

  private constructor(
    private readonly db: Database,
    readonly path: string,
  ) {
    this.name = basename(path);
    this.settings = readSettings(db);
    this.notes = new NoteStore(db);
    this.imports = new ImportStore(db, this.notes);
    this.studies = new StudyStore(db);
    this.reviewers = new ReviewerStore(db);
    this.judgments = new JudgmentStore(db, this.reviewers);
    this.checks = new CheckStore(db, this.reviewers);
    this.changes = new ChangeStore(db);
    this.sightings = new SightingStore(db);
    this.phenotypes = new PhenotypeStore(db);
    this.search = new Search(db);
  }

  /** Call `classify` before asking for labels. */
  static async open(path: string): Promise<Project> {
    const project = new Project(await openDatabase(path), path);
    for (const id of project.imports.unfinished()) project.imports.remove(id);
    project.base = await loadKnowledge([], project.settings.packs);
    return project;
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
  knowledgeWith(changes: readonly { name: string; text: string | null }[] = [], base = this.base): Knowledge {
    const texts = new Map([...this.phenotypes.files(), ...changes].map(({ name, text }) => [name, text]));
    const files = [...texts].flatMap(([name, text]): PhenotypeFile[] => (text === null ? [] : [{ name, text }]));
    return extendKnowledge(base, files);
  }

  /** Throws unless these files can be saved. A phenotype may clash with a pack's task. */
  requireUsable(changes: readonly { name: string; text: string | null }[]): void {
    createLabeller(this.knowledgeWith(changes), { packs: this.settings.packs });
  }

  /** Why a note counts no longer, if it does not. */
  fateOf(key: number): Fate | undefined {
    const { index, fates } = this.labelled;
    return index.counts(key) || key > index.size ? undefined : (fates.of(key) ?? { gone: "removed" });
  }

  /** Saves the settings, for `classify` to apply. Throws, and saves nothing, if they cannot be used. */
  async configure(change: Partial<Settings>): Promise<void> {
    const packs = packsNamed(change.packs ?? this.settings.packs);
    const base = await loadKnowledge([], packs);
    this.requireSettled();
    const settings = changed(this.settings, { ...change, packs });
    // A pack's task may clash with one of the user's own.
    if (String(packs) !== String(this.settings.packs)) createLabeller(this.knowledgeWith([], base), { packs });
    writeSettings(this.db, settings);
    [this.settings, this.base] = [settings, base];
  }

  /** All or nothing. `isLive` takes small steps, so that pages are answered in between. */
  async import(
    records: AsyncIterable<NoteRecord>,
    { name = "Notes", isLive = false, onProgress = (_records: number) => {} } = {},
  ): Promise<Import> {
    const id = this.imports.begin(name);
    const work = this.progress ? this.begin("Reading the notes") : { done: 0 };
    const lengthOf = (record: NoteRecord) => ("text" in record ? record.text.length : 0);
    try {
      for await (const batch of inBatches(records, lengthOf, isLive ? 1 : IMPORT_SCALE)) {
        this.imports.add(id, batch);
        work.done += batch.length;
        onProgress(work.done);
        await this.pause();
      }
      return this.imports.finish(id);
    } catch (error) {
      if (this.db.open) this.imports.remove(id);
      throw error;
    }
  }

  /**
   * Brings the machine's labels up to date with the notes, the saved phenotypes, the settings and this release. It goes
   * on from where an interrupted call stopped, and never touches a judgment or the predictions that a study recorded.
   */
  async classify(onProgress: (progress: { done: number; total: number }) => void = () => {}): Promise<void> {
    const { settings, notes, closing } = this;
    const { packs } = settings;
    const knowledge = this.knowledgeWith();
    const rules = [VERSION, knowledge.hash, ...packs].join(" ");
    const stale = notes.stale(rules);
    const work = this.begin("Labelling the notes", stale.length);
    onProgress(work);
    try {
      for await (const batch of classifyAll({ knowledge, packs }, notes.getEach(stale), closing.signal)) {
        notes.saveAnswers(rules, batch);
        work.done += batch.length;
        onProgress(work);
      }
      this.begin("Combining each patient's notes");
      const engine = createLabeller(knowledge, { packs });
      const indexes = await buildIndexes(notes, this.imports.remarks(), engine.catalog, settings, closing.signal);
      this.latest = { edition: (this.latest?.edition ?? 0) + 1, knowledge, settings, engine, ...indexes };
      await this.eraseUnwanted();
    } finally {
      this.progress = undefined;
    }
  }

  /** Makes a change and classifies. The pages show the old labels until the new ones are complete. */
  inBackground(change: () => unknown = () => {}): void {
    this.requireSettled();
    this.refusal = undefined;
    this.begin("Starting");
    const refuse = (error: unknown) => {
      const isPlain = error instanceof ChartsiftError || error instanceof HttpError;
      this.refusal = `Nothing was changed: ${isPlain ? error.message : `it failed (${kindOf(error)}).`}`;
    };
    this.pause()
      .then(change)
      .catch(refuse)
      .then(() => this.classify())
      .catch((error) => {
        this.progress = undefined;
        this.failure = `The labels could not be brought up to date (${kindOf(error)}). Start chartsift again to finish.`;
      });
  }

  /** Throws while the stored labels are partly old and partly new. */
  requireSettled(): void {
    if (this.failure) throw new HttpError(409, this.failure);
    if (this.progress) throw new HttpError(409, "The labels are being brought up to date. Try again when that ends.");
  }

  private async eraseUnwanted(): Promise<void> {
    const keys = this.notes.unwanted();
    if (keys.length === 0) return;
    const work = this.begin("Erasing the removed notes", keys.length);
    for (; work.done < keys.length; await this.pause()) {
      this.notes.erase(keys.slice(work.done, work.done + ERASED_AT_ONCE));
      work.done = Math.min(keys.length, work.done + ERASED_AT_ONCE);
    }
    while (this.notes.compactWords()) await this.pause();
  }

  private begin(doing: string, total = 0): Work {
    this.progress = { doing, done: 0, total };
    return this.progress;
  }

  private async pause(): Promise<void> {
    await setImmediate();
    this.closing.signal.throwIfAborted();
  }

  close(): void {
    this.closing.abort();
    this.db.close();
  }
}
