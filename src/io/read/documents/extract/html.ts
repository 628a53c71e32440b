import { Parser } from "htmlparser2";
import { Layout } from "./layout.js";
import { checkDepth } from "./limits.js";

const names = (list: string) => new Set(list.split(" "));

/** Not shown, or shown as withdrawn. */
const LEFT_OUT = names("script style title template xml svg del s strike");
const NOT_SHOWN = /line-through|display\s*:\s*none|mso-hide\s*:\s*all/i;
const BLOCKS = names(
  "address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form " +
    "header hr legend main nav ol p pre section summary table ul",
);
const HEADINGS = names("h1 h2 h3 h4 h5 h6");
const LISTS = names("ul ol");
const FIELDS = names("input label select textarea");

/** How an element's text is taken. Its children inherit this. */
type Mode = "flow" | "verbatim" | "left out";

function modeOf(name: string, attributes: Record<string, string>, inherited: Mode): Mode {
  const style = attributes.style ?? "";
  if (inherited === "left out" || LEFT_OUT.has(name) || NOT_SHOWN.test(style)) return "left out";
  if (attributes.hidden !== undefined) return "left out";
  if (name === "option" && attributes.selected === undefined) return "left out";
  return name === "pre" || name === "textarea" || /white-space: ?pre/i.test(style) ? "verbatim" : inherited;
}

/** What a reader of a filled form sees: without its box, "[ ] Diabetes" would state the disease. */
function inputText(attributes: Record<string, string>): string {
  const type = attributes.type?.toLowerCase() ?? "text";
  if (type === "checkbox" || type === "radio") return attributes.checked === undefined ? "[ ] " : "[x] ";
  return ["text", "number", "date"].includes(type) ? (attributes.value ?? "") : "";
}

/** `spacing` is `verbatim` for generated HTML, in which every space and tab is the author's. */
export function htmlText(html: string, spacing: "flow" | "verbatim" = "flow"): string {
  const layout = new Layout();
  const modes: Mode[] = [spacing];
  let lists = 0;
  const mode = () => modes[modes.length - 1];

  const parser = new Parser({
    onopentag(name, attributes) {
      modes.push(modeOf(name, attributes, mode()));
      checkDepth(modes.length);
      if (mode() === "left out") return;
      if (LISTS.has(name)) lists++;
      if (name === "br") layout.lineBreak();
      else if (name === "li") layout.startItem();
      else if (name === "td" || name === "th") layout.startCell();
      else if (name === "tr" || BLOCKS.has(name)) layout.endLine();
      else if (HEADINGS.has(name)) layout.emptyLine();
      else if (FIELDS.has(name)) layout.space();
      if (name === "input") layout.flow(inputText(attributes));
    },
    ontext(text) {
      if (mode() === "flow") layout.flow(text);
      else if (mode() === "verbatim") layout.verbatim(text);
    },
    onclosetag(name) {
      // A tag that the end of the file cuts short is closed without having been opened.
      if (modes.length === 1 || modes.pop() === "left out") return;
      if (name === "li") layout.endItem();
      else if (name === "td" || name === "th") layout.endCell();
      else if (name === "tr" || name === "table") layout.endRow();
      // The heading over a list does not reach the paragraph after it.
      else if (LISTS.has(name) && --lists === 0) layout.emptyLine();
      else if (BLOCKS.has(name) || HEADINGS.has(name)) layout.endLine();
      else if (FIELDS.has(name)) layout.space();
    },
  });
  parser.end(html.replace(/\r\n?/g, "\n"));
  return layout.toString().replaceAll("\u00a0", " ");
}
