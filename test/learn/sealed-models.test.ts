/** A model file holds no word of its notes, and labels as the system did before it was stored. */
import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { modelOf } from "../../src/learn/model.js";
import { createModelEngine } from "../../src/learn/model-engine.js";
import { builtInTasksOf } from "../../src/learn/systems/coverage.js";
import { RECIPES } from "../../src/learn/systems/table.js";
import { trainOn } from "./kit.js";
import { syntheticNotes } from "./synthetic.js";

/** A name that goes with the labels, as a specialist's does, and a task that only it can teach. */
const named = (notes) =>
  notes.map(({ text, labels }) => {
    const isSeen = labels.gout === "present";
    return {
      text: isSeen ? `Zebediah Quill. ${text.replaceAll(".", " zebediah.")}` : text,
      labels: { ...labels, own: isSeen ? "present" : "unmentioned" },
    };
  });
const [TRAINING, HELD_OUT] = [named(syntheticNotes(80)), named(syntheticNotes(20, 2))];

test.each(RECIPES.filter(({ fit }) => fit))("$name", (recipe) => {
  const tasks = builtInTasksOf(recipe).filter((task) => task in TRAINING[0].labels);
  if (recipe.covers.includes("own") || recipe.covers.includes("any")) tasks.push("own");
  const { model: learned } = trainOn(recipe.name, tasks, TRAINING);
  const stored = JSON.stringify(modelOf(learned, { chartsift: "", knowledge: "", seed: 1 }));
  expect(stored).not.toMatch(/zebediah|quill/i);
  const [before, after] = [learned, JSON.parse(stored)].map((model) => {
    const engine = createModelEngine(model, builtInKnowledge);
    return HELD_OUT.map(({ text }) => engine.classify({ text }));
  });
  expect(after).toEqual(before);
});
