import { useState } from "preact/hooks";
import {
  type Design,
  MAX_SAMPLE,
  MAX_SEED,
  METHODS,
  type Method,
  type Unit,
} from "../../../src/apps/review/study/types.js";
import { SMOKING } from "../../../src/core/labels.js";
import { count } from "../../../src/evaluate/format.js";
import { api, useAction } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useSession, useTitles } from "../../lib/session.js";
import { METHOD } from "../../lib/words.js";
import { TaskOptions } from "../../parts/labels.js";
import { Failure } from "../../parts/states.js";

const ADVICE: Record<Method, string> = {
  random: "Estimates everything, for every task. A rare label needs a large sample.",
  stratified: "Equal numbers of each label of one task, weighted back. Best for the PPV of a rare label.",
  least_confident: "Finds and corrects the most errors. It gives no estimate of accuracy.",
};

export function DrawForm({ earlier }: { earlier: number }) {
  const { project } = useSession();
  const titleOf = useTitles();
  const action = useAction();
  const [design, setDesign] = useState<Design>({
    name: `Study ${earlier + 1}`,
    unit: "note",
    method: "random",
    tasks: [SMOKING],
    size: Math.min(100, project.notes),
    seed: earlier + 1,
    blind: true,
    fresh: false,
  });
  const set = (change: Partial<Design>) => setDesign((before) => ({ ...before, ...change }));
  const population = design.unit === "note" ? project.notes : project.patients;
  const number = (field: "size" | "seed", name: string, min: number, max: number) => (
    <label>
      {name}{" "}
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={design[field]}
        onInput={({ currentTarget }) => set({ [field]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  const option = (field: "blind" | "fresh", name: string, advice: string) => (
    <label class="option">
      <input type="checkbox" checked={design[field]} onChange={() => set({ [field]: !design[field] })} />
      <b>{name}</b>
      <small>{advice}</small>
    </label>
  );

  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(async () => {
          const { id } = await api<{ id: number }>("studies", design);
          location.hash = link(`studies/${id}`);
        });
      }}
    >
      <header>
        <h2>Draw a sample</h2>
      </header>
      <div class="form">
        <label>
          Name
          <input required maxLength={100} value={design.name} onInput={(e) => set({ name: e.currentTarget.value })} />
        </label>
        <fieldset>
          <legend>Tasks to judge</legend>
          <div class="conditions">
            {design.tasks.map((task) => (
              <span key={task} class="condition">
                {titleOf(task)}
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove ${titleOf(task)}`}
                  onClick={() => set({ tasks: design.tasks.filter((other) => other !== task) })}
                >
                  ×
                </button>
              </span>
            ))}
            <select
              aria-label="Add a task"
              value=""
              onChange={({ currentTarget }) => set({ tasks: [...new Set([...design.tasks, currentTarget.value])] })}
            >
              <option value="">Add a task…</option>
              <TaskOptions />
            </select>
          </div>
        </fieldset>
        <div class="fields">
          <label>
            Sample of
            <select value={design.unit} onChange={({ currentTarget }) => set({ unit: currentTarget.value as Unit })}>
              <option value="note">Notes</option>
              <option value="patient" disabled={project.patients === 0}>
                Patients
              </option>
            </select>
          </label>
          {number("size", "Size", 1, MAX_SAMPLE)}
          {number("seed", "Seed", 0, MAX_SEED)}
        </div>
        {design.size > population && (
          <p class="notice" role="status">
            The project has only {count(population, design.unit)}, so the sample will be smaller than that size.
          </p>
        )}
        <fieldset>
          <legend>How to draw it</legend>
          {METHODS.map((method) => (
            <label key={method} class="option">
              <input type="radio" name="method" checked={design.method === method} onChange={() => set({ method })} />
              <b>{METHOD[method]}</b>
              <small>{ADVICE[method]}</small>
            </label>
          ))}
        </fieldset>
        {design.method === "stratified" && design.tasks.length > 1 && (
          <label>
            Task to stratify by
            <select
              value={design.tasks[0]}
              onChange={({ currentTarget }) => set({ tasks: [...new Set([currentTarget.value, ...design.tasks])] })}
            >
              {design.tasks.map((task) => (
                <option key={task} value={task}>
                  {titleOf(task)}
                </option>
              ))}
            </select>
          </label>
        )}
        <fieldset>
          <legend>Against bias</legend>
          {option("blind", "Blind", "Reviewers see neither the machine's answer nor each other's.")}
          {earlier > 0 &&
            option("fresh", "Leave out earlier samples", "Use this after changing a phenotype to fit them.")}
        </fieldset>
        {action.error && <Failure message={action.error} />}
        <button type="submit" class="primary" disabled={action.busy || design.tasks.length === 0}>
          {action.busy ? "Drawing…" : "Draw the sample"}
        </button>
      </div>
    </form>
  );
}
