import type { Project } from "../project/project.js";
import type { Vote } from "../types.js";
import type { Judgment } from "./types.js";

/** All that stands on one task of one item. */
export interface Cell {
  position: number;
  task: string;
  /** One for each reviewer. */
  votes: Vote[];
  /** The latest adjudication. */
  adjudicated?: Vote;
}

/** A second look at a patient, with the keys of the notes that they had by then. */
export type Recheck = Vote & { seen: number[] };

const keyOf = (position: number, task: string) => `${position} ${task}`;

/** The judgments of a study, by item and task. */
export class Cells {
  private readonly cells = new Map<string, Cell>();
  /** Kept apart, since they rest on notes that the study's predictions did not. */
  private readonly rechecks = new Map<string, Recheck>();

  /** Takes the standing judgments, oldest first. */
  constructor(judgments: Iterable<Judgment>) {
    for (const { position, task, reviewer, role, label, seen } of judgments) {
      if (role === "recheck") {
        this.rechecks.set(keyOf(position, task), { reviewer, label, seen: seen ? seen.split(",").map(Number) : [] });
        continue;
      }
      const cell = this.get(position, task);
      this.cells.set(keyOf(position, task), cell);
      if (role === "adjudication") cell.adjudicated = { reviewer, label };
      else cell.votes = [...cell.votes.filter((vote) => vote.reviewer !== reviewer), { reviewer, label }];
    }
  }

  get(position: number, task: string): Cell {
    return this.cells.get(keyOf(position, task)) ?? { position, task, votes: [] };
  }

  recheckOf({ position, task }: Cell): Recheck | undefined {
    return this.rechecks.get(keyOf(position, task));
  }

  all(): Cell[] {
    return [...this.cells.values()];
  }

  reviewers(): string[] {
    const names = new Set<string>();
    for (const { votes } of this.cells.values()) for (const { reviewer } of votes) names.add(reviewer);
    return [...names].sort();
  }
}

/** Of a whole study, or of the item at `position`. */
export function cellsOf(project: Project, study: number, position?: number): Cells {
  return new Cells(project.judgments.standing(study, position));
}

export function labelBy({ votes }: Cell, reviewer: string): string | undefined {
  return votes.find((vote) => vote.reviewer === reviewer)?.label;
}

export function isDisputed({ votes }: Cell): boolean {
  return votes.some(({ label }) => label !== votes[0].label);
}

/** An adjudication sets the gold label with or without a dispute, so it is listed either way. */
export function isDisputedOrAdjudicated(cell: Cell): boolean {
  return isDisputed(cell) || cell.adjudicated !== undefined;
}

/** As in both challenges: an adjudicator's label, else that of a majority, else none. */
export function goldOf({ votes, adjudicated }: Cell): string | undefined {
  if (adjudicated) return adjudicated.label;
  return votes.find(({ label }) => 2 * votes.filter((vote) => vote.label === label).length > votes.length)?.label;
}
