import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { rtf, zip } from "../helpers/documents.js";
import { readFiles, saidIn } from "../helpers/read.js";

describe("zip", () => {
  test("is read like a folder", async () => {
    const inner = zip({ "c.csv.gz": gzipSync("id,text\n3,C\n") });
    const files = {
      "x/a.txt": "A",
      "x/": "",
      "../b.rtf": rtf("B"),
      "in.zip": inner,
      "logo.png": "",
      "__MACOSX/._a.txt": "",
    };
    const { records, skipped } = await readFiles({ "a.zip": zip(files) }, "a.zip");
    expect(records).toEqual([
      { id: "x/a", id_generated: true, text: "A" },
      { id: "../b", id_generated: true, text: "B" },
      { id: "3", text: "C" },
    ]);
    expect(skipped).toEqual([expect.stringMatching(/^a.zip\/logo.png/), "a.zip/__MACOSX/._a.txt: it is hidden"]);
  });

  test("limits and faults refuse the member", async () => {
    const nested = [1, 2, 3].reduce((inside) => zip({ "in.zip": inside }), zip({ "a.txt": "A" }));
    expect(await saidIn("a.zip", nested)).toEqual([expect.stringMatching(/inside 3 others/)]);
    expect(await saidIn("a.zip", zip({ "a.txt": "A" }, { size: 1e9 }))).toEqual([expect.stringMatching(/200-fold/)]);
    expect(await saidIn("a.zip", zip({ "a.txt": "A" }, { flags: 1 }))).toEqual([expect.stringMatching(/encrypted/)]);
    const changed = zip({ "a.txt": "A" });
    changed[changed.indexOf("PK\x01\x02") + 16]++;
    expect(await saidIn("a.zip", changed)).toEqual([expect.stringMatching(/damaged/)]);
  });
});
