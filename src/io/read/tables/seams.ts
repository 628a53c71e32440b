/** What goes between two rows of one note. An export may cut in mid-word, trim the space at a cut, or give each line a row. */
import { looksLikeRtf } from "../signatures.js";

/** Longer than any word, and than the start of any tag that we need to see. */
const LOOK = 200;

let known: Promise<Set<string>> | undefined;

/** English, from the tagger's lexicon, and every word of the built-in knowledge. Loaded at the first seam that needs it. */
async function loadWords(): Promise<Set<string>> {
  const [{ default: model }, { builtInKnowledge }] = await Promise.all([
    import("wink-eng-lite-web-model"),
    import("#built-in"),
  ]);
  const { features } = (model.core as () => { features: { lexeme: { list: string[] } } })();
  const clinical = JSON.stringify(builtInKnowledge).match(/[a-z][a-z\d]+/gi) ?? [];
  return new Set([...features.lexeme.list, ...clinical].map((word) => word.toLowerCase()));
}

export async function joinRows(texts: readonly string[]): Promise<string> {
  const cut = texts.slice(0, -1);
  const keepsSpaces = cut.some((text) => text.endsWith(" "));
  const width = cut.reduce((most, text) => Math.max(most, text.length), 0);
  const hasWidth = cut.filter((text) => text.length === width).length > Math.max(1, cut.length / 3);
  const isRtf = looksLikeRtf(texts[0]);
  const joined: string[] = [];
  let tail = "";
  for (const [at, text] of texts.entries()) {
    const isBare = /\S/.test(tail.slice(-1)) && /^\S/.test(text);
    const inMarkup =
      isBare &&
      (isRtf ? /\\[a-z]*-?\d*$|\\'\w$/ : /<\/?(?:[a-z]\w*(?: [\w-]*(?:=[^<>]*)?)?)?$|&#?\w{0,6}$/i).test(tail);
    const fullness = texts[at - 1]?.length < width ? "short" : hasWidth ? "full" : "unknown";
    let seam = isBare && !inMarkup ? await seamOf(tail, text.slice(0, LOOK), keepsSpaces ? "untrimmed" : fullness) : "";
    // An empty row is an empty line.
    if (text === "" && at > 0 && at < cut.length) seam = tail.endsWith("\n") ? "\n" : "\n\n";
    joined.push(seam, text);
    tail = (tail + seam + text.slice(-LOOK)).slice(-LOOK);
  }
  return joined.join("");
}

/** What the note's other rows say of the one before a seam: a row that is short of their width has lost a space. */
type Fullness = "untrimmed" | "full" | "short" | "unknown";

async function seamOf(left: string, right: string, fullness: Fullness): Promise<string> {
  const keepsSpaces = fullness === "untrimmed";
  const end = /[\p{L}\p{N}]*$/u.exec(left.slice(-40))?.[0] ?? "";
  const start = /^[\p{L}\p{N}]*/u.exec(right)?.[0] ?? "";
  // The reader of notes knows a wrapped line from a new one, but cannot find a heading that has lost its line.
  const gap = /^(?:\p{Lu}|\d+[.)] |[-*•#[])/u.test(right) ? "\n" : " ";
  if (start === "") {
    const opens = /^(?:[-*•] |[([#])/.test(right) && !keepsSpaces;
    return opens ? gap : "";
  }
  if (end === "") {
    const goesOn = /(?:[-/(['’<>=\\{]|\s")$/.test(left) || (/\d[.,:]$/.test(left) && /^\d/.test(right) && gap === " ");
    const isInitials = /(?:^|\W)\p{L}\.$/u.test(left) && /^\p{L}\./u.test(right);
    return keepsSpaces || goesOn || isInitials ? "" : gap;
  }
  const figures = Number(/^\d+$/.test(end)) + Number(/^\d+$/.test(start));
  if (figures === 2) return fullness === "short" || (fullness === "unknown" && gap === "\n") ? gap : "";

  known ??= loadWords();
  const words = await known;
  const isWord = (word: string) => words.has(word.toLowerCase());
  const changesCase = /\p{Ll}$/u.test(end) && /^\p{Lu}\p{Ll}/u.test(start);
  if (isWord(end + start) && !changesCase) return "";
  if (isWord(end) && isWord(start) && Math.min(end.length, start.length) > 1 && !keepsSpaces) return gap;
  if (keepsSpaces) return "";
  if (changesCase || figures === 1 || fullness === "short") return gap;
  // Two scraps are one word that no list has.
  return fullness === "unknown" && [end, start].some((word) => word.length > 2 && isWord(word)) ? gap : "";
}
