/** The text of a CDA document: what a person is shown, which is the narrative and not the coded entries. */
import { gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
import { ChartsiftError } from "../../../../core/errors.js";
import { type DocumentOptions, documentText, fromBase64 } from "./document.js";
import { MAX_DOCUMENT_BYTES, tooLarge } from "./limits.js";
import { asHeading, narrativeText } from "./narrative.js";
import { child, childElements, descendants, textOf, type XmlElement } from "./xml.js";

const DECOMPRESS = new Map([
  ["DF", inflateRawSync],
  ["GZ", gunzipSync],
  ["ZL", inflateSync],
]);

/** `root` is a whole document, or a section of one. */
export async function cdaText(root: XmlElement, options: DocumentOptions): Promise<string> {
  if (root.cutShort) throw new ChartsiftError("the XML ends before the document does: it was cut short");
  const body = child(root, "component", "nonxmlbody", "text");
  if (body) return embeddedText(body, options);

  const blocks: string[] = [];
  let hasNarrative = false;
  for (const section of sectionsOf(root)) {
    const block = child(section, "text");
    const texts = [block ? narrativeText(block) : ""];
    for (const attached of attachedNotes(section, texts[0] !== "")) texts.push(await embeddedText(attached, options));
    hasNarrative ||= texts.some(Boolean);
    const title = textOf(child(section, "title")).trim() || child(section, "code")?.attributes.displayname;
    blocks.push([asHeading(title ?? ""), ...texts].filter(Boolean).join("\n"));
  }
  if (!hasNarrative) throw new ChartsiftError("the document has no narrative text");
  return blocks.filter(Boolean).join("\n\n");
}

function sectionsOf(element: XmlElement, found: XmlElement[] = []): XmlElement[] {
  if (element.name === "section") found.push(element);
  for (const inner of childElements(element)) sectionsOf(inner, found);
  return found;
}

/** Notes embedded in a section's entries. One that points into the narrative is written out there already. */
function attachedNotes(section: XmlElement, hasNarrative: boolean): XmlElement[] {
  return childElements(section, "entry")
    .flatMap((entry) => descendants(entry, "text"))
    .filter(({ attributes }) => attributes.representation === "B64" && !attributes.mediatype?.startsWith("image/"))
    .filter((text) => !(hasNarrative && child(text, "reference")?.attributes.value?.startsWith("#")));
}

async function embeddedText(element: XmlElement, options: DocumentOptions): Promise<string> {
  const { mediatype = "text/plain", representation, compression, charset } = element.attributes;
  const content = element.children.filter((node) => typeof node === "string").join("");
  if (content.trim() === "") {
    const reason = child(element, "reference")
      ? "is only a reference to another file, which is not fetched"
      : "is empty";
    throw new ChartsiftError(`the document's body ${reason}`);
  }
  const inner = { ...options, depth: (options.depth ?? 0) + 1 };
  if (representation !== "B64") return documentText(content, { ...inner, mediaType: mediatype });
  const mediaType = charset ? `${mediatype}; charset=${charset}` : mediatype;
  return documentText(decompress(fromBase64(content), compression), { ...inner, mediaType });
}

function decompress(bytes: Buffer, method: string | undefined): Buffer {
  if (method === undefined) return bytes;
  const unpack = DECOMPRESS.get(method);
  if (!unpack) throw new ChartsiftError("the document's body is compressed by a method other than DF, GZ or ZL");
  try {
    return unpack(bytes, { maxOutputLength: MAX_DOCUMENT_BYTES });
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge("unpacked, the body")
      : new ChartsiftError("the compressed body is damaged");
  }
}
