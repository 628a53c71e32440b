/** A YAML slip in plain words, at the place where it was made. The parser notices many of them only further on. */
import { type Document, isMap, isScalar, visit, type YAMLError } from "yaml";

export interface Slip {
  offset: number;
  message: string;
}

const INDENT = "this line is not indented like its neighbours; the keys of one level start in the same column";
const QUOTE_IT = 'put the whole phrase in double quotes, as in "a, b: c"';

export function slipOf(error: YAMLError, document: Document, text: string): Slip {
  const [offset, end] = error.pos;
  const unclosed = unclosedBefore(offset, document, text);
  if (unclosed) return unclosed;
  const here = (message: string) => ({ offset, message });
  const lineEnd = text.indexOf("\n", offset);
  switch (error.code) {
    case "TAB_AS_INDENT":
      return here("indent with spaces, not with a tab");
    case "DUPLICATE_KEY":
      return here("this key is given twice; put both values under one");
    case "MULTIPLE_DOCS":
      return here("remove this line: a file has one part only");
    case "BAD_DQ_ESCAPE":
      return here("between double quotes, write a backslash twice");
    case "BAD_SCALAR_START":
      return here(`a phrase cannot start with ${text[offset]}; ${QUOTE_IT}`);
    case "BAD_INDENT":
      return here(INDENT);
    case "BLOCK_AS_IMPLICIT_KEY":
      if (text[offset - 1] === "\n") return here(INDENT);
      // A line that is indented too far is read as the rest of the value above it.
      return lineEnd >= 0 && !/:(\s|$)/.test(text.slice(offset, lineEnd))
        ? { offset: lineEnd + text.slice(lineEnd).search(/\S/), message: INDENT }
        : here(`this value holds a colon; ${QUOTE_IT}`);
    case "MULTILINE_IMPLICIT_KEY":
    case "MISSING_CHAR":
      return /implicit/i.test(error.message)
        ? here("a key needs a colon and a space after it, as in `terms: [COPD]`")
        : here(`a comma is missing here; if this is one phrase, ${QUOTE_IT}`);
    default:
      return here(`${JSON.stringify(text.slice(offset, Math.min(end, offset + 20)))} is out of place here`);
  }
}

/** The innermost quote or bracket that was still open where the parser gave up. */
function unclosedBefore(offset: number, document: Document, text: string): Slip | undefined {
  let slip: Slip | undefined;
  visit(document, {
    Value(_, node) {
      const [start, end] = node.range ?? [0, 0];
      const isOpened = isScalar(node) ? node.type?.startsWith("QUOTE") : node.flow && "[{".includes(text[start]);
      const closer = isScalar(node) ? text[start] : isMap(node) ? "}" : "]";
      if (!isOpened || start >= offset || (end - start > 1 && text[end - 1] === closer)) return;
      const hidden = /\s#.*[\]}]/.test(text.slice(start, offset))
        ? "; a # starts a comment, unless it is in quotes"
        : "";
      const spread = isScalar(node) || hidden ? "" : ", with any further lines indented";
      slip = { offset: start, message: `this ${text[start]} needs a closing ${closer}${spread}${hidden}` };
    },
  });
  return slip;
}

/** YAML takes `*itis` for a reference to something that was named `&itis`. */
export function strayStar(document: Document): Slip | undefined {
  let slip: Slip | undefined;
  visit(document, {
    Alias(_, node) {
      if (node.resolve(document)) return;
      slip = { offset: node.range?.[0] ?? 0, message: "a phrase cannot start with *: there are no wildcards" };
      return visit.BREAK;
    },
  });
  return slip;
}
