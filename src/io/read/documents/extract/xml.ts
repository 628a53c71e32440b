/**
 * A forgiving XML reader: old exports hold a bare `&` or `<` in their text. It expands only character references
 * and the five standard entities, so a document cannot make it open a file or a connection.
 */
import { Parser } from "htmlparser2";
import { ChartsiftError } from "../../../../core/errors.js";
import { checkDepth, MAX_XML_ELEMENTS } from "./limits.js";

export interface XmlElement {
  /** In lower case, without its namespace prefix. */
  name: string;
  /** Names are in lower case. */
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
  line: number;
  /** The file ended before this element did. */
  cutShort?: true;
}

const NAME = String.raw`[\p{L}_][\p{L}\d_.:-]*`;
const VALUE = String.raw`(?:"[^"<]*"|'[^'<]*'|[\w.-]+)`;
/** A stretch in which `<` is plain text, or a `<` that starts no tag, as in "BP <120". */
const STRAY_ANGLE = new RegExp(
  String.raw`<!\[CDATA\[[^]*?(?:\]\]>|$)|<!--[^]*?(?:-->|$)|` +
    String.raw`<(?![!?][A-Za-z]|/?${NAME}(?:\s+${NAME}\s*=\s*${VALUE}){0,100}\s*/?>)`,
  "gu",
);

/** Returns a nameless element that holds the document's root, or its roots where files were joined. */
export function parseXml(xml: string): XmlElement {
  const source = xml.replace(/\r\n?/g, "\n").replace(STRAY_ANGLE, (found) => (found === "<" ? "&lt;" : found));
  const document: XmlElement = { name: "", attributes: {}, children: [], line: 1 };
  const open = [document];
  let elements = 0;
  let line = 1;
  let nextBreak = source.indexOf("\n");

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(open.length);
        if (++elements > MAX_XML_ELEMENTS) {
          throw new ChartsiftError(`more than ${MAX_XML_ELEMENTS} XML elements, which is the limit`);
        }
        for (; nextBreak >= 0 && nextBreak < parser.startIndex; line++) nextBreak = source.indexOf("\n", nextBreak + 1);
        const element: XmlElement = { name: name.slice(name.indexOf(":") + 1), attributes, children: [], line };
        open[open.length - 1].children.push(element);
        open.push(element);
      },
      ontext(text) {
        const { children } = open[open.length - 1];
        if (typeof children.at(-1) === "string") children[children.length - 1] += text;
        else children.push(text);
      },
      onclosetag() {
        if (open.length > 1) open.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.write(source);
  for (const element of open.slice(1)) element.cutShort = true;
  parser.end();
  return document;
}

export function childElements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (name === undefined || node.name === name),
  );
}

/** Follows the first child of each name. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => childElements(element, name)[0], parent);
}

/** The elements of that name at any depth, in order, without looking inside those found. */
export function descendants(parent: XmlElement, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const element of childElements(parent)) {
    if (element.name === name) found.push(element);
    else descendants(element, name, found);
  }
  return found;
}

export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}
