import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ChartsiftError } from "../../src/core/errors.js";
import { docxText } from "../../src/io/read/documents/extract/docx.js";
import { htmlText } from "../../src/io/read/documents/extract/html.js";
import { narrativeText } from "../../src/io/read/documents/extract/narrative.js";
import { pdfText } from "../../src/io/read/documents/extract/pdf.js";
import { rtfText } from "../../src/io/read/documents/extract/rtf.js";
import { child, parseXml, textOf } from "../../src/io/read/documents/extract/xml.js";
import { parseMessage } from "../../src/io/read/messages/hl7-message.js";
import { docx, escapeHl7, escapeXml, pdf, rtf, wordParagraph, wordTable, zip } from "../helpers/documents.js";

const seeded = { seed: 2006, numRuns: 500 };
const soup = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(""));
const anyText = fc.oneof(fc.string({ unit: "grapheme" }), soup(..."\\{}|^&~<>\t\n é😀a1", "\\par", "]]>", ".br"));
const MSH = "MSH|^~\\&|A";
const obx = (value, header = MSH) => parseMessage([header, ...value.split("\r")], String)[1];

function readsOrRefuses(read) {
  try {
    expect(typeof read()).toBe("string");
  } catch (error) {
    if (!(error instanceof ChartsiftError)) throw error;
  }
}

describe("HTML", () => {
  test.each([
    [
      "<table><tr><td>Tobacco<td>Never<tr><td>Alcohol<td><td>Rare</table>After",
      "Tobacco\tNever\nAlcohol\t\tRare\nAfter",
    ],
    ["<table><tr><td><p>A</p><p>B</p></td>\n<td><div>C</div></td></tr></table>", "A\nB\tC"],
    ["<p>One\n  line</p><p>Two<br>Three<br><br>Four</p>", "One line\nTwo\nThree\n\nFour"],
    ["Text<h2>Plan</h2><ul><li>A<li><p>B</p></ul>", "Text\n\nPlan\n- A\n- B"],
    ["<b>non</b>-smoker&nbsp;&amp; BP &lt;120, <5 drinks", "non-smoker & BP <120, <5 drinks"],
    ["<title>Gout</title><style>p{}</style><script>asthma()</script><!-- CHF -->Well", "Well"],
    ['<del>Smoker</del> <span style="text-decoration:line-through">CAD</span> Well', "Well"],
    ["<pre>A\r\n  B</pre>C", "A\n  B\nC"],
    ["<input type=checkbox>Gout<input type=checkbox checked>Asthma", "[ ] Gout [x] Asthma"],
    ["Tobacco<select><option>Current<option selected>Never</select>", "Tobacco Never"],
  ])("%j", (html, text) => expect(htmlText(html)).toBe(text));

  test("refuses endless nesting", () => expect(() => htmlText("<div>".repeat(1e5))).toThrow(/levels deep/));

  test("survives any tags", () => {
    const tags = soup("<td>", "</td>", "<tr>", "</table>", "</p>", "</br>", "<li>", "<s>", "<a ", "<svg/>", "x", " ");
    fc.assert(
      fc.property(tags, (html) => /^[x\s-]*$/.test(htmlText(html))),
      seeded,
    );
  });
});

