/**
 * A cluster job's folder on shared storage. It is the truth about the job; the queue only hands out shard numbers.
 *
 *     plan/job.json        what to do, and with which version and knowledge
 *     plan/000007.json     what shard 7 reads
 *     output/000007.data   its results
 *     output/000007.json   its counts; written last, so that it marks the shard as done
 */
import { readdir, readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { VERSION } from "../../io/version.js";
import type { Access } from "../../io/write/access.js";
import type { Job } from "../job.js";
import type { Fingerprint } from "../record.js";
import type { Skipped, Tally } from "../tally.js";
import type { Shard } from "./shards.js";

export interface Plan {
  planVersion: 1;
  /** Names the job's queue. */
  id: string;
  /** Without a password. */
  queue: string;
  fingerprint: Fingerprint;
  /** Where relative paths start, if the job has any. They stay relative, as error rows quote them. */
  cwd?: string;
  job: Omit<Job, "knowledge">;
  phenotypes: string[];
  /** All the files that the flags name. */
  alsoRead: string[];
  /** The flags that shape the output, for the run record. */
  options: object;
  /** Where `collect` writes, unless it is told otherwise. */
  output?: string;
  passedOver: Skipped[];
  /** Who may read the job's files. */
  access: Access;
  shards: number;
}

export interface ShardReport {
  tally: Tally;
  /** The size of the shard's results. */
  bytes: number;
}

export class JobFolder {
  readonly path: string;
  readonly planFolder: string;
  readonly planFile: string;
  readonly outputFolder: string;

  constructor(path: string) {
    this.path = resolve(path);
    this.planFolder = join(this.path, "plan");
    this.planFile = join(this.planFolder, "job.json");
    this.outputFolder = join(this.path, "output");
  }

  resultsOf(shard: number): string {
    return join(this.outputFolder, `${shardName(shard)}.data`);
  }

  reportOf(shard: number): string {
    return join(this.outputFolder, `${shardName(shard)}.json`);
  }

  /** Undefined when nothing has been submitted. */
  findPlan(): Promise<Plan | undefined> {
    return readIfThere<Plan>(this.planFile);
  }

  /** Results of two versions must not mix, so another version may not touch the job. */
  async plan(): Promise<Plan> {
    const plan = await this.findPlan();
    if (!plan) throw new ChartsiftError(`there is no job in ${this.path}; make one with chartsift cluster submit`);
    const { version } = plan.fingerprint;
    if (version === VERSION) return plan;
    throw new ChartsiftError(
      `refusing the job: it was submitted with version ${version} of chartsift, and this is ${VERSION}`,
    );
  }

  async shard(shard: number): Promise<Shard> {
    const found = await readIfThere<Shard>(join(this.planFolder, `${shardName(shard)}.json`));
    if (!found) throw new ChartsiftError(`the plan of shard ${shard} is missing from ${this.planFolder}`);
    return found;
  }

  /** Undefined until the shard is done. */
  report(shard: number): Promise<ShardReport | undefined> {
    return readIfThere<ShardReport>(this.reportOf(shard));
  }

  /** Removes what workers that died had begun. Only for a job that is done, as a living worker's files look the same. */
  async removePartials(): Promise<void> {
    const names = (await readdir(this.outputFolder)).filter((name) => name.endsWith(".partial"));
    // Whoever collects may not be allowed to write here.
    await Promise.allSettled(names.map((name) => rm(join(this.outputFolder, name))));
  }

  async unfinished({ shards }: Plan): Promise<number[]> {
    const files = new Set(await readdir(this.outputFolder));
    return Array.from({ length: shards }, (_, shard) => shard).filter(
      (shard) => !files.has(`${shardName(shard)}.json`),
    );
  }
}

export function shardName(shard: number): string {
  return String(shard).padStart(6, "0");
}

async function readIfThere<T>(path: string): Promise<T | undefined> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    const reason = error instanceof SyntaxError ? "it is damaged" : systemReason(error);
    throw reason ? new ChartsiftError(`cannot read ${path}: ${reason}`) : error;
  }
}
