import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { chartsift, fromJsonLines, scratch, startChartsift, toJsonLines } from "../helpers/cli.js";
import { mdm } from "../helpers/hl7.js";
import { postgresMissing, startPostgres } from "../helpers/postgres.js";
import { redisMissing, startRedis } from "../helpers/redis.js";

const FILLER = "Seen in clinic for follow-up, doing well and walking daily. ".repeat(25);
const SAYINGS = [
  "Smokes a pack a day.",
  "Quit smoking in 2001, 30 pack-years.",
  "No gout 😀.",
  "Possible asthma.",
  "On metformin.",
];

/** About 1.5 MB for each thousand. */
const notes = (count, prefix = "n") =>
  Array.from({ length: count }, (_, at) => ({
    id: `${prefix}${at}`,
    patient: `p${at % 97}`,
    date: `20${10 + (at % 13)}-03-01`,
    text: `${FILLER}\n${SAYINGS[at % 5]}`,
  }));

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });

/** A folder with these inputs, and the commands of a job in it. */
function site(server, files) {
  const cwd = scratch(files);
  const run = (line) => chartsift(line.split(" "), { cwd, env: server.env });
  const outputs = () => readdirSync(join(cwd, "job/output"));
  return {
    cwd,
    run,
    outputs,
    submit: (line) => run(`cluster submit ${line} --job job --queue ${server.url} --shard-size 1`),
    status: () => JSON.parse(run("cluster status --job job --json").stdout),
    collect: () => run("cluster collect --job job"),
    /** From another folder, as on another host. */
    startWorker(lease = 2) {
      const args = ["cluster", "work", "--job", join(cwd, "job"), "--workers", "1", "--lease", `${lease}`];
      const child = startChartsift(args, { cwd: scratch(), env: server.env });
      const worker = { child, log: "", exit: once(child, "close").then(([status]) => status) };
      child.stderr.on("data", (text) => {
        worker.log += text;
      });
      return worker;
    },
  };
}

/** Stops the worker at a moment when it has written part of a shard. */
async function freezeInMidShard(job, { child }) {
  const begun = () => job.outputs().some((name) => /\.data\..*partial$/.test(name));
  await until(async () => {
    if (!begun()) return false;
    child.kill("SIGSTOP");
    await new Promise((resolve) => setTimeout(resolve, 100));
    return begun() || !child.kill("SIGCONT");
  });
}

function expectSameAsLocal(job, inputs, count) {
  const { stdout } = job.collect();
  expect(new Set(fromJsonLines(stdout).map(({ id }) => id)).size).toBe(count);
  expect(stdout === job.run(`classify ${inputs}`).stdout).toBe(true);
}

