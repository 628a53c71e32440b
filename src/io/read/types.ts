import type { Note } from "../../core/note.js";
import type { Unread } from "../../core/result.js";
import type { Withdrawn } from "../../core/withdrawal.js";

/** One record of an input: a note (`"text" in record`), the reason that it could not be read, or a withdrawal. */
export type NoteRecord = (Note | Unread | Withdrawn) & {
  /** The values of the `keep` columns, in that order. */
  kept?: string[];
};

export type DayOrder = "mdy" | "dmy";

/** Plain data, so that it can be sent to a worker and stored in the run record. */
export interface ReadOptions {
  inputFormat?: string;
  /** A WHATWG encoding label. A byte-order mark overrides it. */
  encoding?: string;
  textColumn?: string;
  idColumn?: string;
  patientColumn?: string;
  encounterColumn?: string;
  dateColumn?: string;
  typeColumn?: string;
  dateOrder?: DayOrder | "ymd";
  /** Goes between the `LINE` rows of one note. By default, the words on both sides decide. */
  lineSeparator?: string;
  /** Whether a text with any RTF or HTML is read as a document. By default, one that surely is markup is. */
  markup?: boolean;
  /** The SQL for a database input. */
  query?: string;
  /** Such as `{patient}/{date}_{id}.txt`. */
  pathPattern?: string;
  /** Read the columns of a birth date and an age. */
  ages?: boolean;
  /** Other columns to carry through. */
  keep?: readonly string[];
}

/** Bytes with a name: a file, standard input, or a member of an archive. Already decompressed if it was `.gz`. */
export interface Source {
  /** What messages call it. Its extension chooses the format. */
  name: string;
  /** The id of its note, if it is a single document that has none of its own. */
  id: string;
  /** Only for a plain file on disk, for formats that need random access. */
  path?: string;
  /** Only for a database. It may hold a password, so show `name` instead. */
  url?: string;
  /** True when it was come across in a folder, glob or archive, rather than named by the user. */
  found?: boolean;
  /** True when `stream` can be called only once. */
  once?: boolean;
  /** How many archives it lies inside. */
  depth?: number;
  /** In an archive: how many more bytes may be unpacked, and the members in the same folder. */
  allowance?: { left: number };
  beside?(): Source[];
  /** The bytes, from the start. */
  stream(): AsyncIterable<Uint8Array>;
}

export interface ReadContext {
  options: ReadOptions;
  /** Reports a file that holds no notes, for the closing summary. */
  skip(name: string, reason: string): void;
  /** For the search for withdrawals: only formats with `versions` are read, and they leave each note's text empty. */
  fieldsOnly?: boolean;
}

/**
 * The module of one input format.
 *
 * `read` yields an `Unread` for a bad record and goes on. When it throws, the rest of the source becomes one `Unread`,
 * with the source's name before the message. Only a `ChartsiftError`'s message is shown, as others may quote the note.
 * A `UsageError` (the user must pass a flag) stops the whole run instead, unless the source was `found`.
 */
export interface Reader {
  read(source: Source, context: ReadContext): AsyncIterable<NoteRecord>;
}

export interface ReadFormat {
  /** For `--input-format`. */
  name: string;
  /** In lower case, with the dot. */
  extensions: readonly string[];
  /**
   * Looks at the first 64 KB, decoded leniently and without a byte-order mark. It chooses among the formats that share
   * an extension (the first that agrees, else the last), and names the format of standard input or an unknown extension.
   */
  recognises?(head: string, options: ReadOptions): boolean;
  /** For an input that is a URL rather than a file, such as `postgresql:`. */
  protocols?: readonly string[];
  /** True when a record may withdraw or correct another. */
  versions?: boolean;
  load(): Promise<Reader>;
}

/** Whole records, as UTF-8 bytes that are not parsed yet. */
export interface Block {
  bytes: Uint8Array;
  /** Where the bytes start in the file; NaN if they were unpacked or converted. */
  offset: number;
  /** Where each record ends in `bytes`. */
  ends: number[];
  /** The line on which each record starts, and then the line after the last. */
  lines: number[];
  /** The positions in `ends` of records that are too long to read. */
  oversized: number[];
}

/** A block, with all that is needed to parse it anywhere. Plain data. */
export interface LaidOutBlock<Layout = unknown> {
  block: Block;
  layout: Layout;
}

/** A reader whose parsing can be shared among workers. */
export interface BlockReader<Layout = unknown> extends Reader {
  /** Gives the same records as `read`, but leaves them in blocks where it can. */
  split(source: Source, context: ReadContext): AsyncIterable<LaidOutBlock<Layout> | NoteRecord>;
  parse(block: Block, layout: Layout, options: ReadOptions): Iterable<NoteRecord>;
  /** Cuts a stretch of a file again, given the layout, offset and line of the block that it begins with. */
  recut(
    chunks: AsyncIterable<Uint8Array>,
    layout: Layout,
    from: { offset: number; line: number },
  ): AsyncIterable<Block>;
}
