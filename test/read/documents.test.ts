import { describe, expect, test } from "vitest";
import * as make from "../helpers/containers.js";
import { pdf, rtf } from "../helpers/documents.js";
import { latin1, NOTE, readFiles, recordsIn, said, saidIn } from "../helpers/read.js";

describe("documents", () => {
  test("are read by what they hold, whatever their name", async () => {
    const files = { "a.doc": rtf("A"), "b.rtf": "B {plain}", "c.txt": rtf("C"), "d.pdf": make.word({ text: "D" }) };
    expect(said((await readFiles(files)).records)).toEqual(["A", "B {plain}", "C", "D"]);
    expect(await saidIn("download", make.word(NOTE))).toEqual([NOTE.text]);
  });

  test.each([
    ["scan.pdf", pdf([]), /no text layer/],
    ["empty.rtf", "", /holds no text/],
    ["login.pdf", "Please log in", /not a PDF/],
    ["empty.docx", "", /not a Word document/],
    ["picture.docx", make.word({ text: "" }), /holds no text/],
    ["old.doc", latin1("\xd0\xcf\x11\xe0"), /Word 97/],
    ["picture.html", "<img src=scan.png>", /holds no text/],
    ["bytes.html", latin1("<p>caf\xe9"), /--encoding/],
  ])("%s is unread", async (name, content, reason) => {
    expect(await recordsIn(name, content)).toEqual([
      { id: "f", id_generated: true, error: expect.stringMatching(reason) },
    ]);
  });

  test("a stated charset is honoured, and --encoding overrides it", async () => {
    expect(await saidIn("a.html", latin1('<meta charset="windows-1252"><p>\x93caf\xe9'))).toEqual(["“café"]);
    expect(await saidIn("a.html", latin1('<meta charset="utf-8">\xe9'), { encoding: "latin1" })).toEqual(["é"]);
  });

  test("RTF may hold raw bytes in its code page or in UTF-8", async () => {
    for (const encode of [latin1, Buffer.from])
      expect(await saidIn("a.rtf", encode("{\\rtf1 caf\xe9}"))).toEqual(["café"]);
  });

  test("a note of 20 MB is read, and one past the limit is refused", async () => {
    const words = "word ".repeat(4e6);
    expect((await saidIn("a.rtf", rtf(`${words}end`)))[0].length).toBe(words.length + 3);
    expect(await saidIn("a.rtf", rtf(words + words))).toEqual([expect.stringMatching(/limit of 32 MB/)]);
  });
});
