import { expect } from "vitest";
import { toJsonLines } from "../helpers/cli.js";
import { openPage, test } from "./pages.js";
import { DESIGN, NOTES } from "./support.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const rowsOf = (page, card) => page.getByRole("region", { name: card, exact: true }).getByRole("row").allInnerTexts();

test("the cohort counts patients, and leads to each one's reasons and timeline", async () => {
  const { page, follow, see } = await openPage("cohort");
  await see("Co-occurrence");
  const [head, current, past] = await rowsOf(page, "Smoking");
  expect([head, current, past]).toEqual(
    [/Patients/, /Current\s+0\s/, /Past.*\s2\s+28\.6%/s].map((one) => expect.stringMatching(one)),
  );
  await follow("By note");
  await see("Notes in which both are present");
  expect((await rowsOf(page, "Smoking"))[1]).toMatch(/Current.*\s1\s+12\.5%/s);

  await follow("By patient");
  await follow("Smoking, past: 2 patients");
  await see("2 of 7 patients");
  await follow("p1");
  await see("Has quit (2024-03-01) · 2 notes");
  const timeline = page.getByRole("region", { name: "Timeline" }).getByRole("listitem");
  expect(await timeline.last().innerText()).toMatch(/2024-03-01.*past\s+Decides.*Quit smoking/s);
  await follow(/^Asthma/);
  await see("Timeline: Asthma");
  await page.keyboard.press("ArrowRight");
  await see("Patient p4");
  await follow("2 of 2");
  expect(await page.locator("tr.opened th").innerText()).toBe("p4");
});

test("notes, index dates and a pack are added from the page, and an import is removed", async () => {
  const { page, api, follow, press, see } = await openPage("cohort", []);
  const choose = (label, ...files) => page.getByLabel(label).setInputFiles(files);
  const idle = () => page.locator(".banner").waitFor({ state: "detached" });
  await follow("Add your notes");
  await choose("Files of notes", file("notes.jsonl", `${toJsonLines(NOTES)}{broken\n`));
  await press("Import");
  await page.locator(".banner progress").waitFor();
  await see("8 notes added");
  await see(/^.*notes\.jsonl, line 9/);

  await choose("Files of notes", file("odd.csv", "id,patient,a,b\nn3,p2,x,Has diabetes.\n"));
  await press("Import");
  await see(/Nothing was changed: odd\.csv.*--text-column/);
  await page.getByText("Columns and encoding").click();
  await page.getByLabel("--text-column").fill("b");
  await press("Import");
  await see("1 note added");
  await page.goto(page.url().replace("#/data", "#/notes/3"));
  await follow("Open the corrected note");
  await see("This note replaces");
  await follow("Data");
  await press("Remove odd.csv");
  await page.getByText("1 note added").waitFor({ state: "detached" });
  await idle();
  expect((await api("notes/3")).fate).toBeUndefined();

  await page.getByLabel("Up to each patient's index date").check();
  await choose("File of index dates", file("index.csv", "patient,date\np1,2020-06-01\np2,2024-01-01\n"));
  await page.getByLabel("Look-back").fill("365");
  await page.getByLabel("lung_screening").check();
  await press("Apply");
  await see("The project has dates for 2 patients");
  await follow("Cohort");
  await see("2 patients, each counted once");
  await see("Lung screening");
  await follow("5 patients with no note to go on");
  await see("No labels: the patient has no index date");
  await follow("Patients");
  await follow("p1");
  await see("Left out: after the index date");

  await api("studies", { ...DESIGN, unit: "patient" });
  await follow("Validation");
  await follow("Study");
  await follow("Label the sample");
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await see(/^1 note up to 202/);
});

test("the queue shows its progress, takes back a slip, and its corrections reach the export", async () => {
  const { page, api, download, press, see } = await openPage("queue?task=gout", [
    ...NOTES,
    { id: "g1", patient: "p8", text: "Has gout." },
  ]);
  const judged = async () => (await api("queue?unit=patient&task=gout")).checked;
  const shown = async () => {
    await page.getByText(/^Stated in the note/).waitFor();
    return (await page.getByRole("link", { name: /^Patient p/ }).innerText()).replace("Patient ", "");
  };
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await see("0 of 2");
  await see("likely left");
  const first = await shown();
  await page.getByRole("button", { name: /unmentioned/i }).dblclick({ delay: 150 });
  await see("1 of 2");
  expect(await judged()).toBe(1);
  await page.keyboard.press("z");
  await see("Undone.");
  expect([await shown(), await judged()]).toEqual([first, 0]);

  await page.keyboard.press("n");
  await see("1 corrected");
  await press("Skip");
  await see("Only 1 skipped label left");
  expect(await download("Corrected cohort")).toMatch(new RegExp(`^${first},.*,corrected,.*,Queue`, "m"));
  expect((await download("History")).trim().split("\n")).toHaveLength(3);
});

test("a label's doubts stand beside it, on the patient's page and in the queue", async () => {
  const { page, project, follow, see } = await openPage("patients/p2");
  project.db.exec(`UPDATE results SET answers = json_set(answers, '$.doubts', json('{"gout": ["loose_hedge"]}'))`);
  await page.reload();
  await see("In doubt: a hedge nearby may apply to it");
  await follow("Queue");
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await page.getByLabel("Tasks").selectOption("gout");
  await page.getByRole("complementary", { name: "Judgment" }).getByText("a hedge nearby").waitFor();
});

test("a user's own habit is counted, and can be given in the queue", async () => {
  const notes = [{ id: "k1", patient: "p1", text: "Uses cannabis daily." }];
  const { page, api, project, download, follow, see } = await openPage("cohort", notes);
  const text = "cannabis: {kind: habit, terms: [cannabis]}\n";
  await api("phenotypes", { name: "own.yaml", text });
  await expect.poll(() => project.progress, { timeout: 60_000 }).toBeUndefined();
  await page.reload();
  await follow(/cannabis, current: 1 patient/i);
  await see("1 of 1 patient");
  await page.goto(page.url().replace(/#.*/, "#/queue?task=cannabis"));
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await page
    .getByRole("complementary")
    .getByText(/\(k1\)/)
    .waitFor();
  await page.keyboard.press("e");
  await see("1 corrected");
  expect(await download("Corrected cohort")).toContain(",ever,");
});
