// What Word and PDF files show, as against what they store.
import { describe, expect, test } from "vitest";
import { docxText } from "../../src/io/read/documents/extract/docx.js";
import { htmlText } from "../../src/io/read/documents/extract/html.js";
import { pdfText } from "../../src/io/read/documents/extract/pdf.js";
import { rtfText } from "../../src/io/read/documents/extract/rtf.js";
import { docx, pdf, rtf, wordParagraph } from "../helpers/documents.js";

describe("DOCX", () => {
  const run = (text, settings = "") => `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;
  const mark = (type, data = "") => `<w:r><w:fldChar w:fldCharType="${type}">${data}</w:fldChar></w:r>`;
  const field = (instruction, result = "", data = "") =>
    `${mark("begin", `<w:ffData>${data}</w:ffData>`)}<w:r><w:instrText>${instruction}</w:instrText></w:r>${mark("separate")}${result}${mark("end")}`;
  const box = (state) => field("FORMCHECKBOX", "", `<w:checkBox>${state}</w:checkBox>`);
  const list = (state) => `<w:ddList>${state}<w:listEntry w:val="Current"/><w:listEntry w:val="Never"/></w:ddList>`;
  const control = (settings, text) =>
    `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
  const symbol = (font, code) => `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
  const textBox = `<w:txbxContent>${wordParagraph("Boxed")}</w:txbxContent>`;
  const linked = (type, name, content) => ({
    "word/_rels/document.xml.rels": `<Relationships><Relationship Id="r9" Type="x/${type}" Target="${name}"/></Relationships>`,
    [`word/${name}`]: content,
  });

  test.each([
    [box('<w:default w:val="1"/>') + run("A") + box('<w:default w:val="1"/><w:checked w:val="0"/>'), "[x] A [ ]"],
    [run("Tobacco:") + field("FORMDROPDOWN", run("Never"), list('<w:result w:val="1"/>')), "Tobacco: Never"],
    [field("FORMDROPDOWN", "", list('<w:default w:val="1"/>')), "Never"],
    [control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', "o") + run("Gout"), "[x] Gout"],
    [control("<w:showingPlcHdr/>", "Describe the gout") + control("<w:dropDownList/>", "Never"), "Never"],
    [symbol("Wingdings", "F0FE") + symbol("Wingdings 2", "F0A3") + symbol("Symbol", "F0A3"), "☑☐≤"],
    [run("o", '<w:rFonts w:ascii="Wingdings"/>') + run("o") + field('SYMBOL 253 \\f "Wingdings"'), "☐o ☒"],
    [field(`IF </w:instrText></w:r>${field("MERGEFIELD a", run("gout"))}<w:r><w:instrText> = 1`, run("Well")), "Well"],
    [`${run("A", "<w:dstrike/>") + run("B", '<w:vanish w:val="0"/>')}<w:moveFrom>${run("C")}</w:moveFrom>`, "B"],
    [`${run("No")}<w:r><w:br w:type="page"/></w:r>${run("gout")}`, "No\ngout"],
    [`${run("dia")}<w:r><w:lastRenderedPageBreak/><w:softHyphen/></w:r>${run("betes")}`, "diabetes"],
    [`<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>${run("Gout")}`, "- Gout"],
    [
      `${run("A")}<mc:AlternateContent><mc:Choice>${textBox}</mc:Choice><mc:Fallback>${textBox}</mc:Fallback></mc:AlternateContent>`,
      "A\nBoxed",
    ],
  ])("paragraph %#", async (content, text) => expect(await docxText(docx(`<w:p>${content}</w:p>`))).toBe(text));

  test("a style hides text too", async () => {
    const styles =
      '<w:styles><w:style w:styleId="a"><w:rPr><w:vanish/></w:rPr></w:style>' +
      '<w:style w:styleId="b"><w:basedOn w:val="a"/></w:style></w:styles>';
    const body = `<w:p><w:pPr><w:pStyle w:val="b"/></w:pPr>${run("Gout")}</w:p><w:p>${run("CAD", '<w:rStyle w:val="a"/>')}${run("Well")}</w:p>`;
    expect(await docxText(docx(body, linked("styles", "styles.xml", styles)))).toBe("Well");
  });

  test("a checklist's bullets are its boxes", async () => {
    const list = (id, bullet) =>
      `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:lvlText w:val="${bullet}"/></w:lvl></w:abstractNum>` +
      `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
    const numbering = `<w:numbering>${list(1, "\uf0a8")}${list(2, "\uf0fe")}${list(3, "\uf0b7")}</w:numbering>`;
    const item = (id) => `<w:p><w:pPr><w:numPr><w:numId w:val="${id}"/></w:numPr></w:pPr>${run("A")}</w:p>`;
    const file = docx([1, 2, 3].map(item).join(""), linked("numbering", "numbering.xml", numbering));
    expect(await docxText(file)).toBe("☐ A\n☑ A\n- A");
  });

  test("footnotes follow the body", async () => {
    const notes = `<w:footnotes><w:footnote w:id="2">${wordParagraph("Quit")}</w:footnote></w:footnotes>`;
    const body = `<w:p>${run("Smoker")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>`;
    expect(await docxText(docx(body, linked("footnotes", "footnotes.xml", notes)))).toBe("Smoker\n\nQuit");
  });

  const archive =
    'Content-Type: multipart/related; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html; charset="utf-8"\r\n' +
    "Content-Transfer-Encoding: quoted-printable\r\n\r\n<p class=3Da>Ca=\r\nf=C3=A9</p>\r\n--b--\r\n";
  test.each([
    ["a.htm", "<b>Café</b>"],
    ["a.rtf", rtf("Café")],
    ["a.txt", "Café"],
    ["a.docx", docx(wordParagraph("Café"))],
    ["a.mht", archive],
  ])("the embedded part %s is read in its place", async (name, content) => {
    const body = `${wordParagraph("A")}<w:altChunk r:id="r9"/>${wordParagraph("B")}`;
    expect(await docxText(docx(body, linked("aFChunk", name, content)))).toBe("A\nCafé\nB");
  });

  test("a missing part, or a field without an end, makes it unread", async () => {
    await expect(docxText(docx(`${wordParagraph("A")}<w:altChunk r:id="r9"/>`))).rejects.toThrow(/missing/);
    await expect(docxText(docx(`<w:p>${run("A")}${mark("begin")}${run("B")}</w:p>`))).rejects.toThrow(/damaged/);
  });
});

