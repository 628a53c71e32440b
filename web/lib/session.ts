import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ProjectInfo } from "../../src/apps/review/types.js";
import { type Task, taskIn } from "../../src/core/tasks.js";

export interface Session {
  project: ProjectInfo;
  /** Loads `project` again. */
  refresh(): void;
  /** Empty until someone gives their name. */
  reviewer: string;
  setReviewer(name: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** Gives a task's or fact's name for people. One that the project does not have keeps its column name. */
export function useTitles(): (task: string) => string {
  const { tasks, facts } = useSession().project;
  return (task) => [...tasks, ...facts].find(({ name }) => name === task)?.title ?? task;
}

export function useTasks(): (name: string) => Task {
  const { tasks } = useSession().project;
  return (name) => taskIn(tasks, name);
}
