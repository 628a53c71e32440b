/** The work of `chartsift review`: bring the project up to date, then serve it until Ctrl-C. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { UsageError } from "../../core/errors.js";
import { count, whole } from "../../evaluate/format.js";
import { findInputs, type Input } from "../../io/read/inputs.js";
import { checkReadOptions, readInputs } from "../../io/read/notes.js";
import { readIndexDates } from "../../io/read/tables/index-dates.js";
import type { ReadOptions } from "../../io/read/types.js";
import { needsAges } from "../../phenotype/packs.js";
import { packsNamed, readPhenotypes } from "../../run/knowledge.js";
import { newToken } from "../http/guard.js";
import { closeOnSignal, listen } from "../http/http.js";
import { createReviewApp } from "../review/app.js";
import { importName } from "../review/project/imports.js";
import { Project } from "../review/project/project.js";
import { changed, type Settings, scopeOf } from "../review/project/settings.js";
import { scopeInWords } from "../review/study/scope.js";
import { type ByFlags, dayOf } from "./by-flags.js";
import { EXIT } from "./exit.js";
import { showProgress } from "./progress.js";

const PROBLEMS_LISTED = 5;

interface Options {
  args: string[];
  path: string;
  port: number;
  phenotypes: string[];
  read: ReadOptions;
  filters: Omit<ByFlags, "by">;
}

export async function review({ args, path, port, phenotypes, read, filters }: Options): Promise<void> {
  // A slip in the command should leave no empty project behind.
  checkReadOptions(read);
  const inputs = args.length > 0 ? await findInputs(args) : [];
  const files = await Promise.all(phenotypes.map(readPhenotypes));
  const settings = await settingsOf(filters, read, existsSync(path));

  const isNew = !existsSync(path);
  const project = await Project.open(path);
  if (isNew) console.error(`There was no ${path}, so this is a new project.`);
  try {
    await project.configure(settings);
    savePhenotypes(project, files);
    const options = { ...read, ages: needsAges(project.settings.packs) };
    if (inputs.length > 0) await importNotes(project, importName(inputs.map(({ name }) => name)), inputs, options);
    await classify(project);
    if (inputs.length > 0) reportRepeats(project);
    const scope = scopeInWords(scopeOf(project.settings));
    if (scope) console.error(scope);
    const token = newToken();
    const app = createReviewApp(project, token);
    const address = await listen(app, "127.0.0.1", port);
    const closed = closeOnSignal(app);
    console.error(
      `${path} holds ${count(project.labelled.index.counted, "note")}. Open this link; Ctrl-C stops the app.`,
    );
    console.log(`${address}/?token=${token}`);
    await closed;
  } finally {
    project.close();
  }
}

/** Only what was given, as the project keeps the rest. */
async function settingsOf(flags: Options["filters"], read: ReadOptions, isKept: boolean): Promise<Partial<Settings>> {
  const { lookback, noteTypes, minNotes, indexDates } = flags;
  const packs = flags.packs && packsNamed(flags.packs);
  const index =
    indexDates === undefined ? undefined : await readIndexDates(indexDates, { ...read, ages: needsAges(packs) });
  const all = { packs, index, asOf: dayOf(flags.asOf, read), lookback, noteTypes, minNotes };
  const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  if (!isKept) changed({ packs: [] }, given);
  return given;
}

function savePhenotypes(project: Project, given: { name: string; text: string }[]): void {
  const files = given.map(({ name, text }) => ({ name: basename(name), text: text.replaceAll("\r\n", "\n") }));
  if (new Set(files.map(({ name }) => name)).size < files.length) {
    throw new UsageError("a project keeps phenotype files by name, so give each a different one");
  }
  if (files.length > 0) project.requireUsable(files);
  for (const { name, text } of files) {
    const saved = project.phenotypes.files().find((file) => file.name === name);
    if (saved?.text === text) continue;
    project.phenotypes.save(name, text);
    console.error(`${saved ? "Replaced" : "Added"} the phenotype file ${name} in the project.`);
  }
}

async function importNotes(project: Project, name: string, inputs: Input[], options: ReadOptions): Promise<void> {
  const skipped: string[] = [];
  const skip = (name: string, reason: string) => void skipped.push(`Skipped ${name}: ${reason}`);
  console.error("Importing notes…");
  const progress = showProgress();
  const { id, added, known, withdrawn, unread } = await project
    .import(readInputs(inputs, { options, skip }), {
      name,
      onProgress: (records) => progress.update({ records, bytes: 0, totalBytes: 0 }),
    })
    .finally(progress.stop);

  console.error(`Added ${count(added, "note")}${known > 0 ? `; ${whole(known)} already in the project` : ""}.`);
  if (withdrawn > 0) console.error(`Left out ${count(withdrawn, "withdrawn document")}.`);
  listProblems(skipped);
  listProblems(project.imports.unread(id, unread).map(({ error }) => `Not read: ${error}`));
  if (unread > 0) process.exitCode = EXIT.someUnread;
}

function reportRepeats(project: Project): void {
  const { index, fates } = project.labelled;
  const replacing = index.keys().filter((key) => fates.earlierTexts(key).length > 0).length;
  if (replacing > 0)
    console.error(`${count(replacing, "note")} in place of an earlier text with the same patient and id.`);
  const repeated = project.notes.repeatedIds(index.keys());
  if (repeated > 0) {
    console.error(`${count(repeated, "note")} with another's id: kept, but exported labels will not tell them apart.`);
  }
}

function listProblems(lines: string[]): void {
  for (const line of lines.slice(0, PROBLEMS_LISTED)) console.error(line);
  if (lines.length > PROBLEMS_LISTED) console.error(`  and ${whole(lines.length - PROBLEMS_LISTED)} more`);
}

async function classify(project: Project): Promise<void> {
  const progress = showProgress();
  await project
    .classify(({ done, total }) => {
      if (done === 0 && total > 0) console.error(`Classifying ${count(total, "note")}…`);
      progress.update({ records: done, bytes: done, totalBytes: total });
    })
    .finally(progress.stop);
}
