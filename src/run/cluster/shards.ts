/** Cuts the inputs into shards, and turns a shard back into the pieces that a local run would work on. */
import { stat } from "node:fs/promises";
import { ChartsiftError } from "../../core/errors.js";
import { READ_FORMATS } from "../../io/read/formats.js";
import type { Input } from "../../io/read/inputs.js";
import { fileChunks } from "../../io/read/source.js";
import type { BlockReader, ReadOptions } from "../../io/read/types.js";
import { isPacked, type Piece, piecesOf } from "../pieces.js";

/** Opening a file costs about as much as labelling this many bytes. */
const FILE_COST = 2 ** 14;
/** About how much a packed file grows. */
const EXPANSION = 4;

/** Whole files, or a stretch of one file. */
export interface Shard {
  inputs: Input[];
  range?: Range;
}

interface Range {
  /** In bytes. Both lie between two records. */
  offset: number;
  end: number;
  line: number;
  /** False for the first stretch of its file. */
  continues: boolean;
  format: string;
  layout: unknown;
}

export function weightOf(input: Input): number {
  return Math.max(FILE_COST, (input.size ?? 0) * (isPacked(input) ? EXPANSION : 1));
}

/** Only a file larger than a shard is opened, to find where its records end. */
export async function* cutShards(
  inputs: readonly Input[],
  options: ReadOptions,
  shardBytes: number,
): AsyncGenerator<Shard> {
  let small: Input[] = [];
  let weight = 0;
  for (const input of inputs) {
    if (small.length > 0 && weight + weightOf(input) > shardBytes) {
      yield { inputs: small };
      [small, weight] = [[], 0];
    }
    const ranges = weightOf(input) > shardBytes && !isPacked(input) ? await rangesOf(input, options, shardBytes) : [];
    for (const range of ranges) yield { inputs: [input], range };
    if (ranges.length > 0) continue;
    small.push(input);
    weight += weightOf(input);
  }
  if (small.length > 0) yield { inputs: small };
}

/** None for a file that can be read only from its start. */
async function rangesOf(input: Input, options: ReadOptions, shardBytes: number): Promise<Range[]> {
  const ranges: Range[] = [];
  for await (const { piece } of piecesOf([input], options)) {
    if (piece.kind !== "block") return [];
    const { offset, lines } = piece.block;
    const last = ranges.at(-1);
    if (!last && Number.isNaN(offset)) return [];
    // A block with no offset follows a record that is over the limit, and stays in the shard where that began.
    if (last && !(offset - last.offset >= shardBytes)) continue;
    if (last) last.end = offset;
    const { format, layout } = piece;
    ranges.push({ offset, end: input.size ?? 0, line: lines[0], continues: last !== undefined, format, layout });
  }
  return ranges;
}

export async function* piecesOfShard({ inputs, range }: Shard, options: ReadOptions): AsyncGenerator<Piece> {
  if (!range) {
    for await (const { piece } of piecesOf(inputs, options)) yield piece;
    return;
  }
  const { offset, end, format, layout } = range;
  const reader = (await READ_FORMATS.find(({ name }) => name === format)?.load()) as BlockReader;
  for await (const block of reader.recut(fileChunks(inputs[0].name, offset, end), layout, range)) {
    yield { kind: "block", format, block, layout };
  }
}

/** Offsets into a changed file mean nothing, and a file that one host cannot see is not an unread note. */
export async function checkUnchanged({ inputs }: Shard): Promise<void> {
  for (const { name, size, modified } of inputs) {
    const now = await stat(name, { bigint: true }).catch(() => undefined);
    if (Number(now?.size ?? 0) === size && String(now?.mtimeNs) === modified) continue;
    throw new ChartsiftError(now ? `${name} has changed since the job was submitted` : `cannot find ${name}`);
  }
}

export function describeShard({ inputs, range }: Shard): string {
  if (range) return `${inputs[0].name} from line ${range.line}`;
  return inputs.length > 1 ? `${inputs[0].name} to ${inputs[inputs.length - 1].name}` : inputs[0].name;
}