describe.skipIf(postgresMissing())("on PostgreSQL", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.remove());

  const MIXED = {
    "in/a.jsonl": `${toJsonLines(notes(1200))}{"id": "broken\n{"text": "Has gout, and no id."}\n`,
    "in/b.csv": `\ufeffid,patient,text\r\n${notes(1200, "c")
      .map(({ id, patient, text }) => `${id},${patient},"${text}"\r\n`)
      .join("")}c,p1,"unclosed\r\n`,
    "in/c.jsonl.gz": gzipSync(toJsonLines(notes(50, "z"))),
    "in/d.txt": "Denies tobacco.",
    "in/e.png": "not a note",
  };

  test.each([
    ["out.csv", "--details"],
    ["out.parquet", "--tasks smoking,gout"],
    ["out.jsonl", "--by patient --as-of 2020-01-01 --min-notes 2"],
  ])("several workers give the %s of a local run with %s", async (output, flags) => {
    const job = site(server, MIXED);
    expect(job.submit(`in -o ${output} ${flags}`).stderr).toContain("Queued 5 shards");
    const workers = [job.startWorker(30), job.startWorker(30)];
    expect(job.run("cluster collect --job job --wait").status).toBe(3);
    expect(await Promise.all(workers.map(({ exit }) => exit))).toEqual([0, 0]);
    expect(job.run(`classify in -o local-${output} ${flags}`).status).toBe(3);
    const bytes = (name) => readFileSync(join(job.cwd, name));
    expect(bytes(output).equals(bytes(`local-${output}`))).toBe(true);
    expect(bytes(`${output}.run.json`).toString()).toBe(bytes(`local-${output}.run.json`).toString());
  });

  test("a message withdraws a document that is in another shard", async () => {
    const files = {
      "a.hl7": mdm("T02", "D1", "Has gout."),
      "b.jsonl": toJsonLines(notes(800)),
      "c.hl7": mdm("T11", "D1"),
    };
    const job = site(server, files);
    expect(job.submit("a.hl7 b.jsonl c.hl7").stderr).toContain("Queued 4 shards");
    await job.startWorker().exit;
    const rows = fromJsonLines(job.collect().stdout).filter(({ id }) => id === "D1");
    expect(rows).toMatchObject([{ withdrawn: "cancelled", date: "2024-03-01" }]);
  });

  test("a trained model and the index dates travel with the job", async () => {
    const job = site(server, {
      "notes.jsonl": toJsonLines(notes(97)),
      "labels.csv": `id,smoking\n${notes(97)
        .map(({ id }, at) => `${id},${["smoker", "never"][at % 5] ?? "unknown"}\n`)
        .join("")}`,
      "index.csv": `patient,date\n${notes(97)
        .map(({ patient }) => `${patient},2018-01-01\n`)
        .join("")}`,
    });
    job.run("train notes.jsonl --labels labels.csv --system smoking/aramaki -o model");
    const flags = "notes.jsonl --model model --by patient --index-dates index.csv";
    const { stdout } = job.run(`classify ${flags}`);
    expect(fromJsonLines(stdout)[0].labels).toEqual({ smoking: "smoker" });
    job.submit(flags);
    for (const name of ["model", "index.csv"]) rmSync(join(job.cwd, name));
    expect(await job.startWorker(30).exit).toBe(0);
    expect(job.collect().stdout).toBe(stdout);
  });

  test("a worker killed in mid-shard loses nothing", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(3000)) });
    job.submit("notes.jsonl");
    const doomed = job.startWorker();
    await freezeInMidShard(job, doomed);
    doomed.child.kill("SIGKILL");
    expect(job.status().running).toBe(1);
    expect(job.collect()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("are not done") });
    expect(await Promise.all([job.startWorker().exit, job.startWorker().exit])).toEqual([0, 0]);
    expectSameAsLocal(job, "notes.jsonl", 3000);
  });

  test("a worker that wakes after losing its shard does no harm", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(1500)) });
    job.submit("notes.jsonl");
    const sleeper = job.startWorker();
    await freezeInMidShard(job, sleeper);
    expect(await job.startWorker().exit).toBe(0);
    sleeper.child.kill("SIGCONT");
    expect(await sleeper.exit).toBe(0);
    expectSameAsLocal(job, "notes.jsonl", 1500);
  });

  test("workers outlast a crash of the database", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(3000)) });
    job.submit("notes.jsonl");
    const worker = job.startWorker();
    await freezeInMidShard(job, worker);
    server.stop("immediate");
    try {
      worker.child.kill("SIGCONT");
      await until(() => /Trouble with the queue/.test(worker.log) && /done, \d+ records/.test(worker.log));
      expect(job.status()).toMatchObject({ done: 1, queue_error: expect.stringContaining("cannot open the queue") });
    } finally {
      server.start();
    }
    expect(await worker.exit).toBe(0);
    expectSameAsLocal(job, "notes.jsonl", 3000);
  });

  test("submitting twice, at once or later, does each shard once", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(1500)) });
    const args = `cluster submit notes.jsonl --job job --queue ${server.url} --shard-size 1`.split(" ");
    const both = [0, 1].map(() => once(startChartsift(args, { cwd: job.cwd, env: server.env }), "close"));
    expect((await Promise.all(both)).map(([status]) => status)).toEqual([0, 0]);
    expect(job.status()).toMatchObject({ shards: 3, waiting: 3 });
    const worker = job.startWorker(30);
    expect(await worker.exit).toBe(0);
    expect(worker.log.match(/started/g)).toHaveLength(3);
    expect(job.submit("notes.jsonl").stderr).toContain("0 of its 3 shards");
    expect(job.submit("notes.jsonl --tasks gout")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another job"),
    });
    expectSameAsLocal(job, "notes.jsonl", 1500);
  });

  test("submitting again names another output, and redoes results that were deleted", async () => {
    const job = site(server, { "a.txt": "Has gout." });
    job.submit("a.txt -o first.csv");
    expect(await job.startWorker(30).exit).toBe(0);
    rmSync(join(job.cwd, "job/output"), { recursive: true });
    expect(job.submit("a.txt -o second.csv").stderr).toContain("1 of its 1 shard still to do");
    expect(await job.startWorker(30).exit).toBe(0);
    expect(job.collect().status).toBe(0);
    expect(["first.csv", "second.csv"].map((name) => existsSync(join(job.cwd, name)))).toEqual([false, true]);
  });

  test("a shard that keeps failing is reported with its cause, and can be retried", async () => {
    const job = site(server, { "a.jsonl": toJsonLines(notes(500)), "b.jsonl": toJsonLines(notes(500, "b")) });
    job.submit("a.jsonl b.jsonl");
    renameSync(join(job.cwd, "b.jsonl"), join(job.cwd, "away"));
    const worker = job.startWorker();
    expect(await worker.exit).toBe(1);
    expect(worker.log.match(/Shard 1: failed/g)).toHaveLength(3);
    expect(job.status()).toMatchObject({
      done: 1,
      labelled: 500,
      failed: [{ shard: 1, cause: expect.stringContaining("cannot find b.jsonl") }],
    });
    expect(job.collect().stderr).toContain("Shard 1 (b.jsonl) failed");

    renameSync(join(job.cwd, "away"), join(job.cwd, "b.jsonl"));
    job.submit("a.jsonl b.jsonl");
    expect(await job.startWorker().exit).toBe(0);
    expectSameAsLocal(job, "a.jsonl b.jsonl", 1000);
  });

  test("the queue holds shard numbers, and the plan no password", async () => {
    const job = site(server, { "a.txt": "Has gout." });
    const url = server.url.replace("@", `:${server.env.PGPASSWORD}@`);
    expect(job.run(`cluster submit a.txt --job job --queue ${url}`).status).toBe(0);
    const plan = readFileSync(join(job.cwd, "job/plan/job.json"), "utf8");
    expect(plan).not.toContain(server.env.PGPASSWORD);
    const rows = await server.query("SELECT * FROM chartsift_queue.job WHERE queue = $1", [
      `chartsift-${JSON.parse(plan).id}`,
    ]);
    expect(rows.map(({ data }) => data)).toEqual([{ shard: 0 }]);
    expect(JSON.stringify(rows)).not.toMatch(/gout|a\.txt/);
  });

  test("a worker with other knowledge or another version refuses the job, and takes no shard", () => {
    const job = site(server, { "a.txt": "Has COPD.", "own.yaml": "copd:\n  terms: [COPD]\n" });
    job.submit("a.txt --phenotypes own.yaml");
    writeFileSync(join(job.cwd, "own.yaml"), "copd:\n  terms: [emphysema]\n");
    expect(job.run("cluster work --job job")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("other knowledge"),
    });
    expect(job.status()).toMatchObject({ done: 0, waiting: 1, failed: [] });
    const path = join(job.cwd, "job/plan/job.json");
    writeFileSync(path, readFileSync(path, "utf8").replace(/"version":"[^"]+"/, '"version":"0.0.1"'));
    expect(job.run("cluster work --job job")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("version 0.0.1"),
    });
  });

  test("slips show at submit or collect", () => {
    const job = site(server, { "a.csv": "id,words\n1,Has gout.\n" });
    mkdirSync(join(job.cwd, "job"));
    expect(job.submit("a.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("--text-column") });
    expect(job.submit("-")).toMatchObject({ status: 2, stderr: expect.stringContaining("must be files") });
    expect(job.submit(".")).toMatchObject({ status: 2, stderr: expect.stringContaining("apart from the inputs") });
    expect(existsSync(join(job.cwd, "job/plan"))).toBe(false);
    job.submit("a.csv --text-column words");
    expect(job.run("cluster work --job job --workers 1").status).toBe(0);
    expect(job.run("cluster collect --job job -o out.csv")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("submitted for jsonl"),
    });
    writeFileSync(join(job.cwd, "job/output/000000.data"), "");
    expect(job.collect()).toMatchObject({ status: 1, stderr: expect.stringContaining("missing or damaged") });
  });
});

