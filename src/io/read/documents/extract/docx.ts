/** A DOCX file is a zip of XML parts. This finds those that hold text; `docx-body.ts` reads them. */
import { posix } from "node:path";
import { ChartsiftError } from "../../../../core/errors.js";
import { decode } from "../../decode.js";
import { type DocumentOptions, documentText, fromBase64 } from "./document.js";
import { attribute, bodyText, notWord } from "./docx-body.js";
import { MB, tooLarge } from "./limits.js";
import { child, childElements, descendants, parseXml, type XmlElement } from "./xml.js";
import { zipEntries } from "./zip.js";

/** Lower than for other documents, as a tree of XML needs many times its size in memory. */
const MAX_UNPACKED_BYTES = 64 * MB;

export async function docxText(bytes: Buffer, options: DocumentOptions = {}): Promise<string> {
  const parts = await partsOf(bytes);
  const rootOf = (path = "") => {
    const part = parts.get(path);
    const root = part && childElements(parseXml(decode(part)))[0];
    if (root?.cutShort) throw notWord();
    return root;
  };
  const linksOf = (path: string) => {
    const folder = posix.dirname(path);
    return childElements(rootOf(posix.join(folder, "_rels", `${posix.basename(path)}.rels`))).map(({ attributes }) => ({
      id: attributes.id,
      type: posix.basename(attributes.type ?? ""),
      path: posix
        .resolve("/", folder, attributes.target ?? "")
        .slice(1)
        .toLowerCase(),
    }));
  };
  const main = linksOf("").find(({ type }) => type === "officeDocument")?.path ?? "word/document.xml";
  const body = child(rootOf(main), "body");
  if (!body) throw notWord();
  const links = linksOf(main);
  const [styles, numbering, footnotes, endnotes] = ["styles", "numbering", "footnotes", "endnotes"].map((kind) =>
    rootOf(links.find(({ type }) => type === kind)?.path),
  );

  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const embedded = new Map<XmlElement, string>();
  const read = new Set<string>();
  for (const element of [...descendants(body, "altchunk"), ...descendants(body, "oleobject")]) {
    const path = paths.get(attribute(element, "id")) ?? "";
    // Other objects, such as equations and charts, are pictures to us.
    if (read.has(path) || (element.name === "oleobject" && !path.endsWith(".docx"))) continue;
    read.add(path);
    const part = parts.get(path);
    if (!part) throw new ChartsiftError("a part that the Word document embeds is missing");
    embedded.set(element, await partText(part, path, { ...options, depth: (options.depth ?? 0) + 1 }));
  }
  return bodyText(body, {
    styles,
    numbering,
    notes: [...childElements(footnotes), ...childElements(endnotes)],
    embedded,
  });
}

/** By their names in lower case. */
async function partsOf(bytes: Buffer): Promise<Map<string, Buffer>> {
  const parts = new Map<string, Buffer>();
  let total = 0;
  for await (const entry of zipEntries(bytes)) {
    total += entry.size;
    if (total > MAX_UNPACKED_BYTES) throw tooLarge("unpacked, the document", MAX_UNPACKED_BYTES);
    const chunks: Buffer[] = [];
    for await (const chunk of entry.bytes()) chunks.push(chunk);
    parts.set(entry.name.toLowerCase(), Buffer.concat(chunks));
  }
  return parts;
}

function partText(part: Buffer, path: string, options: DocumentOptions): Promise<string> {
  if (!/\.mht(?:ml)?$/.test(path)) return documentText(part, { ...options, mediaType: /\.(x?html?)$/.exec(path)?.[1] });
  // A web archive is a MIME message. Its page is the first HTML part, and the others are pictures and styles.
  const sections = part
    .toString("latin1")
    .replaceAll("\r\n", "\n")
    .split(/^--(?!>)\S+$/m);
  for (const section of sections) {
    const [header] = section.split("\n\n", 1);
    const mediaType = /^content-type:\s*(text\/html.*(?:\n[ \t].*)?)/im.exec(header)?.[1];
    if (!mediaType) continue;
    const content = section.slice(header.length);
    const unquoted = /quoted-printable/i.test(header)
      ? content.replace(/=(?:\n|([\dA-F]{2}))/g, (_, hex = "") => Buffer.from(hex, "hex").toString("latin1"))
      : content;
    const bytes = /encoding:\s*base64/i.test(header) ? fromBase64(content) : Buffer.from(unquoted, "latin1");
    return documentText(bytes, { ...options, mediaType });
  }
  throw new ChartsiftError("a web archive that the Word document embeds has no page");
}
