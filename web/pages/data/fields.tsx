import type { ComponentChildren } from "preact";

const PREFIX = "options.";

/** It is labelled with its flag, since that is what a reader's message asks for. */
export function ReadField({ name, flag }: { name: string; flag: string }) {
  return (
    <label>
      <code>{flag}</code>
      <input name={PREFIX + name} autocomplete="off" />
    </label>
  );
}

export function DateOrder() {
  return (
    <label>
      <code>--date-order</code>
      <select name={`${PREFIX}dateOrder`}>
        <option value="">Not needed</option>
        <option value="mdy">Month first</option>
        <option value="dmy">Day first</option>
        <option value="ymd">Year first</option>
      </select>
    </label>
  );
}

export function optionsIn(form: HTMLFormElement): Record<string, string | boolean> {
  const given = [...new FormData(form)].filter(([name, value]) => name.startsWith(PREFIX) && String(value).trim());
  return Object.fromEntries(
    given.map(([name, value]) => [name.slice(PREFIX.length), name.endsWith("markup") ? false : String(value)]),
  );
}

export function filesIn(form: HTMLFormElement): File[] {
  return (new FormData(form).getAll("files") as File[]).filter(({ name }) => name);
}

export function FormCard({
  title,
  onSubmit,
  children,
}: {
  title: string;
  onSubmit(form: HTMLFormElement): void;
  children: ComponentChildren;
}) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(event.currentTarget as HTMLFormElement);
  };
  return (
    <form class="card" onSubmit={submit}>
      <header>
        <h2>{title}</h2>
      </header>
      <div class="form">{children}</div>
    </form>
  );
}
