import { existsSync, readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { test as anyTest, expect, onTestFinished } from "vitest";
import { scratch, toJsonLines } from "../helpers/cli.js";
import { programMissing } from "../helpers/servers.js";
import { NOTES, startServer } from "./support.js";

const CHROMIUM = [process.env.CHROMIUM, "/usr/bin/chromium"].find((path) => path && existsSync(path));
const test = anyTest.skipIf(programMissing(CHROMIUM, "Chromium", "chromium"));

/** Opens the app on a new project. `faults` gathers script errors, policy violations and outside requests. */
async function openBrowser(notes = NOTES) {
  const cwd = scratch({ "notes.jsonl": toJsonLines(notes) });
  const server = await startServer(["review", "notes.jsonl", "--project", "study.db"], { cwd });
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== server.link.origin && faults.push(request.url()));
  await page.goto(server.link.href);
  return {
    page,
    server,
    faults,
    see: (words) => page.getByText(words).first().waitFor(),
    follow: (name) => page.getByRole("link", { name }).first().click(),
    press: (name) => page.getByRole("button", { name }).first().click(),
  };
}

async function signIn({ page }, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** Labels every note by keyboard. */
async function labelAll({ page, see }, keys) {
  for (let position = 1; position <= NOTES.length; position++) {
    await see(`${position} of ${NOTES.length} in`);
    await page.keyboard.press(keys[await page.locator("h1").innerText()]);
  }
  await see("You have labelled the whole sample");
}

test("a whole study, from the cohort to the report and a better phenotype", async () => {
  const app = await openBrowser();
  const { page, faults, see, follow, press } = app;

  await follow("By note");
  await follow(/^Diabetes.*, present: 3 notes/);
  await see("3 of 8 notes");
  await follow("n2");
  await page.getByRole("region", { name: "Asthma", exact: true }).getByText("negated (“No”)").waitFor();
  expect(await page.locator(".note-text [data-tag=negated]").innerText()).toBe("asthma");
  await see("2 of 3");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("heading", { name: "n5" }).waitFor();
  await press("Previous note");
  await follow("2020-01-10");
  await see("Smokes now");

  await follow("Notes");
  await page.getByRole("searchbox").fill("mother");
  await page.keyboard.press("Enter");
  await see("1 of 8 notes");
  await follow("n4");
  await page.locator(".note-text").getByText("<script>document.title='run'</script>").waitFor();
  expect(await page.title()).toBe("Notes · chartsift");

  await follow("Validation");
  await see("No study yet");
  await press("Remove Smoking");
  await page.getByLabel("Add a task").selectOption("diabetes");
  await page.getByLabel("Stratified by predicted label").check();
  await press("Draw the sample");
  await follow("Label the sample");
  await signIn(app, "Ana");
  await see("1 of 8 in");
  expect(await page.locator("mark, .label").count()).toBe(0);
  await page.keyboard.press("q");
  await see("Saved:");
  await page.keyboard.press("z");
  await see("Undone.");
  const truth = { n1: "y", n2: "y", n3: "n", n4: "u", n5: "y", n6: "u", n7: "y", n8: "y" };
  await labelAll(app, truth);

  await press("sign out");
  await signIn(app, "Ben");
  await labelAll(app, { ...truth, n8: "3" });
  await follow("See the results");
  await see("agree on 7 of 8");
  await press("sign out");
  await follow("Disagreements (1)");
  await see("1 hidden, because the study is blind");
  await press("show them");
  await see("Unresolved");
  await follow("Adjudicate the queue");
  await signIn(app, "Cy");
  await see("Ben questionable");
  await page.keyboard.press("y");
  await follow("See the results");
  await see("6 of 8 in the sample");
  expect(await page.getByRole("row", { name: /^present .* to / }).innerText()).toMatch(
    /1\.00 \(0\.44 to 1\.00\)\s+0\.60 /,
  );

  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), follow(name)]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await download("Gold labels")).toContain("n8,present");
  expect(await download("Corrected cohort")).toMatch(/^n7,.*,corrected,/m);
  expect(await download("Validation report")).toContain("1 settled by adjudication");

  await follow("Machine's errors");
  await press("show them");
  await follow("n7");
  await see("Reviewers corrected this to");

  await follow("Try it");
  await page.getByLabel("Note", { exact: true }).fill("No gout. Has ZSUG.");
  await page.getByRole("region", { name: "Gout", exact: true }).getByText("absent").waitFor();
  await press("New");
  await page.getByLabel("Phenotype YAML").fill("diabetes:\n  trems: [ZSUG]\n");
  await see("Line 2, column");
  expect(await page.locator(".editor .wrong").textContent()).toContain("trems");
  await page.getByLabel("Phenotype YAML").fill("diabetes:\n  terms: [ZSUG]\n");
  await page.locator(".note-text mark.affirmed", { hasText: "ZSUG" }).waitFor();
  await press("Preview the changes");
  await see("Rises from 6 to 8 of 8 gold labels");
  await press("Save");
  await see("Saved.");
  await follow("Cohort");
  await page.getByRole("link", { name: /^Diabetes.*, present: 4 patients/ }).waitFor();
  expect(faults).toEqual([]);
});

test("fast typing loses no key, and a judgment that did not reach the disk is not shown as saved", async () => {
  const app = await openBrowser();
  const { page, server, see, follow, press } = app;
  await follow("Validation");
  for (const task of ["gout", "asthma"]) await page.getByLabel("Add a task").selectOption(task);
  await press("Draw the sample");
  await follow("Label the sample");
  await signIn(app, "Ana");
  await see("1 of 8 in");
  await page.keyboard.type("pyn");
  await see("2 of 8 in");
  await page.keyboard.press("ArrowLeft");
  await see("1 of 8 in");
  expect(await page.locator(".choice[aria-pressed=true] b, .other-task .label").allTextContents()).toEqual([
    "past",
    "present",
    "absent",
  ]);

  server.child.kill("SIGKILL");
  await server.exited;
  await page.keyboard.press("c");
  await see("Not saved. chartsift is not answering");
  expect(await page.locator(".choice[aria-pressed=true] b").textContent()).toBe("past");
});

test("an old link shows no note, and says where to find the new one", async () => {
  const { page, server, see } = await openBrowser();
  expect((await page.goto(`${server.link.origin}/?token=old#/notes/1`)).status()).toBe(401);
  await see("Open the new link");
  expect(await page.content()).not.toContain("pack per day");
});

test("an empty project says how to add notes", async () => {
  const { see, faults } = await openBrowser([]);
  await see("This project has no notes yet");
  expect(faults).toEqual([]);
});
