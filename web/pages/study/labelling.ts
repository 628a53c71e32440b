import { useEffect, useRef, useState } from "preact/hooks";
import type { Role } from "../../../src/apps/review/study/types.js";
import type { ItemPage, Next, Place } from "../../../src/apps/review/types.js";
import { api, messageOf } from "../../lib/api.js";
import { useTasks } from "../../lib/session.js";
import { choicesOf } from "../../lib/words.js";

export interface LabellingState {
  item?: ItemPage;
  /** The task that the next key judges. */
  task: string;
  /** Nothing is left to judge. */
  finished: boolean;
  /** Open disagreements that this adjudicator may not see yet. */
  hidden: number;
  saving: boolean;
  /** The last thing that the server has confirmed is on disk. */
  saved?: { title: string; task: string; label: string } | "undone" | "nothing to undo";
  error?: string;
}

export interface Labelling extends LabellingState {
  /** Judges the current task by a label's letter or number. Any other key does nothing. */
  judge(key: string): void;
  undo(): void;
  moveItem(to: "previous" | "next"): void;
  moveTask(step: number): void;
  pickTask(task: string): void;
  start(): void;
}

/** One person's way through a study. Steps run one at a time and in order, so that fast typing loses no key. */
export function useLabelling(study: string, reviewer: string, role: Role, first?: Place): Labelling {
  const taskOf = useTasks();
  const [state, setState] = useState<LabellingState>({ task: "", finished: false, hidden: 0, saving: false });
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());
  /** Counts the items shown, and the failures: after either, the keys still waiting were meant for something else. */
  const turn = useRef(0);
  const who = new URLSearchParams({ reviewer, role });

  const update = (change: Partial<LabellingState>) => {
    latest.current = { ...latest.current, ...change };
    setState(latest.current);
  };
  const enqueue = (step: (now: LabellingState) => Promise<void> | void) => {
    queue.current = queue.current
      .then(() => step(latest.current))
      .catch((error) => {
        turn.current++;
        update({ saving: false, saved: undefined, error: messageOf(error) });
      });
  };
  const show = async (place: Place | null, change: Partial<LabellingState> = {}) => {
    const item = place ? await api<ItemPage>(`studies/${study}/items/${place.position}?${who}`) : latest.current.item;
    if (item?.position !== latest.current.item?.position) turn.current++;
    update({ item, task: place?.task || (item?.study.tasks[0] ?? ""), finished: !place, error: undefined, ...change });
  };
  const start = () =>
    enqueue(async () => {
      const { place, hidden } = await api<Next>(`studies/${study}/next?${who}`);
      await show(first ?? place, { hidden });
    });
  useEffect(start, []);

  return {
    ...state,
    start,
    judge(key) {
      const pressedIn = turn.current;
      enqueue(async ({ item, task, finished }) => {
        const choice = choicesOf(taskOf(task)).find((choice, index) => key === choice.key || key === `${index + 1}`);
        if (!choice || !item || finished || pressedIn !== turn.current) return;
        update({ saving: true });
        const { label } = choice;
        const { place, hidden } = await api<Next>(`studies/${study}/judgments`, {
          position: item.position,
          task,
          label,
          reviewer,
          role,
        }).catch((error) => {
          throw new Error(`Not saved. ${messageOf(error)}`);
        });
        await show(place, { hidden, saving: false, saved: { title: item.title, task, label } });
      });
    },
    undo: () =>
      enqueue(async () => {
        const { place } = await api<{ place: Place | null }>(`studies/${study}/undo`, { reviewer, role });
        if (place) await show(place, { saved: "undone" });
        else update({ saved: "nothing to undo" });
      }),
    moveItem: (to) =>
      enqueue(async ({ item, task, finished }) => {
        const place = finished ? { position: item?.position ?? 1, task } : item?.[to];
        if (place) await show(place);
      }),
    moveTask: (step) =>
      enqueue(({ item, task }) => {
        const tasks = item?.study.tasks ?? [];
        update({ task: tasks[tasks.indexOf(task) + step] ?? task });
      }),
    pickTask: (task) => enqueue(() => update({ task })),
  };
}