describe.skipIf(redisMissing())("on Redis", () => {
  let server: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    server = await startRedis();
  });
  afterAll(() => server.stop());

  test("several workers give the output of a local run", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(1500)) });
    job.submit("notes.jsonl");
    expect(await Promise.all([job.startWorker(30).exit, job.startWorker(30).exit])).toEqual([0, 0]);
    expect(job.run("cluster status --job job").stdout).toBe(
      "3 of 3 shards done, 0 running, 0 waiting, 0 failed.\n1500 notes labelled, 0 unread.\n",
    );
    expectSameAsLocal(job, "notes.jsonl", 1500);
  });

  test("a worker stops on SIGTERM while its queue is down", async () => {
    const job = site(server, { "notes.jsonl": toJsonLines(notes(6000)) });
    job.submit("notes.jsonl");
    const worker = job.startWorker();
    await until(() => worker.log.includes("started"));
    await server.stop();
    await until(() => worker.log.includes("Trouble") && worker.log.includes("done"));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    worker.child.kill("SIGTERM");
    const status = await worker.exit;
    await server.start();
    expect(status).toBe(0);
  });

  test("a job's files are as private as its inputs, and collect removes what dead workers left", async () => {
    const job = site(server, { "a.txt": "Has gout." });
    chmodSync(join(job.cwd, "a.txt"), 0o600);
    job.submit("a.txt -o out.csv");
    writeFileSync(join(job.cwd, "job/output/000000.data.1-dead.partial"), "");
    expect([await job.startWorker().exit, job.collect().status]).toEqual([0, 0]);
    expect(job.outputs()).toEqual(["000000.data", "000000.json"]);
    for (const name of ["out.csv", "job/plan/job.json", "job/plan/000000.json", "job/output/000000.data"])
      expect(statSync(join(job.cwd, name)).mode & 0o777, name).toBe(0o600);
  });

  test("a job outlasts the loss of its queue", async () => {
    const job = site(server, { "a.txt": "Has gout." });
    job.submit("a.txt");
    await server.stop();
    expect(job.submit("a.txt")).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot open the queue") });
    await server.start();
    expect(await job.startWorker().exit).toBe(0);
    expectSameAsLocal(job, "a.txt", 1);
  });
});
