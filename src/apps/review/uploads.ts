import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { HttpError } from "../http/errors.js";

/**
 * Files that a page sends, until they have been read. Several formats need random access, so they wait on disk: beside
 * the project, where notes are known to be allowed, and for its owner alone.
 */
export class Uploads {
  private readonly root: string;
  private readonly batches = new Map<number, string[]>();
  private last = 0;

  constructor(project: string) {
    this.root = join(dirname(project), `.${basename(project)}.chartsift-uploads`);
  }

  begin(): number {
    this.batches.set(++this.last, []);
    return this.last;
  }

  async add(batch: number, name: string, bytes: Readable): Promise<void> {
    const paths = this.pathsOf(batch);
    const path = join(this.folderOf(batch), name.replace(/[\\/\0]/g, "_"));
    try {
      await mkdir(this.folderOf(batch), { recursive: true, mode: 0o700 });
      await pipeline(bytes, createWriteStream(path, { flags: "wx", mode: 0o600 }));
      paths.push(path);
    } catch (error) {
      await this.discard(batch);
      throw new HttpError(400, `${name} could not be taken in: ${systemReason(error) ?? "it did not arrive whole"}.`);
    }
  }

  /** Reads a batch once. `plain` takes the folder out of a message, as is done here for any failure. */
  async take<T>(batch: number, read: (paths: string[], plain: (message: string) => string) => Promise<T>): Promise<T> {
    const plain = (message: string) => message.replaceAll(this.folderOf(batch) + sep, "");
    try {
      if (this.pathsOf(batch).length === 0) throw new HttpError(400, "Choose a file first.");
      return await read(this.pathsOf(batch), plain);
    } catch (error) {
      throw error instanceof ChartsiftError ? new ChartsiftError(plain(error.message)) : error;
    } finally {
      await this.discard(batch);
    }
  }

  /** Also what a process that was killed left behind. */
  clear(): Promise<void> {
    return rm(this.root, { recursive: true, force: true });
  }

  async discard(batch: number): Promise<void> {
    this.batches.delete(batch);
    await (this.batches.size === 0 ? this.clear() : rm(this.folderOf(batch), { recursive: true, force: true }));
  }

  private folderOf(batch: number): string {
    return join(this.root, `${batch}`);
  }

  private pathsOf(batch: number): string[] {
    const paths = this.batches.get(batch);
    if (!paths) throw new HttpError(404, "The files are no longer here. Choose them again.");
    return paths;
  }
}
