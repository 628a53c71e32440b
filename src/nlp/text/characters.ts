/** Sorts characters into the few classes that the tokenizer tells apart, and folds case and accents. */

export const SPACE = 1;
export const NEWLINE = 2;
export const MARK = 3;
/** Part of a word that does not change which word it is: a combining accent, a soft hyphen. */
export const SILENT = 4;
export const DIGIT = 5;
export const LETTER = 6;

/** Per UTF-16 code unit: its class in the low three bits, its folded form above them. Filled as characters appear. */
export const characters = new Uint32Array(0x10000);

const TYPOGRAPHY: [RegExp, string][] = [
  [/[‘’ʼ′´`]/, "'"],
  [/[“”″]/, '"'],
  [/[‐-―−]/, "-"],
  [/[•◦▪·‣⁃∙➢➤►▶◆♦\uf0b7\uf0a7\uf0d8\ufffd]/, "•"],
  [/⁄/, "/"],
  // Typed for "no", and often with no space after it.
  [/[Øø⌀]/, "∅"],
];

function describe(character: string): [kind: number, folded: string] {
  if (/[\n\r\f\v\u0085\u2028\u2029]/.test(character)) return [NEWLINE, character];
  if (/[\p{M}\u00ad\u200b-\u200d\u2060\ufeff]/u.test(character)) return [SILENT, character];
  if (/[\s\p{Cc}]/u.test(character)) return [SPACE, character];
  if (/[0-9]/.test(character)) return [DIGIT, character];
  const plain = TYPOGRAPHY.find(([pattern]) => pattern.test(character));
  if (plain) return [MARK, plain[1]];
  if (!/\p{L}/u.test(character)) return [MARK, character];
  const decomposed = character.toUpperCase().length === 1 ? character.toUpperCase().normalize("NFD") : character;
  return [LETTER, (/^.\p{M}*$/u.test(decomposed) ? decomposed[0] : character).toLowerCase()];
}

export function learnCharacter(code: number): number {
  const [kind, folded] = describe(String.fromCharCode(code));
  characters[code] = (folded.charCodeAt(0) << 3) | kind;
  return characters[code];
}

function characterAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return characters[code] || learnCharacter(code);
}

/** A stretch of text as the vocabulary spells it. */
export function fold(text: string, start: number, end: number): string {
  let folded = "";
  for (let i = start; i < end; i++) {
    const character = characterAt(text, i);
    if ((character & 7) !== SILENT) folded += String.fromCharCode(character >> 3);
  }
  return folded;
}

const code = (mark: string): number => mark.charCodeAt(0);

/** An ASCII mark's word id is its character code. */
export const COMMA = code(",");
export const PERIOD = code(".");
export const COLON = code(":");
export const SEMICOLON = code(";");
export const QUESTION = code("?");
export const EXCLAMATION = code("!");
export const HYPHEN = code("-");
export const PLUS = code("+");
export const SLASH = code("/");
export const OPEN = code("(");
export const CLOSE = code(")");
export const APOSTROPHE = code("'");
export const QUOTE = code('"');
export const STAR = code("*");
export const BAR = code("|");
export const EQUALS = code("=");
export const UNDERSCORE = code("_");
export const BACKSLASH = code("\\");
export const OPEN_SQUARE = code("[");
export const CLOSE_SQUARE = code("]");
