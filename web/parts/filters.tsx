import { useLayoutEffect, useState } from "preact/hooks";
import { link, without } from "../lib/route.js";
import { useTasks, useTitles } from "../lib/session.js";
import { TaskOptions } from "./labels.js";

const CONFIDENCES = [
  ["0-0.7", "Under 0.70"],
  ["0-0.8", "Under 0.80"],
  ["0-0.9", "Under 0.90"],
  ["0-0.95", "Under 0.95"],
  ["0.9-", "0.90 or more"],
  ["0.95-", "0.95 or more"],
];

/** The filters live in the address, so that Back and links from the charts work. */
export function Filters({ path, query }: { path: string; query: URLSearchParams }) {
  const titleOf = useTitles();
  const taskOf = useTasks();
  const conditions = query.getAll("is").map((condition) => condition.split(":"));
  const apply = (form: HTMLFormElement | null, labels = conditions) => {
    const fields = [...new FormData(form ?? undefined)].map(([name, value]) => [name, String(value).trim()]);
    const filters = [...labels.map((pair) => ["is", pair.join(":")]), ...fields.filter(([, value]) => value !== "")];
    location.hash = link(path, filters);
  };
  const [typed, setTyped] = useState<string>();
  // An effect that waits for the paint would wipe what was typed in the meantime.
  useLayoutEffect(() => setTyped(undefined), [`${query}`]);
  const fixed = Object.entries({ patient: `Patient ${query.get("patient")}`, unlabelled: "No labels" }).filter(
    ([name]) => query.has(name),
  );

  return (
    <form
      class="filters"
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget);
      }}
    >
      <input
        type="search"
        name="q"
        aria-label="Search"
        placeholder={'Search words, "a phrase", or the id of a patient or note'}
        maxLength={200}
        value={typed ?? query.get("q") ?? ""}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit">Search</button>
      <select
        aria-label="Add a label filter"
        value=""
        onChange={({ currentTarget: { form, value: task } }) =>
          apply(form, [...conditions.filter(([other]) => other !== task), [task, taskOf(task).labels[0]]])
        }
      >
        <option value="">Filter by label…</option>
        <TaskOptions />
      </select>
      <select
        name="confidence"
        aria-label="Confidence"
        value={query.get("confidence") ?? ""}
        onChange={({ currentTarget }) => apply(currentTarget.form)}
      >
        <option value="">Any confidence</option>
        {CONFIDENCES.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <select
        name="order"
        aria-label="Order"
        value={query.get("order") ?? ""}
        onChange={({ currentTarget }) => apply(currentTarget.form)}
      >
        <option value="">{path === "notes" ? "In input order" : "By id"}</option>
        <option value="confidence">Least confident first</option>
      </select>
      {conditions.length + fixed.length > 0 && (
        <div class="conditions">
          {fixed.map(([name, words]) => (
            <span key={name} class="condition">
              {words}
              <input type="hidden" name={name} value={query.get(name) ?? ""} />
              <a
                class="button quiet"
                aria-label={`Remove the filter ${words}`}
                href={link(path, without(query, name, "page"))}
              >
                ×
              </a>
            </span>
          ))}
          {conditions.map(([task, label], index) => (
            <span key={task} class="condition">
              {titleOf(task)} is
              <select
                aria-label={`${titleOf(task)} is`}
                value={label}
                onChange={({ currentTarget: { form, value } }) => apply(form, conditions.with(index, [task, value]))}
              >
                {taskOf(task).labels.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove the filter on ${titleOf(task)}`}
                onClick={({ currentTarget }) => apply(currentTarget.form, conditions.toSpliced(index, 1))}
              >
                ×
              </button>
            </span>
          ))}
        </div>
      )}
    </form>
  );
}
