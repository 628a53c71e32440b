import { Layout } from "./layout.js";
import { childElements, descendants, textOf, type XmlElement } from "./xml.js";

/** The text of a CDA narrative block, which has its own small set of tags. */
export function narrativeText(block: XmlElement): string {
  const layout = new Layout();
  addChildren(block, layout);
  return layout.toString().replaceAll("\u00a0", " ");
}

function addChildren(parent: XmlElement, layout: Layout): void {
  let afterContent = false;
  for (const node of parent.children) {
    const isContent = typeof node !== "string" && node.name === "content";
    // Generators give each value a `content` of its own, and leave it to a style sheet to part them.
    if (isContent && afterContent) layout.space();
    afterContent = isContent;
    if (typeof node === "string") layout.flow(node);
    else if (node.attributes.revised !== "delete") add(node, layout);
  }
}

function add(element: XmlElement, layout: Layout): void {
  const { name } = element;
  if (name === "table") dropIdleHeadings(element);
  const isBlock = ["paragraph", "list", "table", "caption", "tr"].includes(name);
  if (name === "br") layout.lineBreak();
  else if (name === "item") layout.startItem();
  else if (name === "td" || name === "th") layout.startCell();
  else if (name === "footnote") layout.space();
  else if (isBlock) layout.endLine();

  if (name === "caption") layout.flow(asHeading(textOf(element)));
  else if (/\b(?:x?pre)/i.test(element.attributes.stylecode ?? "")) layout.verbatim(preformatted(element));
  else addChildren(element, layout);

  if (name === "item") layout.endItem();
  else if (name === "td" || name === "th") layout.endCell();
  else if (name === "tr") layout.endRow();
  else if (name === "footnote") layout.space();
  else if (isBlock) layout.endLine();
}

/** A form's table has every column, filled in or not. Over an empty one, "Packs/Day" would read as a statement. */
function dropIdleHeadings(table: XmlElement): void {
  const [header, ...rows] = descendants(table, "tr");
  const headings = childElements(header);
  const isGrid = [header, ...rows].every((row) =>
    childElements(row).every(({ attributes }) => !(Number(attributes.rowspan) > 1)),
  );
  if (
    !isGrid ||
    rows.length === 0 ||
    headings.some(({ name, attributes }) => name !== "th" || Number(attributes.colspan) > 1)
  )
    return;
  const filled = new Set<number>();
  for (const row of rows) {
    let column = 0;
    for (const cell of childElements(row)) {
      if (textOf(cell).trim() !== "") filled.add(column);
      column += Number(cell.attributes.colspan) || 1;
    }
  }
  for (const [column, heading] of headings.entries()) if (!filled.has(column)) heading.children = [];
}

function preformatted(node: XmlElement | string): string {
  if (typeof node === "string") return node;
  if (node.attributes.revised === "delete") return "";
  return node.name === "br" ? "\n" : node.children.map(preformatted).join("");
}

/** A title is a heading by its markup alone. In plain text it takes a colon to say so. */
export function asHeading(title: string): string {
  const words = title.trim().replace(/\s+/g, " ");
  return words === "" || /[:.?]$/.test(words) ? words : `${words}:`;
}
