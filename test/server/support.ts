import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import Papa from "papaparse";
import { onTestFinished } from "vitest";
import { createReviewApp } from "../../dist/apps/review/app.js";
// Workers and pages are files of the build, so these tests use the built server.
import { Project } from "../../dist/apps/review/project/project.js";
import { scratch, startChartsift } from "../helpers/cli.js";

export const TOKEN = "test-token";

const note = (id, patient, date, text) => ({ id, patient, date, text });

/** The machine is right on each, except that it does not know the made-up shorthand in n7 and n8. */
export const NOTES = [
  note("n1", "p1", "2020-01-10", "Smokes 1 pack per day. Type 2 diabetes and hypertension."),
  note("n2", "p1", "2024-03-01", "Quit smoking in 2021. Diabetes is controlled. No asthma."),
  note("n3", "p2", "2023-05-05", "Never smoked. No diabetes. Possible gout."),
  note("n4", "p3", "2023-06-06", "Mother has diabetes. Hypertension. <script>document.title='run'</script>"),
  note("n5", "p4", "2023-07-07", "Diabetes mellitus and hypertension. Former smoker."),
  note("n6", "p5", "2023-08-08", "Ankle sprain, healing well."),
  note("n7", "p6", "2023-09-09", "Longstanding ZSUG, doing well."),
  note("n8", "p7", "2023-10-10", "Follow-up of ZSUG."),
];

export const DESIGN = {
  name: "Study",
  unit: "note",
  method: "random",
  tasks: ["diabetes"],
  size: 100,
  seed: 1,
  blind: true,
  fresh: false,
};

/** The review app in this process, over a project that holds these records. */
export async function openApp(records = NOTES, path = join(scratch(), "study.db")) {
  const project = await Project.open(path);
  if (records.length > 0) await project.import(records);
  await project.classify();
  const app = createReviewApp(project, TOKEN);
  const close = () => app.close().then(() => project.close());
  onTestFinished(close);

  const send = (url, payload = undefined) =>
    app.inject({ method: payload ? "POST" : "GET", url: `/api/${url}`, payload, headers: bearer(TOKEN) });
  const api = async (url, payload = undefined) => {
    const response = await send(url, payload);
    if (response.statusCode !== 200) throw new Error(`${response.statusCode}: ${response.json().error}`);
    return response.headers["content-disposition"] ? response.body : response.json();
  };
  const judge = (study, reviewer, title, label, more = {}) => {
    const { position } = project.studies.items(study).find((item) => item.title === title);
    return api(`studies/${study}/judgments`, { position, task: "diabetes", label, reviewer, role: "review", ...more });
  };
  return { project, app, path, send, api, judge, close };
}

/** The same, with study 1 drawn. */
export async function openStudy(design = {}, notes = NOTES) {
  const app = await openApp(notes);
  await app.api("studies", { ...DESIGN, ...design });
  return app;
}

export const rowsOf = (csv) => Papa.parse(csv.replace("\ufeff", ""), { header: true, skipEmptyLines: true }).data;
export const byId = (csv, column) => Object.fromEntries(rowsOf(csv).map((row) => [row.id, row[column]]));

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Starts `review` or `serve` on a free port of loopback, and waits for the link that it prints. */
export async function startServer(args, options = {}) {
  const child = startChartsift([...args, "--port", "0"], options);
  const server = { child, stderr: "", link: undefined, exited: once(child, "close") };
  child.stderr.on("data", (text) => {
    server.stderr += text;
  });
  for await (const line of createInterface({ input: child.stdout })) {
    server.link = new URL(line);
    child.stdout.resume();
    return server;
  }
  await server.exited;
  throw new Error(`the server did not start: ${server.stderr}`);
}
