// Runs each example of docs/python-and-r.md, and compares what it prints with the block that follows it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pathWithChartsift, scratch } from "../helpers/cli.js";
import { programMissing } from "../helpers/servers.js";
import { startServer } from "./support.js";

const PAGE = readFileSync(new URL("../../docs/python-and-r.md", import.meta.url), "utf8").replaceAll("\r\n", "\n");

for (const [language, program, debianPackage] of [
  ["python", "python3", "python3"],
  ["r", "Rscript", "r-base-core"],
]) {
  const isMissing = programMissing(spawnSync(program, ["--version"]).status === 0, program, debianPackage);
  test.skipIf(isMissing)(`the ${language} examples print what the page shows`, async () => {
    const examples = [
      ...PAGE.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`\n\n\`\`\`text\n([^]*?)^\`\`\``, "gm")),
    ];
    expect(examples).not.toEqual([]);
    const { link } = await startServer(["serve", "--workers", "1"]);
    const env = { ...process.env, PATH: pathWithChartsift(), CHARTSIFT_ADDRESS: link.host };
    for (const [, example, printed] of examples) {
      const { stdout, stderr } = spawnSync(program, ["example"], { cwd: scratch({ example }), env, encoding: "utf8" });
      expect({ stdout, stderr }).toEqual({ stdout: printed, stderr: "" });
    }
  });
}
