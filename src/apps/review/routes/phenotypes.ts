import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { kindOf } from "../../../core/errors.js";
import { KnowledgeError } from "../../../knowledge/error.js";
import { createEngine } from "../../../phenotype/engine.js";
import type { Engine } from "../../../phenotype/types.js";
import { checked, found } from "../../http/errors.js";
import { download } from "../download.js";
import { previewChanges } from "../preview.js";
import type { Project } from "../project/project.js";
import { nameFor, sourcesOf } from "../sources.js";
import type { PhenotypeFile, PreviewState, Problem, Trial } from "../types.js";

const Draft = z.object({ name: z.string().max(255), text: z.string() });
const Change = Draft.extend({ text: z.string().nullable() });
const Try = z.object({ text: z.string(), date: z.iso.date().optional(), draft: Draft.optional() });

export function phenotypeRoutes(app: FastifyInstance, project: Project): void {
  // The note changes at every key and the draft seldom, so the draft's engine is kept.
  let compiled: { source: string; engine?: Engine; problems: Problem[] } | undefined;
  const compile = (drafts: PhenotypeFile[]) => {
    const source = JSON.stringify([project.phenotypes.files(), drafts]);
    if (compiled?.source === source) return compiled;
    try {
      compiled = { source, engine: createEngine(project.knowledgeWith(drafts)), problems: [] };
    } catch (error) {
      if (!(error instanceof KnowledgeError)) throw error;
      compiled = { source, problems: [...error.problems] };
    }
    return compiled;
  };

  app.post("/api/try", (request): Trial => {
    const { text, date, draft } = checked(Try, request.body);
    // A saved file counts here at once, though it may take a while to reach every note.
    const { engine = project.labelled.engine, problems } = compile(draft ? [draft] : []);
    return { text, result: engine.classify({ text, date }), ...engine.catalog, problems };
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
    const state: PreviewState = { done: 0, total: project.labelled.index.notes };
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
    const { name: given, text } = checked(Change, request.body);
    project.knowledgeWith([{ name: given, text }]);
    const name = given || nameFor(project, text ?? "");
    preview?.stop.abort();
    project.phenotypes.save(name, text);
    project.classifyInBackground();
    return { name };
  });
}
