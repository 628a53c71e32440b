import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/learn/folds.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";
import { syntheticNotes } from "./synthetic.js";

const NOTES = syntheticNotes(120);

function project(files = {}, notes = NOTES) {
  const cwd = scratch({
    "notes.jsonl": toJsonLines(notes.map(({ labels: _, ...note }) => note)),
    "gold.jsonl": toJsonLines(notes.map(({ id, labels }) => ({ id, labels }))),
    ...files,
  });
  const run = (line: string, input?: string) => chartsift(line.split(" "), { cwd, input });
  return {
    run,
    train: (flags: string) => run(`train notes.jsonl --labels gold.jsonl ${flags}`),
    compare: (flags: string) => run(`compare notes.jsonl --labels gold.jsonl ${flags}`),
    classify: (flags: string, text: string) => JSON.parse(run(`classify - ${flags}`, toJsonLines([{ text }])).stdout),
    path: (name: string) => join(cwd, name),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("systems lists the 21 published systems and the ensemble, with their columns", () => {
  const systems = JSON.parse(chartsift(["systems", "--json"]).stdout);
  const tasksOf = Object.fromEntries(systems.map(({ name, tasks }) => [name, tasks]));
  expect(systems).toHaveLength(22);
  expect(tasksOf["smoking/aramaki"]).toEqual(["smoking"]);
  expect(tasksOf["smoking/wicentowski"]).toEqual(["smoking", "smoking_intuitive"]);
  expect([tasksOf["obesity/solt"].length, tasksOf.ensemble.length]).toEqual([32, 33]);
  expect(chartsift(["systems"]).stdout).toMatch(/smoking\/carrero +adaboost, bayes, svm, c45/);
});

describe("train", () => {
  test("writes the same model for the same seed", () => {
    const { train, read } = project();
    expect(train("--system smoking/szarvas -o a --seed 7").status).toBe(0);
    train("--system smoking/szarvas -o b --seed 7");
    train("--system smoking/szarvas -o c --seed 8");
    expect(read("b")).toBe(read("a"));
    expect(JSON.parse(read("c")).checksum).not.toBe(JSON.parse(read("a")).checksum);
    expect(JSON.parse(read("a"))).toMatchObject({
      version: 2,
      system: "smoking/szarvas",
      knowledge: expect.any(String),
    });
  });

  test("learns a task that no phenotype describes, with labels of its own", () => {
    const notes = NOTES.map((note) => ({
      ...note,
      labels: { wound: note.text.includes("wound") ? "healing" : "none", constructor: note.labels.gout },
    }));
    const { train, classify } = project({}, notes);
    expect(train("--system ensemble -o model").status).toBe(0);
    expect(classify("--model model", "The wound is healing. He denies gout.").labels).toEqual({
      wound: "healing",
      constructor: "absent",
    });
    expect(train("--system obesity/mishra -o model --tasks wound")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("obesity/mishra cannot label wound"),
    });
  });

  test("takes a table's only column as a task, and shows its labels in every kind of output", () => {
    const rows = NOTES.map(({ id, text }) => `${id},${text.includes("wound") ? "Healing" : "No wound"}`);
    const { run } = project({ "wounds.csv": `id,Wound state\n${rows.join("\n")}\n` });
    expect(run("train notes.jsonl --labels wounds.csv --system ensemble -o model").stderr).toContain(
      "wound_state: learned from the labels alone",
    );
    const healing = rows.filter((row) => row.endsWith("Healing")).length;
    const { stdout, stderr } = run("classify notes.jsonl --model model --format table");
    expect(stdout.match(/wound_state=healing/g)).toHaveLength(healing);
    expect(stderr).toContain(`wound_state: healing ${healing}, no_wound ${NOTES.length - healing}`);
  });

  test.each([
    ["carrero", 21, "at most 20 MB"],
    ["cohen", 51, "pass 50 MB"],
  ])("refuses to train %s on %i MB of notes", (system, megabytes, message) => {
    const notes = NOTES.slice(0, megabytes).map((note) => ({ ...note, text: "word ".repeat(200_000) }));
    const { status, stderr } = project({}, notes).train(`--system ${system} -o model`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test("writes the model to standard output for -o -", () => {
    expect(JSON.parse(project().train("--system cohen -o -").stdout).system).toBe("smoking/cohen");
  });

  test("reports what does not join, and exits 3 for an unread note", () => {
    const { run, read, path } = project();
    const extra = toJsonLines([
      { id: "n1", text: "again" },
      { id: "new", text: "unlabelled" },
    ]);
    writeFileSync(path("some.jsonl"), `${read("notes.jsonl").replace(/.*\n/, "")}${extra}{"id": "cut\n`);
    const { status, stderr } = run("train some.jsonl --labels gold.jsonl --system cohen -o model");
    expect(status).toBe(3);
    for (const words of ["missing from the notes, left out: n0", "no label, left out: new", "stands: n1", "1 unread"])
      expect(stderr).toContain(words);
    expect(existsSync(path("model"))).toBe(true);
  });

  test("reads marked evidence, and reports a quote that is not in its note", () => {
    const marks = NOTES.filter(({ labels }) => labels.gout === "present").map(({ id }) => ({
      id,
      quotes: { Gout: "gout" },
    }));
    const { train, read } = project({
      "quotes.jsonl": toJsonLines([...marks, { id: "n3", quotes: { gout: ["zebra"] } }]),
    });
    const { stderr } = train("--system deshazo --tasks gout --evidence quotes.jsonl -o model");
    expect(stderr).toContain("1 quote not found in the note, left out: n3 gout");
    expect(JSON.parse(read("model")).tasks[0].state.rules.every(({ name }) => name === "gout")).toBe(true);
    expect(train("--system deshazo --evidence gold.jsonl -o model").stderr).toContain("gold.jsonl has no quotes");
  });

  test.each([
    ["--system nobody -o m", 2, 'unknown system "nobody"'],
    ["--system savova -o m", 2, "choose from smoking/savova, obesity/savova"],
    ["--system carrero:forest -o m", 2, "it has adaboost, bayes, svm, c45"],
    ["--system solt --tasks smoking -o m", 2, "cannot label smoking"],
    ["--system solt --tasks gout,chf -o m", 2, "label for chf"],
    ["--system solt -o gold.jsonl", 2, "would be overwritten"],
    ["--system solt -o nowhere/m", 1, "cannot write nowhere/m"],
    ["--system solt -o m --labels other.csv", 1, "no note has an id that other.csv labels"],
  ])("refuses %s", (flags, status, message) => {
    const { train } = project({ "other.csv": "id,gout\nx,present\n" });
    expect(train(flags)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

describe("classify --model", () => {
  test("gives the same results on two workers as on one", () => {
    const many = toJsonLines(syntheticNotes(25_000, 2).map(({ id, text }) => ({ id, text })));
    const { train, run } = project({ "many.jsonl": many });
    train("--system smoking/cohen -o model");
    const [one, two] = [1, 2].map((workers) => run(`classify many.jsonl --model model --workers ${workers}`).stdout);
    expect(two === one).toBe(true);
    const result = fromJsonLines(one).find(({ labels }) => labels.smoking === "past");
    expect(result).toMatchObject({ basis: { smoking: "model" }, evidence: [{ rule: "smoking/cohen" }] });
  });

  test("does not resume a run that another model began", () => {
    const { train, run } = project();
    train("--system smoking/cohen -o model");
    run("classify notes.jsonl --model model -o out.csv");
    expect(run("classify notes.jsonl --model model -o out.csv --resume").status).toBe(0);
    train("--system smoking/aramaki -o model");
    expect(run("classify notes.jsonl --model model -o out.csv --resume").stderr).toContain("cannot resume");
  });

  test("warns of other knowledge, and insists on a phenotype that it was trained with", () => {
    const notes = NOTES.map((note) => ({ ...note, labels: { ...note.labels, copd: "unmentioned" } }));
    const { train, run, classify } = project({ "copd.yaml": "copd:\n  terms: [emphysema]\n" }, notes);
    train("--system mishra --phenotypes copd.yaml --tasks copd,gout -o model");
    expect(classify("--model model --phenotypes copd.yaml", "No emphysema.").labels.copd).toBe("absent");
    expect(run("classify notes.jsonl --model model --phenotypes copd.yaml").stderr).not.toContain("knowledge");
    expect(run("classify notes.jsonl --model model --tasks gout")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("trained with different knowledge"),
    });
    expect(run("classify notes.jsonl --model model")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("give the same --phenotypes"),
    });
  });

  test("refuses what is no sound model, without quoting it", () => {
    const { train, run, read, path } = project();
    train("--system smoking/cohen -o model");
    const refusalOf = (content: string) => {
      writeFileSync(path("bad"), content);
      const { status, stderr } = run("classify notes.jsonl --model bad");
      expect([status, stderr.includes("clinic")]).toEqual([1, false]);
      return stderr;
    };
    expect(refusalOf(read("notes.jsonl"))).toContain("not a file that");
    expect(refusalOf("null")).toContain("is not a model");
    expect(refusalOf(read("model").replace('"version":2', '"version":3'))).toContain("needs a newer chartsift");
    expect(refusalOf(read("model").replace('"bias":[', '"bias":[9,'))).toContain("damaged or was edited");
    expect(run("classify notes.jsonl --model model --tasks gout").stderr).toContain("was not trained for gout");
    expect(run("classify notes.jsonl --model model -o model --format jsonl").stderr).toContain("would be overwritten");
  });
});

describe("compare", () => {
  const macroF = (json: string, name: string, group: string) =>
    JSON.parse(json).runs.find((run) => run.name === name).groups[group].macro.f1;

  test("ranks the chosen systems with both baselines, and writes the report with a learning curve", () => {
    const { compare, read } = project();
    const { status, stdout } = compare("--systems cohen,obesity/mishra --folds 3 --curve --report report.html");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Smoking status[\s\S]*smoking\/cohen +(0\.9|1\.0)[\s\S]*commonest[\s\S]*Textual[\s\S]*obesity\/mishra/,
    );
    expect(stdout).toMatch(/trained on +10 notes +20 notes +40 notes +80 notes/);
    expect(read("report.html")).toMatch(/3-fold cross-validation[\s\S]*Learning curve[\s\S]*<polyline/);
  });

  test("keeps a patient's notes in one fold, so that recognising the patient earns nothing", () => {
    // Each patient has a word of their own, and a label that nothing else in the notes predicts.
    const word = (patient: number) => `zz${String.fromCharCode(97 + (patient % 26), 97 + Math.floor(patient / 26))}`;
    const notes = Array.from({ length: 240 }, (_, i) => ({
      id: `n${i}`,
      patient: `p${i % 40}`,
      text: `Tobacco ${word(i % 40)}.`,
      labels: { smoking: i % 2 === 0 ? "past" : "never" },
    }));
    const scoreOn = (some) =>
      macroF(project({}, some).compare("--systems carrero:svm --json").stdout, "smoking/carrero:svm", "smoking");
    expect(scoreOn(notes)).toBeLessThan(0.6);
    expect(scoreOn(notes.map(({ patient: _, ...note }) => note))).toBeGreaterThan(0.9);
  });

  test("chooses features inside the fold, so that noise earns nothing", () => {
    // Among so many words, some go with the labels by chance. Chosen on all the notes, they would score well.
    const random = seededRandom(1);
    const word = () => [0, 1].map(() => String.fromCharCode(97 + Math.floor(random() * 26))).join("");
    const notes = Array.from({ length: 100 }, (_, i) => ({
      id: `n${i}`,
      text: Array.from({ length: 150 }, word).join(". "),
      labels: { smoking: i % 2 === 0 ? "past" : "never" },
    }));
    const { stdout } = project({}, notes).compare("--systems carrero:bayes --json");
    expect(macroF(stdout, "smoking/carrero:bayes", "smoking")).toBeLessThan(0.65);
  });

  test("refuses more folds than patients", () => {
    const { status, stderr } = project({}, NOTES.slice(0, 6)).compare("--systems cohen");
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("5 folds need as many patients or notes, and there are 3"),
    ]);
  });
});
