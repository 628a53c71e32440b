// Measures what a shard and each step of a cluster job cost, for docs/cluster.md.
// Usage: node bench/cluster.mjs [QUEUE_URL...]   (by default it starts a PostgreSQL and a Redis, as the tests do)
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";
import { jobOf } from "../dist/apps/cli/commands/classify.js";
import { JobFolder } from "../dist/run/cluster/folder.js";
import { submit } from "../dist/run/cluster/submit.js";
import { bestOf, CLI, here, seconds } from "./measure.mjs";
import { corpus, noteAt, notesIn } from "./notes.mjs";

const ROUNDS = 3;
const TINY_SHARDS = 1000;
const NOTES_PER_PATIENT = 20;

async function startServers() {
  const support = async (name) => (await runnerImport(here(`../test/helpers/${name}.ts`))).module;
  const postgres = await (await support("postgres")).startPostgres();
  // The tests' server does not wait for the disk. A real one does.
  postgres.stop();
  postgres.start("-c fsync=on");
  const redis = await (await support("redis")).startRedis();
  process.on("exit", redis.stop);
  Object.assign(process.env, postgres.env, redis.env);
  return [postgres.url, redis.url];
}
const queues = process.argv.length > 2 ? process.argv.slice(2) : await startServers();

const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
let jobs = 0;
const newJob = () => join(folder, `job-${jobs++}`);
const cluster = (step, job, ...flags) => seconds([CLI, "cluster", step, "--job", job, ...flags]);
const work = (job) => cluster("work", job, "--workers", "1");

/** With one note in each shard, nearly all the time goes to the queue and to the shard's two files. */
async function millisecondsPerShard(queue) {
  const notes = join(folder, "tiny");
  mkdirSync(notes, { recursive: true });
  for (let index = 0; index < TINY_SHARDS; index++) writeFileSync(join(notes, `${index}.txt`), noteAt(index).text);
  const job = await jobOf({ format: "csv" });
  const timeWith = async (shardBytes) => {
    const path = newJob();
    await submit(new JobFolder(path), {
      job,
      args: [notes],
      queue,
      shardBytes,
      options: {},
      phenotypes: [],
      alsoRead: [],
    });
    return work(path);
  };
  let [many, one] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    many = Math.min(many, await timeWith(1));
    one = Math.min(one, await timeWith(Infinity));
  }
  return (1000 * (many - one)) / (TINY_SHARDS - 1);
}

for (const queue of queues) {
  console.log(`${new URL(queue).protocol} ${(await millisecondsPerShard(queue)).toFixed(1)} ms a shard`);
}

const count = notesIn(512);
const input = join(folder, "notes.jsonl");
for (let index = 0; index < count; index++) {
  const note = { ...noteAt(index), patient: `p${Math.floor(index / NOTES_PER_PATIENT)}`, date: "2024-01-01" };
  appendFileSync(input, `${JSON.stringify(note)}\n`);
}
const megabytes = statSync(input).size / 1e6;
const submitAs = (job, ...flags) => cluster("submit", job, input, "--queue", queues[0], ...flags);
let job;
const best = bestOf(ROUNDS, {
  "classify --workers 1": () => seconds([CLI, "classify", input, "-o", join(folder, "local.csv"), "--workers", "1"]),
  submit: () => {
    job = newJob();
    return submitAs(job, "--format", "csv");
  },
  "work --workers 1": () => work(job),
  collect: () => cluster("collect", job, "-o", join(folder, "collected.csv")),
});
job = newJob();
submitAs(job, "--format", "csv", "--by", "patient");
best["work --workers 1, --by patient"] = work(job);
const carried = statSync(new JobFolder(job).resultsOf(0)).size / (await new JobFolder(job).report(0)).tally.labelled;
best["collect, --by patient"] = cluster("collect", job, "-o", join(folder, "patients.csv"));

console.log(
  `${count} ${corpus.name}, ${megabytes.toFixed(0)} MB, to CSV of ${(statSync(join(folder, "collected.csv")).size / count).toFixed(0)} bytes a note`,
);
for (const [step, time] of Object.entries(best)) {
  console.log(
    `${step}: ${time.toFixed(1)} s, ${(megabytes / time).toFixed(1)} MB/s, ${Math.round(count / time)} notes/s`,
  );
}
console.log(`With --by patient, the job's folder holds ${carried.toFixed(0)} bytes a note`);
process.exit();
