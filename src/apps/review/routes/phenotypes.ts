import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { kindOf } from "../../../core/errors.js";
import { checked, found, HttpError } from "../../http/errors.js";
import { download } from "../download.js";
import { type Compiled, compileDraft } from "../drafts.js";
import { previewChanges } from "../preview.js";
import type { Project } from "../project/project.js";
import { nameFor, sourcesOf } from "../sources.js";
import type { PreviewState, Trial } from "../types.js";

const Draft = z.object({ name: z.string().max(255), text: z.string() });
/** `base` is the text that the change was made to. */
const Change = Draft.extend({ text: z.string().nullable(), base: z.string().optional() });
const Try = z.object({ text: z.string(), date: z.iso.date().optional(), draft: Draft.optional() });

export function phenotypeRoutes(app: FastifyInstance, project: Project): void {
  // The note changes at every key and the draft seldom, so the draft's engine is kept.
  let compiled: (Compiled & { source: string }) | undefined;

  app.post("/api/try", (request): Trial => {
    const { text, date, draft } = checked(Try, request.body);
    // A saved file counts here at once, though it may take a while to reach every note.
    const source = JSON.stringify([project.phenotypes.files(), project.settings.packs, draft]);
    if (compiled?.source !== source) compiled = { source, ...compileDraft(project, draft) };
    const { engine = project.labelled.engine, problems, warnings } = compiled;
    return { text, result: engine.classify({ text, date }), ...engine.catalog, problems, warnings };
  });

  app.get("/api/phenotypes", () => sourcesOf(project));
  app.get<{ Params: { name: string } }>("/api/phenotypes/:name", { config: { token: "link" } }, (request, reply) => {
    const file = project.phenotypes.files().find(({ name }) => name === request.params.name);
    return download(reply, request.params.name, [found(file, "phenotype file").text]);
  });

  // One preview runs at a time: a new one, or a save, stops the last.
  let preview: { id: number; state: PreviewState; stop: AbortController } | undefined;
  app.addHook("onClose", async () => preview?.stop.abort());

  app.post("/api/previews", (request) => {
    project.requireSettled();
    const knowledge = project.knowledgeWith([checked(Draft, request.body)]);
    const state: PreviewState = { done: 0, total: project.labelled.index.counted };
    preview?.stop.abort();
    preview = { id: (preview?.id ?? 0) + 1, state, stop: new AbortController() };
    const { signal } = preview.stop;
    previewChanges(project, knowledge, signal, (notes) => {
      state.done += notes;
    }).then(
      (changes) => Object.assign(state, { preview: changes }),
      (error) =>
        Object.assign(state, { failure: `The preview stopped (${signal.aborted ? "a save" : kindOf(error)}).` }),
    );
    return { id: preview.id };
  });
  app.get<{ Params: { id: string } }>("/api/previews/:id", (request) =>
    found(preview?.id === Number(request.params.id) ? preview.state : undefined, "preview: a newer one replaced it"),
  );

  app.post("/api/phenotypes", (request) => {
    project.requireSettled();
    const { name: given, text, base } = checked(Change, request.body);
    if (given && base !== undefined && base !== (sourcesOf(project).find(({ name }) => name === given)?.text ?? "")) {
      throw new HttpError(409, `Not saved: ${given} has been changed elsewhere since you opened it.`);
    }
    project.requireUsable([{ name: given, text }]);
    const name = given || nameFor(project, text ?? "");
    preview?.stop.abort();
    project.phenotypes.save(name, text);
    project.inBackground();
    return { name };
  });
}
