/** Facts from the RTF 1.9 specification. */

/** Destinations that hold no part of the note. Page headers and footers would land in mid-sentence. */
export const NOT_TEXT = new Set(
  (
    "colortbl stylesheet info pict objdata listtable listoverridetable revtbl filetbl xe tc sn sv " +
    "header headerl headerr headerf footer footerl footerr footerf nonesttables nonshppict shprslt pntxta pntxtb"
  ).split(" "),
);

export const CHARACTERS = new Map(
  Object.entries({
    tab: "\t",
    emdash: "—",
    endash: "–",
    emspace: " ",
    enspace: " ",
    qmspace: " ",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    "~": " ",
    _: "-",
  }),
);

export const SYMBOL_CHARSET = 2;

export const CODE_PAGE_OF_CHARSET = new Map([
  [77, 10000],
  [128, 932],
  [129, 949],
  [134, 936],
  [136, 950],
  [161, 1253],
  [162, 1254],
  [163, 1258],
  [177, 1255],
  [178, 1256],
  [186, 1257],
  [204, 1251],
  [222, 874],
  [238, 1250],
]);

const ENCODINGS = new Map([
  [874, "windows-874"],
  [932, "shift_jis"],
  [936, "gbk"],
  [949, "euc-kr"],
  [950, "big5"],
  [10000, "macintosh"],
  [65001, "utf-8"],
]);

export function encodingOf(codePage: number): string {
  return ENCODINGS.get(codePage) ?? `windows-${codePage >= 1250 && codePage <= 1258 ? codePage : 1252}`;
}