describe("RTF", () => {
  test.each([
    [
      String.raw`\trowd Tobacco\cell Never\cell\row\trowd A\cell\cell B\cell\row After`,
      "Tobacco\tNever\nA\t\tB\nAfter",
    ],
    [String.raw`One\par\par Two\line Three\tab Four`, "One\n\nTwo\nThree\tFour"],
    ["One\\\nTwo\nthree", "One\nTwothree"],
    [String.raw`\'93caf\'e9\'94 pt\rquote s non\_smoker dia\-betes \{a\}\\`, "“café” pt’s non-smoker diabetes {a}\\"],
    [String.raw`\u8805?30 \uc2\u233\'65\'65 {\uc0\u-10179\u-8704}`, "≥30 é 😀"],
    [String.raw`\ansicpg932 \'82\'a0`, "あ"],
    [String.raw`{\fonttbl{\f1\fcharset161 A;}{\f2\fcharset2 Symbol;}}{\f1\'e2}-blocker {\f2\'b3}30`, "β-blocker ≥30"],
    [String.raw`{\*\generator Gout;}{\info{\title Gout}}{\pict 00ff}{\header Gout}Well`, "Well"],
    [String.raw`{\field{\*\fldinst HYPERLINK "gout"}{\fldrslt Never}} smoked`, "Never smoked"],
    [String.raw`{\strike Smoker}{\v hidden}{\deleted gone}\strike A\strike0 B\v C\plain D`, "BD"],
    [String.raw`{\pict\bin3 }}}}Well`, "Well"],
    [String.raw`{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Boxed}}{\shprslt Boxed}}`, "Boxed"],
    ["One}\r\n{\\rtf1 Two", "One\nTwo"],
  ])("%j", (body, text) => expect(rtfText(Buffer.from(`{\\rtf1\\ansi ${body}}\r\n\0`))).toBe(text));

  test("refuses what it cannot read whole", () => {
    expect(() => rtfText("{\\rtf1 No history of")).toThrow(/cut short/);
    expect(() => rtfText("{\\rtf1 A}\\par Smokes}")).toThrow(/damaged/);
    expect(() => rtfText(`{\\rtf1${"{".repeat(1e5)}`)).toThrow(/levels deep/);
  });

  test("gives back any text", () => {
    const same = (text) => rtfText(rtf(`a${text}z`)) === `a${text}z`.replaceAll("\u00a0", " ");
    fc.assert(fc.property(anyText, same), seeded);
  });

  test("survives any tokens", () => {
    const words = ["u", "uc", "bin", "f", "fcharset", "ansicpg", "cell", "row", "fonttbl", "*", "'", "constructor"];
    const tokens = soup(...words.map((word) => `\\${word}`), ..."{}\\ -e9", "9999999999", "128");
    fc.assert(
      fc.property(tokens, (body) => readsOrRefuses(() => rtfText(`{\\rtf1${body}}`))),
      seeded,
    );
  });
});

describe("HL7 v2 syntax", () => {
  test.each([
    [String.raw`OBX|A\T\B\F\\S\\R\\E\ \H\bold\N\ end`, "A&B|^~\\ bold end"],
    [String.raw`OBX|One\.br\Two\.sp\Three\X0D0A\Four\.in+4\~Five`, "One\nTwo\n\nThree\nFour\nFive"],
    [String.raw`OBX|H&P kg/m^2 ~20 pack-years c:\notes\a`, String.raw`H&P kg/m^2 ~20 pack-years c:\notes\a`],
    ["OBX|Non-\rADD|smoker\r\rNext line|F", "Non-smoker\n\nNext line"],
    ['OBX|""', ""],
  ])("%j", (segment, text) => expect(obx(segment).text(1)).toBe(text));

  test("follows the message's own delimiters", () => {
    expect(obx("OBX#a$b!c?F?", "MSH#$!?@#A").repetitions(1)).toEqual([["a", "b"], ["c#"]]);
  });

  test("gives back any text", () => {
    const same = (text) => obx(`OBX|a${escapeHl7(text)}|F`).text(1) === `a${text}`;
    fc.assert(fc.property(anyText, same), seeded);
  });

  test("survives any delimiters", () => {
    const marks = soup(..."|^~\\&[(*é", "X0", ".br", "\rOBX|", "\rADD|");
    const read = (header, body) => parseMessage(`MSH${header}|${body}`.split("\r"), String).at(-1).text(1);
    fc.assert(
      fc.property(marks, marks, (header, body) => readsOrRefuses(() => read(header, body))),
      seeded,
    );
  });
});

