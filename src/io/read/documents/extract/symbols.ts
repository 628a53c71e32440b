/** The glyphs of symbol fonts that carry meaning in a note. One code is a box in one font, and a sign in the next. */

const glyphs = (codes: Record<string, number[]>) =>
  new Map(Object.entries(codes).flatMap(([glyph, list]) => list.map((code) => [code, glyph] as const)));

const SYMBOL = {
  "≤": [0xa3],
  "≥": [0xb3],
  "°": [0xb0],
  "±": [0xb1],
  "•": [0xb7],
  "↑": [0xad],
  "↓": [0xaf],
  "→": [0xae],
};

const FONTS = new Map([
  ["symbol", glyphs({ ...SYMBOL, α: [0x61], β: [0x62], μ: [0x6d] })],
  [
    "wingdings",
    glyphs({
      "☐": [0x6d, 0x6f, 0x70, 0x71, 0x72, 0xa1, 0xa8],
      "☒": [0x6e, 0x78, 0xa4, 0xfd],
      "☑": [0xfe],
      "✓": [0xfc],
      "✗": [0xfb],
      "•": [0x6c, 0x76, 0x9f, 0xa7, 0xd8],
      "→": [0xe0, 0xe8],
    }),
  ],
  [
    "wingdings 2",
    glyphs({ "☐": [0x2a, 0x30, 0x35, 0xa3], "☒": [0x51, 0x53, 0x54], "☑": [0x52], "✓": [0x50], "✗": [0x4f] }),
  ],
  ["webdings", glyphs({ "☐": [0x63], "☒": [0x67], "✓": [0x61], "✗": [0x72] })],
]);

/** Where the font is not known, the commoner meaning of each code. */
const ANY_FONT = glyphs({
  ...SYMBOL,
  "☐": [0x6f, 0x71, 0xa8],
  "☒": [0x78, 0xfd],
  "☑": [0xfe],
  "✓": [0xfc],
  "•": [0xa7, 0xb7],
});

const glyphsOf = (font = "") => FONTS.get(font.trim().toLowerCase());

export const isSymbolFont = (font: string | undefined) => glyphsOf(font) !== undefined;

/** Word keeps such glyphs in Unicode's private use area, or as plain letters that are set in the font. */
export function symbolText(text: string, font?: string): string {
  const known = glyphsOf(font);
  return text.replace(known ? /[!-\xff\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, (glyph) => {
    const code = glyph.charCodeAt(0) & 0xff;
    // The Symbol font has the usual digits and punctuation.
    const plain = code < 0x40 && (known === FONTS.get("symbol") || code === 0x20) ? String.fromCharCode(code) : glyph;
    return (known ?? ANY_FONT).get(code) ?? plain;
  });
}