describe("RTF", () => {
  const fonts = String.raw`{\fonttbl{\f0 Arial;}{\f1\fcharset2{\*\panose 05}Wingdings;}{\f2\fcharset2 Wingdings 2;}}`;
  const form = (settings, result = "") =>
    String.raw`{\field{\*\fldinst{ FORM }{{\*\formfield{${settings}}}}}{\fldrslt ${result}}}`;
  const entries = String.raw`{\*\ffname a}{\*\ffl Current}{\*\ffl Arr\'eat\'e9}`;
  test.each([
    [`${form(String.raw`\fftype1\ffres25\ffdefres1`)}A${form(String.raw`\fftype1\ffres0\ffdefres1`)}`, "[x] A [ ]"],
    [form(String.raw`\fftype2\ffres1${entries}`, "Stale"), "Arrêté"],
    [form(String.raw`\fftype0{\*\ffdeftext Gout}`, "Typed"), "Typed"],
    [String.raw`{\v ${form(String.raw`\fftype1\ffres1`)}}A`, "A"],
    [String.raw`{\f1 o\'fe}{\f2 R\'a3\u-4014?}o`, "☐☑☑☐☑o"],
    [String.raw`{\field{\*\fldinst SYMBOL 168 \\f "Wingdings" \\s 10}{\fldrslt\f1}}Gout`, "☐ Gout"],
    [String.raw`{\field{\*\fldinst MERGEFIELD dx}{\fldrslt Gout}}\page No`, "Gout\nNo"],
  ])("%s", (body, text) => expect(rtfText(`{\\rtf1${fonts}${body}}`)).toBe(text));
});

test("hidden HTML is left out", () => {
  expect(htmlText('<p hidden>Gout</p><span style="display: none">CAD</span>Well')).toBe("Well");
});

describe("a PDF page", () => {
  const image = (width, height) => `q ${width} 0 0 ${height} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n`;
  const words = (text, y = 400, mode = 0) => `BT ${mode} Tr /F1 2 Tf 50 ${y} Td (${text}) Tj ET\n`;
  const second = (content) => pdfText(pdf(["Cover"], Buffer.from(content)));
  const long = "This is a private message. ".repeat(15).trim();

  test.each([
    ["a scan", image(612, 792), /page 2 .* no text layer/],
    ["a scan in strips", image(612, 100).repeat(7), /no text layer/],
    ["a scan with a stamp", image(612, 792) + words("Received 3 March"), /page 2 .* stamp/],
    ["a scan with a long notice at its foot", image(612, 792) + words(long, 20), /stamp/],
    ["letters as outlines", "50 50 m 51 52 53 54 55 56 c f\n".repeat(400), /no text layer/],
  ])("that is %s makes the document unread", (_, content, reason) => expect(second(content)).rejects.toThrow(reason));

  test.each([
    ["a logo", image(100, 80) + words("Well"), "Well"],
    ["OCR", image(612, 792) + words("Well", 400, 3), "Well"],
    ["a letterhead", image(612, 792) + words(long), long],
    ["only abbreviations", words("PMH HTN DM CHF CKD"), "CKD"],
    ["nothing", "", "Cover"],
  ])("with %s is read", async (_, content, text) => expect(await second(content)).toContain(text));

  test("that is a form has its answers in their places", async () => {
    const widget = (x, y, more) =>
      `<</Type/Annot/Subtype/Widget/T(f${y})/Rect[${x} ${y - 2} ${x + 10} ${y + 9}]${more}>>`;
    const box = (y, state) => widget(35, y, `/FT/Btn/V/${state}/AS/${state}/AP<</N<</Yes 5 0 R>>>>`);
    const fields = [
      widget(120, 711, "/FT/Tx/V(41)"),
      box(750, "Off"),
      box(737, "Yes"),
      widget(120, 724, "/FT/Ch/V(n)/Opt[[(n)(Never)]]"),
    ];
    const blank = pdf(["Asthma", "Gout", "Tobacco:", "BMI:"]).toString("latin1");
    const form = Buffer.from(blank.replace("/MediaBox", `/Annots[${fields.join("")}]$&`), "latin1");
    expect(await pdfText(form)).toBe("[ ] Asthma\n[x] Gout\nTobacco: Never\nBMI: 41");
  });

  test("in a font of numbered glyphs makes the document unread", async () => {
    const glyphs = [..."Patientsmokesheavily"].map((letter) =>
      (letter.charCodeAt(0) - 29).toString(16).padStart(4, "0"),
    );
    const font =
      "/Subtype/Type0/BaseFont/X/Encoding/Identity-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/X" +
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor<</FontName/X/Flags 4>>>>]";
    const file = pdf(Buffer.from(`BT /F1 10 Tf 50 400 Td <${glyphs.join("")}> Tj ET`)).toString("latin1");
    const changed = Buffer.from(file.replace(/\/Subtype\/Type1[^>]*/, font), "latin1");
    await expect(pdfText(changed)).rejects.toThrow(/page 1 .* font/);
  });
});
