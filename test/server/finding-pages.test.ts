import { expect } from "vitest";
import { createReviewApp } from "../../dist/apps/review/app.js";
import { openPage, openTab, test } from "./pages.js";
import { NOTES } from "./support.js";

const MANY = Array.from({ length: 120 }, (_, at) => ({ id: `note-${at + 1}`, text: "Has gout." }));
const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

test("Back and reload keep the place in a list, and mark the last row opened", async () => {
  const { page, follow, see } = await openPage("notes?page=2", MANY);
  await page.getByRole("link", { name: "note-90" }).scrollIntoViewIfNeeded();
  const place = await scrollOf(page);
  expect(place).toBeGreaterThan(200);
  await follow("note-90");
  await see("90 of 120");
  for (const go of [() => page.goBack(), () => page.reload()]) {
    await go();
    expect(await page.locator("tr.opened th").innerText()).toContain("note-90");
    await expect.poll(() => scrollOf(page)).toBe(place);
  }

  await follow("note-90");
  await see("90 of 120");
  await page.keyboard.press("ArrowRight");
  await follow("91 of 120");
  expect(await page.locator("tr.opened th").innerText()).toContain("note-91");
  await expect.poll(async () => (await page.locator("tr.opened").boundingBox()).y).toBeLessThan(850);
  await follow("Next");
  await see("Page 3 of 3");
  expect(await scrollOf(page)).toBe(0);
});

test("one box finds patients and abbreviations, and the note shows the word", async () => {
  const more = [
    { id: "a1", patient: "MRN-7", text: `${"Feels well.\n".repeat(80)}History of AIDS and gout.` },
    { id: "a2", text: "Needs band-aids." },
  ];
  const { page, follow, see } = await openPage("notes", [...NOTES, ...more]);
  const search = async (words) => {
    await page.getByRole("searchbox").fill(words);
    await page.keyboard.press("Enter");
  };
  await search("P1");
  await see("2 of 10 notes");
  await search("AIDS");
  await see("1 of 10 notes");
  await follow("1 more in any letter case");
  await see("band-aids");
  await page.goBack();
  await see("1 of 10 notes");
  await follow("a1");
  const hit = page.locator(".note-text .hit");
  expect(await hit.innerText()).toBe("AIDS");
  await expect.poll(async () => (await hit.boundingBox()).y).toBeLessThan(900);
});

test("a note stays readable in a narrow window", async () => {
  const { page, see } = await openPage("notes/1", NOTES, { width: 480, height: 800 });
  await see("Labels and reasons");
  expect((await page.locator(".note-text").boundingBox()).width).toBeGreaterThan(400);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(480);
});

test("after a restart, an old tab says to open the new link", async () => {
  const { app, project, link, follow, see } = await openPage("notes");
  await see("8 of 8 notes");
  await app.close();
  await follow("n1");
  await see("Then open the new link");
  const restarted = createReviewApp(project, "another-token");
  await restarted.listen({ host: "127.0.0.1", port: Number(new URL(link).port) });
  await follow("Cohort");
  await see("This link is out of date");
  await restarted.close();
});

const yamlOf = ({ page }) => page.getByLabel("Phenotype YAML");
const edit = async (tab, change) => yamlOf(tab).fill(change(await yamlOf(tab).inputValue()));

test("a draft outlives a reload on another page, and the list follows once it is saved", async () => {
  const tab = await openPage("try");
  const { page, follow, press, see } = tab;
  await press("New");
  await yamlOf(tab).fill("diabetes:\n  terms: [ZSUG]\n");
  await follow("Cohort");
  await page.reload();
  await follow("Try it");
  expect(await yamlOf(tab).inputValue()).toContain("ZSUG");

  const other = await openTab(`${tab.link}#/notes?is=diabetes:present`);
  await other.see("3 of 8 notes");
  await press("Save");
  await see("Saved.");
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await other.see("5 of 8 notes");
});

test("two tabs do not overwrite each other's phenotype", async () => {
  const first = await openPage("try");
  const second = await openTab(`${first.link}#/try`);
  for (const [tab, remark] of [
    [first, "first"],
    [second, "second"],
  ]) {
    await tab.page.getByLabel("Phenotype to edit").selectOption("gout.yaml");
    await edit(tab, (text) => `${text}# ${remark}\n`);
  }
  await first.press("Save");
  await first.see("Saved.");
  await expect.poll(() => first.project.progress, { timeout: 60_000 }).toBeUndefined();
  await second.press("Save");
  await second.see("has been changed elsewhere");
  expect(await first.api("phenotypes/gout.yaml")).toMatch(/# first\n$/);
  await second.press("Keep mine");
  await second.press(/^Save/);
  await second.see("Saved.");
  expect(await first.api("phenotypes/gout.yaml")).toMatch(/# second\n$/);
});

test("the editor marks slips, curly quotes and failing examples on their lines", async () => {
  const tab = await openPage("try");
  await tab.press("New");
  await yamlOf(tab).fill("copd:\n  terms: [COPD\n  title: COPD\n");
  await tab.see(/Line 2, .* needs a closing/);
  await yamlOf(tab).fill("copd:\n  terms: [“COPD”]\n  examples:\n    - {text: Has COPD., label: present}\n");
  await tab.see(/Line 2, .* must have its quotes/);
  await tab.see(/Line 4, .* copd should be present, but is unmentioned/);
  await tab.page.getByRole("button", { name: "Save anyway" }).waitFor();
});
