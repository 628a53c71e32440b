/** An output file that grows under another name, can be taken up again, and gets its own name only when complete. */
import { type FileHandle, rename, rm, stat } from "node:fs/promises";
import { ChartsiftError } from "../core/errors.js";
import { type Access, OWNER_ONLY, openFor } from "../io/write/access.js";
import { writeAtomically } from "../io/write/atomic.js";
import { sideFilesOf } from "../io/write/side-files.js";
import type { Position } from "./pieces.js";
import { type Fingerprint, readJson } from "./record.js";
import type { Tally } from "./tally.js";

export interface Checkpoint {
  checkpointVersion: 1;
  fingerprint: Fingerprint;
  /** The first `bytes` of the partial output are the results of all that lies before `next`. */
  bytes: number;
  next: Position;
  tally: Tally;
}

/** Undefined unless the partial output still holds all that the checkpoint vouches for. */
export async function readCheckpoint(output: string): Promise<Checkpoint | undefined> {
  const files = sideFilesOf(output);
  const checkpoint = await readJson<Checkpoint>(files.checkpoint);
  const size = (await stat(files.partial).catch(() => undefined))?.size ?? -1;
  return checkpoint?.checkpointVersion === 1 && size >= checkpoint.bytes ? checkpoint : undefined;
}

export class PartialOutput {
  private readonly files: ReturnType<typeof sideFilesOf>;

  private constructor(
    private readonly output: string,
    private readonly file: FileHandle,
    private bytes: number,
  ) {
    this.files = sideFilesOf(output);
  }

  static async open(output: string, access: Access, from?: Checkpoint): Promise<PartialOutput> {
    const files = sideFilesOf(output);
    if (from) {
      const file = await openFor(output, files.partial, "r+", access);
      await file.truncate(from.bytes);
      return new PartialOutput(output, file, from.bytes);
    }
    await rm(files.checkpoint, { force: true });
    await rm(files.partial, { force: true });
    return new PartialOutput(output, await openFor(output, files.partial, "wx", access), 0);
  }

  async write(content: string | Uint8Array): Promise<void> {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    for (let at = 0; at < bytes.length; ) {
      at += (await this.file.write(bytes, at, bytes.length - at, this.bytes + at)).bytesWritten;
    }
    this.bytes += bytes.length;
  }

  async checkpoint(state: Pick<Checkpoint, "fingerprint" | "next" | "tally">): Promise<void> {
    await this.secure();
    const checkpoint: Checkpoint = { checkpointVersion: 1, bytes: this.bytes, ...state };
    await writeAtomically(
      this.files.checkpoint,
      JSON.stringify(checkpoint),
      OWNER_ONLY,
      `${this.files.checkpoint}.partial`,
    );
  }

  async complete(): Promise<void> {
    await this.secure();
    await this.close();
    // At no moment may the record of an earlier run lie beside this output.
    await rm(this.files.record, { force: true });
    await rename(this.files.partial, this.output);
    await this.removeCheckpoint();
  }

  async discard(): Promise<void> {
    if (!(await this.isOurs())) return;
    await this.close();
    await this.removeCheckpoint();
    await rm(this.files.partial, { force: true });
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private async removeCheckpoint(): Promise<void> {
    await rm(this.files.checkpoint, { force: true });
    await rm(`${this.files.checkpoint}.partial`, { force: true });
  }

  private async secure(): Promise<void> {
    await this.file.datasync();
    if (!(await this.isOurs())) throw new ChartsiftError(`another run has taken over ${this.output}`);
  }

  private async isOurs(): Promise<boolean> {
    const [named, held] = await Promise.allSettled([stat(this.files.partial), this.file.stat()]);
    return named.status === "fulfilled" && held.status === "fulfilled" && named.value.ino === held.value.ino;
  }
}
