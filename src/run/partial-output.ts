/** An output file that grows under another name, can be taken up again, and gets its own name only when complete. */
import { type FileHandle, open, rename, rm, stat } from "node:fs/promises";
import { ChartsiftError } from "../core/errors.js";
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

  static async open(output: string, from?: Checkpoint, newMode?: number): Promise<PartialOutput> {
    const files = sideFilesOf(output);
    if (from) {
      const file = await open(files.partial, "r+");
      await file.truncate(from.bytes);
      return new PartialOutput(output, file, from.bytes);
    }
    await rm(files.checkpoint, { force: true });
    await rm(files.partial, { force: true });
    // Results are about patients: a file that was private stays so when it is replaced.
    const mode = (await stat(output).catch(() => undefined))?.mode ?? newMode;
    return new PartialOutput(output, await open(files.partial, "wx", mode && (mode & 0o666) | 0o600), 0);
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
    await writeAtomically(this.files.checkpoint, JSON.stringify(checkpoint), `${this.files.checkpoint}.partial`);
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
