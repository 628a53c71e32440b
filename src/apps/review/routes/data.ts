import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { wordedPacks } from "#built-in";
import { findInputs } from "../../../io/read/inputs.js";
import { checkReadOptions, readInputs } from "../../../io/read/notes.js";
import { readIndexDates } from "../../../io/read/tables/index-dates.js";
import type { NoteRecord } from "../../../io/read/types.js";
import { BOM, csvLine } from "../../../io/write/csv.js";
import { knownPacks, needsAges } from "../../../phenotype/packs.js";
import { checked, found } from "../../http/errors.js";
import { download } from "../download.js";
import { importName } from "../project/imports.js";
import type { Project } from "../project/project.js";
import type { DataPage } from "../types.js";
import { Uploads } from "../uploads.js";

const UNREAD_LISTED = 100;

const name = z.string().trim().min(1).optional();
const ReadOptions = z.object({
  textColumn: name,
  idColumn: name,
  patientColumn: name,
  encounterColumn: name,
  dateColumn: name,
  typeColumn: name,
  encoding: name,
  inputFormat: name,
  pathPattern: name,
  dateOrder: z.enum(["mdy", "dmy", "ymd"]).optional(),
  markup: z.boolean().optional(),
});
const Upload = z.object({ upload: z.int(), options: ReadOptions.default({}) });
const Settings = z.object({
  packs: z.array(z.string()),
  /** `keep` is the index dates that the project has, and a number is an upload of new ones. */
  indexDates: z.union([z.literal("keep"), z.int()]).optional(),
  options: ReadOptions.default({}),
  asOf: z.iso.date().optional(),
  lookback: z.int().min(0).optional(),
  noteTypes: z.array(z.string().trim().min(1)).min(1).optional(),
  minNotes: z.int().min(1).optional(),
});

type WithId = { Params: { id: string } };

export function dataRoutes(app: FastifyInstance, project: Project): void {
  const uploads = new Uploads(project.path);
  app.addHook("onReady", () => uploads.clear());
  app.addHook("onClose", () => uploads.clear());
  const importOf = (id: string) =>
    found(
      project.imports.all().find((one) => one.id === Number(id)),
      "import",
    );
  const readOptions = (given: z.infer<typeof ReadOptions>, packs: readonly string[]) => {
    checkReadOptions(given);
    return { ...given, ages: needsAges(packs) };
  };

  app.get("/api/data", (): DataPage => {
    const imports = project.imports
      .all()
      .map((one) => ({ ...one, records: project.imports.unread(one.id, UNREAD_LISTED) }));
    return { imports, packs: project.settings.packs, offered: knownPacks(wordedPacks) };
  });

  // The bytes go straight to disk, so the limit on other bodies does not hold for them.
  app.addContentTypeParser("application/octet-stream", (_request, bytes, done) => done(null, bytes));
  app.post("/api/uploads", () => {
    project.requireSettled();
    return { upload: uploads.begin() };
  });
  app.post<WithId>("/api/uploads/:id", async (request) => {
    const { name } = checked(z.object({ name: z.string().min(1).max(255) }), request.query);
    await uploads.add(Number(request.params.id), name, request.raw);
    return {};
  });

  app.post("/api/imports", async (request) => {
    const { upload, options } = checked(Upload, request.body);
    if (project.progress) await uploads.discard(upload);
    project.inBackground(() =>
      uploads.take(upload, async (paths, plain) => {
        const skipped: NoteRecord[] = [];
        const skip = (file: string, reason: string) => void skipped.push({ error: `Skipped ${file}: ${reason}` });
        const read = readInputs(await findInputs(paths), {
          options: readOptions(options, project.settings.packs),
          skip,
        });
        async function* records() {
          for (const some of [read, skipped]) {
            for await (const record of some)
              yield "error" in record ? { ...record, error: plain(record.error) } : record;
          }
        }
        await project.import(records(), { name: importName(paths), isLive: true });
      }),
    );
    return {};
  });
  app.post<WithId>("/api/imports/:id/remove", (request) => {
    const { id } = importOf(request.params.id);
    project.inBackground(() => project.imports.remove(id));
    return {};
  });
  app.get<WithId>("/api/imports/:id/unread.csv", { config: { token: "link" } }, (request, reply) => {
    const records = project.imports.unread(importOf(request.params.id).id, Number.MAX_SAFE_INTEGER);
    const lines = records.map(({ id, patient, error }) => csvLine([id, patient, error]));
    return download(reply, "unread.csv", [BOM + csvLine(["id", "patient", "error"]), ...lines]);
  });

  app.post("/api/settings", async (request) => {
    const { indexDates, options, packs, asOf, lookback, noteTypes, minNotes } = checked(Settings, request.body);
    const index =
      typeof indexDates === "number"
        ? await uploads.take(indexDates, ([path]) => readIndexDates(path, readOptions(options, packs)))
        : indexDates && project.settings.index;
    await project.configure({ packs, index, asOf: index ? undefined : asOf, lookback, noteTypes, minNotes });
    project.inBackground();
    return {};
  });
}
