import { expect } from "vitest";
import { openPage, test } from "./pages.js";
import { DESIGN } from "./support.js";

/** A tab on study 1, in which Ana is signed in. `prepare` runs before she opens it. */
async function openAsAna(view, prepare = async (_app) => {}, design = {}) {
  const app = await openPage("studies");
  await app.api("studies", { ...DESIGN, ...design });
  await prepare(app);
  const go = (hash) => app.page.goto(`${app.link}#/${hash}`);
  await go("studies/1/review");
  await app.page.getByLabel("Your name").fill("Ana");
  await app.page.keyboard.press("Enter");
  await app.see("Ana · sign out");
  await go(`studies/1/${view}`);
  const actions = () => app.project.judgments.history(1).map(({ undoes }) => (undoes === null ? "judge" : "undo"));
  return { ...app, go, actions };
}

const disputeOn = (title) => async (app) => {
  await app.judge(1, "Ben", title, "present");
  await app.judge(1, "Cy", title, "absent");
};

test("a double-click labels one note, and only Undo's own keys undo", async () => {
  const { page, see, press, actions } = await openAsAna("review");
  const box = await page.locator(".choice").first().boundingBox();
  await page.mouse.move(box.x + 50, box.y + 10);
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await click(1);
  await see("2 of 8 in");
  await click(2);
  await page.keyboard.press("n");
  await see(/Saved: .* absent/);
  await see("3 of 8 in");

  await page.keyboard.press("ArrowLeft");
  await see("2 of 8 in");
  await press("Undo");
  await see("Undone.");
  for (const key of ["Space", "Enter", "Control+Shift+Z", "q"]) await page.keyboard.press(key);
  await see(/Saved: .* questionable/);
  await page.keyboard.press("Control+z");
  await see("Undone.");
  expect(actions()).toEqual(["judge", "judge", "undo", "judge", "undo"]);
});

test("Space after a click on a choice does not label the next task", async () => {
  const { page, see, press, actions } = await openAsAna("review", undefined, { tasks: ["diabetes", "gout"] });
  await press("present");
  await see("Saved:");
  await page.keyboard.type(" n");
  await see("Gout absent.");
  expect(actions()).toHaveLength(2);
});

test("Methods says that a reviewer changed a label after seeing the machine's", async () => {
  const { page, see, follow, go, project } = await openAsAna("results", (app) => app.judge(1, "Ana", "n7", "present"));
  await see("with the machine's labels hidden");
  await follow("Machine's errors");
  await see("n7");
  const { position } = project.studies.items(1).find(({ title }) => title === "n7");
  await go("notes/1");
  await see("pack per day");
  for (const at of [position, project.studies.placesOf(1)[0].position]) {
    await go(`studies/1/review?position=${at}`);
    await see(`${at} of 8 in`);
    await page.keyboard.press("u");
    await see("Saved:");
  }
  await go("studies/1");
  await see("2 judgments were made or changed after the person judging had seen the machine's answer");
});

test("a reviewer's own adjudication is reported, and stays listed when the dispute ends", async () => {
  const { page, see, follow, judge } = await openAsAna("adjudication", async (app) => {
    await app.judge(1, "Ana", "n1", "present");
    await app.judge(1, "Ben", "n1", "absent");
  });
  await see("Ben absent");
  await page.keyboard.press("q");
  await follow("See the results");
  await see("1 settled by one of the reviewers who had disagreed");
  await judge(1, "Ben", "n1", "present");
  await follow("Disagreements");
  await see("not in dispute");
});

test("an adjudicator who has labelled an item is told why nothing shows, and can withdraw it", async () => {
  const { see, follow, press, go } = await openAsAna("adjudication", async (app) => {
    await disputeOn("n1")(app);
    await app.judge(1, "Ana", "n2", "present");
  });
  await see("1 open disagreement, hidden from you");
  await follow("withdraw your labels");
  await press("Withdraw all my labels");
  await see("Withdrew 1 label.");
  await press("Undo");
  await press("Withdraw all my labels");
  await see("Withdrew 1 label.");
  await go("studies/1/adjudication");
  await see("Cy absent");
});

test("a study is renamed, extended, deleted and restored, and its history and files follow", async () => {
  const { page, see, follow, press } = await openAsAna("manage", undefined, { size: 3 });
  await page.getByLabel("Name of the study").fill("Étude 2");
  await press("Rename");
  await page.getByRole("heading", { name: "Étude 2" }).waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), follow("Gold labels")]);
  expect(file.suggestedFilename()).toBe("étude-2-gold.csv");
  await page.getByLabel("New size").fill("20");
  await press("Extend");
  await see("You asked for 20, but only 8 notes could be drawn");
  await press("Delete the study");
  await see("This study is deleted");

  await follow("Validation");
  await see("No study yet");
  await page.getByLabel("Size").fill("9");
  await see("The project has only 8 notes");
  await page.getByText("Deleted studies").click();
  await follow("Étude 2");
  await press("Restore");
  await see("Restored the study");
  expect(await page.locator("tbody td:last-child").allInnerTexts()).toEqual([
    "Restored the study",
    "Deleted the study",
    "Extended the sample from 3 to 8",
    "Renamed the study from “Study” to “Étude 2”",
  ]);
});

test("a misspelt reviewer is merged, separated and renamed", async () => {
  const { page, see, follow, press } = await openAsAna("results", async (app) => {
    for (const name of ["Ana", "Anna"]) await app.judge(1, name, "n1", "present");
  });
  await see("by 2 reviewers");
  await follow("Validation");
  await page.getByLabel("Name of Anna").fill("ana");
  await press("Merge into Ana");
  await see("Includes what was signed “Anna”");
  await follow(/^Study/);
  await see("by 1 reviewer,");
  expect(await page.getByText("agree on").count()).toBe(0);
  await follow("History");
  await see("Merged Anna into Ana");

  await follow("Validation");
  await press("Separate Anna");
  await page.getByLabel("Name of Anna").waitFor();
  await page.getByLabel("Name of Ana", { exact: true }).fill("Ana Ruiz");
  await page.keyboard.press("Enter");
  await see("Ana Ruiz · sign out");
});

test("a correction that a new note contradicts is checked again, and reaches the cohort", async () => {
  const prepare = async ({ judge, project }) => {
    await judge(1, "Ana", "p6", "present");
    await project.import([{ id: "n9", patient: "p6", date: "2025-01-01", text: "No diabetes." }]);
    await project.classify();
  };
  const { page, see, follow, download } = await openAsAna("results", prepare, { unit: "patient", name: "Baseline" });
  await see("put 1 label in doubt");
  await follow("Check again");
  await see("New since the draw");
  await page.keyboard.press("y");
  await see("Nothing is left to check again");
  await follow("See the results");
  expect(await download("Corrected cohort")).toMatch(/^p6,.*,corrected,.*,Baseline\r?$/m);
});