describe("XML", () => {
  test.each([
    ["<t>H&P, BP <120 and >80, <normal, A&amp;E &#233;</t>", "H&P, BP <120 and >80, <normal, A&E é"],
    ["<t>a\r\n<![CDATA[<b> &amp; <1]]><!-- <2 --></t>", "a\n<b> &amp; <1"],
    ['<!DOCTYPE t [<!ENTITY a SYSTEM "other.txt"><!ENTITY b "&a;&a;">]><x:T>&a;&b;</x:T>', "&a;&b;"],
  ])("%j", (xml, text) => expect(textOf(child(parseXml(xml), "t"))).toBe(text));

  test("knows lines, and where a file was cut", () => {
    const root = child(parseXml("<r>\n<a/>\n\n<b>No hist"), "r");
    expect([child(root, "a").line, child(root, "a").cutShort]).toEqual([2, undefined]);
    expect(child(root, "b")).toMatchObject({ line: 4, cutShort: true });
  });

  test("refuses endless nesting", () => expect(() => parseXml("<a>".repeat(1e5))).toThrow(/levels deep/));

  test("gives back any text", () => {
    fc.assert(
      fc.property(anyText, (text) => textOf(parseXml(`<t>${escapeXml(text)}</t>`)) === text),
      seeded,
    );
  });

  test("CDA narrative keeps cells, items and values apart", () => {
    const block = parseXml(
      "<list><caption>Tobacco</caption><item><content>Former</content><content>Quit 2011</content></item></list>" +
        '<table><tr><th>A</th><td><paragraph>B</paragraph></td></tr></table><content revised="delete">C</content>' +
        '<paragraph styleCode="xPre">D\nE<br/>F</paragraph>',
    );
    expect(narrativeText(block)).toBe("Tobacco:\n- Former Quit 2011\nA\tB\nD\nE\nF");
  });
});

describe("DOCX", () => {
  test("keeps lines and cells apart, and leaves out what was withdrawn", async () => {
    const withdrawn =
      "<w:p><w:del><w:r><w:delText>Gout</w:delText></w:r></w:del><w:r><w:rPr><w:strike/></w:rPr><w:t>CAD</w:t></w:r>" +
      "<w:ins><w:r><w:t>A</w:t><w:tab/><w:t>B</w:t><w:br/><w:t>C</w:t></w:r></w:ins></w:p>";
    const body = ["One  <1", "", "Two"].map(wordParagraph).join("") + wordTable([["Tobacco", "", "Never"]]) + withdrawn;
    expect(await docxText(docx(body))).toBe("One  <1\n\nTwo\nTobacco\t\tNever\nA\tB\nC");
  });

  test("refuses a damaged file without quoting it", async () => {
    await expect(docxText(docx("<w:p>Jane Secret</w:q>"))).rejects.toThrow(/^not a Word document, or a damaged one$/);
  });

  test("refuses one that expands too far, whatever size it states", async () => {
    await expect(docxText(zip({ a: "x" }, { size: 2e9 }))).rejects.toThrow(/limit of 64 MB/);
    await expect(docxText(zip({ a: Buffer.alloc(1e6) }, { size: 10 }))).rejects.toThrow(/zip archive, or a damaged/);
  });
});

describe("PDF", () => {
  test("keeps lines, cells and pages apart", async () => {
    const file = pdf(["One", "Two", "", ["Tobacco", "Never"]], [], ["Three"]);
    expect(await pdfText(file)).toBe("One\nTwo\n\nTobacco\tNever\nThree");
  });

  test("double spacing is no paragraph break", async () => {
    expect(await pdfText(pdf(["No", "", "history", "", "of gout", "", "", "", "Plan"]))).toBe(
      "No\nhistory\nof gout\n\nPlan",
    );
  });

  test("refuses a scan, a damaged file and one that expands too far", async () => {
    await expect(pdfText(pdf([]))).rejects.toThrow(/no text layer/);
    await expect(pdfText(Buffer.from("%PDF-1.4 nothing"))).rejects.toThrow(/damaged/);
    await expect(pdfText(pdf(Buffer.alloc(270e6, " ")))).rejects.toThrow(/limit of 256 MB/);
  });
});
