import { useState } from "preact/hooks";
import type { Reviewer } from "../../../src/apps/review/types.js";
import { api, useLoad } from "../../lib/api.js";
import { useSession } from "../../lib/session.js";
import { ActionForm } from "./action-form.js";

type Send = (action: "rename" | "separate", body: Record<string, string | boolean>) => Promise<void>;

const fold = (name: string) => name.trim().toLowerCase();

export function Reviewers({ onChange }: { onChange(): void }) {
  const { reviewer, setReviewer, refresh } = useSession();
  const load = useLoad<Reviewer[]>("reviewers");
  const people = load.data ?? [];
  const send: Send = async (action, body) => {
    const { name } = await api<{ name: string }>(`reviewers/${action}`, { reviewer, ...body });
    if (typeof body.from === "string" && fold(body.from) === fold(reviewer)) setReviewer(name);
    load.reload();
    refresh();
    onChange();
  };
  if (people.length === 0) return null;
  return (
    <section class="card" aria-label="Reviewers">
      <header>
        <h2>Reviewers</h2>
        <p class="muted">To merge two, give one the other's name.</p>
      </header>
      <div class="form">
        {people.map((person) => (
          <Person key={person.name} person={person} others={people.filter((one) => one !== person)} send={send} />
        ))}
      </div>
    </section>
  );
}

function Person({ person: { name, formerly }, others, send }: { person: Reviewer; others: Reviewer[]; send: Send }) {
  const [to, setTo] = useState(name);
  const holder = others.find((other) => [other.name, ...other.formerly].some((one) => fold(one) === fold(to)));
  return (
    <div class="reviewer">
      <ActionForm
        button={holder ? `Merge into ${holder.name}` : "Rename"}
        onSubmit={() => send("rename", { from: name, to, merge: holder !== undefined })}
      >
        <input
          aria-label={`Name of ${name}`}
          required
          maxLength={60}
          value={to}
          onInput={(e) => setTo(e.currentTarget.value)}
        />
      </ActionForm>
      {formerly.map((former) => (
        <ActionForm key={former} button={`Separate ${former}`} onSubmit={() => send("separate", { name: former })}>
          <span class="muted">Includes what was signed “{former}”.</span>
        </ActionForm>
      ))}
    </div>
  );
}
