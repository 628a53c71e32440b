// Installs the package outside the checkout in each way that users do, and runs it there. Build it first.
// An argument chooses the ways whose names hold it.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const NOTE = { id: "n1", text: "Never smoked. Has gout." };
const NO_COMPILER = { npm_config_build_from_source: "true", CC: "false", CXX: "false" };

const scratch = mkdtempSync(join(tmpdir(), "chartsift-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, [program, ...args], env = {}) =>
  execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });

/** SQLite takes minutes to compile, so its installer is offered the checkout's binary in place of a download. */
function offerSqliteBinary() {
  const module = join(ROOT, "node_modules/better-sqlite3");
  const { version } = JSON.parse(readFileSync(join(module, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  run(module, ["tar", "czf", join(scratch, `${name}.tar.gz`), "build/Release/better_sqlite3.node"]);
  process.env.npm_config_better_sqlite3_local_prebuilds = scratch;
}

/** Packs the build that is there. The git URL shows that the package builds itself. */
function pack() {
  const printed = run(ROOT, ["npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", scratch]);
  const name = printed.trim().split("\n").at(-1);
  return join(scratch, name);
}

/** A repository of the working tree, so that changes are checked before they are committed. */
function gitUrl() {
  const copy = join(scratch, "repository");
  const filter = (path) => ![".git", "node_modules", "dist"].includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, filter });
  run(copy, ["git", "init"]);
  run(copy, ["git", "add", "."]);
  run(copy, ["git", "-c", "user.name=check", "-c", "user.email=check@localhost", "commit", "-m", "Check"]);
  return `git+${pathToFileURL(copy)}`;
}

/** Installs into a new project, or with `-g` under a prefix of its own. */
function install(args, env = {}) {
  const cwd = mkdtempSync(join(scratch, "user-"));
  const prefix = join(cwd, "global");
  const isGlobal = args.includes("-g");
  mkdirSync(join(prefix, "lib"), { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  writeFileSync(join(cwd, "notes.jsonl"), JSON.stringify(NOTE));
  const npm = (words, more) => run(cwd, ["npm", ...words, ...(isGlobal ? ["--prefix", prefix] : [])], more);
  npm(["install", "--prefer-offline", "--no-audit", ...args], env);
  return {
    cwd,
    npm,
    isGlobal,
    command: join(isGlobal ? join(prefix, "bin") : join(cwd, "node_modules/.bin"), "chartsift"),
  };
}

function checkClassify({ cwd, command }) {
  assert.equal(JSON.parse(run(cwd, [command, "classify", "notes.jsonl"])).labels.gout, "present");
}

async function checkReview({ cwd, command }) {
  const child = spawn(command, ["review", "notes.jsonl", "--project", "study.db"], { cwd });
  const exited = once(child, "exit");
  try {
    const { value: line } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
    assert.ok(line, `review did not start: ${child.stderr.read()}`);
    const link = new URL(line);
    const get = async (path) => {
      const headers = { authorization: `Bearer ${link.searchParams.get("token")}` };
      const response = await fetch(new URL(path, link), { headers });
      assert.equal(response.status, 200, path);
      return response.text();
    };
    await get(/src="(.+?\.js)"/.exec(await get("/"))[1]);
    assert.equal(JSON.parse(await get("/api/notes?is=gout:present")).total, 1);
    assert.match(await get("/api/phenotypes"), /gout\.yaml/);
  } finally {
    child.kill();
    await exited;
  }
}

/** Runs the command that `review` prints when it lacks SQLite. */
function followAdvice({ cwd, command, npm, isGlobal }) {
  const { status, stderr } = spawnSync(command, ["review", "--project", "study.db"], {
    cwd,
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(status, 1, stderr);
  const commands = Array.from(stderr.matchAll(/^ {2}npm (.*)/gm), ([, words]) => words.split(" "));
  npm(commands.find((words) => words.includes("-g") === isGlobal));
}

offerSqliteBinary();
const CASES = [
  { name: "the tarball" },
  { name: "a git URL", fromGit: true },
  { name: "the tarball, where SQLite cannot be built", env: NO_COMPILER, lacksSqlite: true },
  { name: "the tarball, globally and with no install scripts", flags: ["-g", "--ignore-scripts"], lacksSqlite: true },
];
const chosen = CASES.filter(({ name }) => name.includes(process.argv[2] ?? ""));
assert.ok(chosen.length > 0, "no way of installing has that name");
const tarball = chosen.some(({ fromGit }) => !fromGit) && pack();
for (const { name, fromGit, flags = [], env, lacksSqlite } of chosen) {
  const installed = install([...flags, fromGit ? gitUrl() : tarball], env);
  checkClassify(installed);
  if (lacksSqlite) followAdvice(installed);
  await checkReview(installed);
  console.log(`classify and review work from ${name}${lacksSqlite ? ", after the command that review prints" : ""}`);
}
