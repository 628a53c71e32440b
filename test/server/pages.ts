/** Tests in Chromium. A file that imports this starts one browser, and each test gets its own project and tabs. */
import { existsSync, readFileSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { afterAll, test as anyTest, expect, onTestFinished } from "vitest";
import { programMissing } from "../helpers/servers.js";
import { NOTES, openApp, TOKEN } from "./support.js";

const CHROMIUM = [process.env.CHROMIUM, "/usr/bin/chromium"].find((path) => path && existsSync(path));
export const test = anyTest.skipIf(programMissing(CHROMIUM, "Chromium", "chromium"));

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** A tab on a link. A script error fails the test. */
export async function openTab(link, viewport = { width: 1400, height: 900 }) {
  browser ??= await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage({ viewport });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.accept());
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  const follow = (name) => page.getByRole("link", { name }).first().click();
  return {
    page,
    follow,
    see: (words) => page.getByText(words).first().waitFor(),
    press: (name) => page.getByRole("button", { name }).first().click(),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), follow(name)]);
      return readFileSync(await file.path(), "utf8");
    },
  };
}

/** The app in this process, with a tab on one of its pages. */
export async function openPage(hash, notes = NOTES, viewport = undefined) {
  const opened = await openApp(notes);
  const link = `${await opened.app.listen({ host: "127.0.0.1", port: 0 })}/?token=${TOKEN}`;
  return { ...opened, link, ...(await openTab(`${link}#/${hash}`, viewport)) };
}
