import type { Vote } from "../types.js";
import type { Judgment } from "./types.js";

/** All that stands on one task of one item. */
export interface Cell {
  position: number;
  task: string;
  votes: Vote[];
  /** The latest adjudication. */
  adjudicated?: Vote;
}

/** The judgments of a study, by item and task. */
export class Cells {
  private readonly cells = new Map<string, Cell>();

  /** Takes the standing judgments, oldest first. */
  constructor(judgments: Iterable<Judgment>) {
    for (const { position, task, reviewer, role, label } of judgments) {
      const cell = this.get(position, task);
      this.cells.set(`${position} ${task}`, cell);
      if (role === "review") cell.votes.push({ reviewer, label });
      else cell.adjudicated = { reviewer, label };
    }
  }

  get(position: number, task: string): Cell {
    return this.cells.get(`${position} ${task}`) ?? { position, task, votes: [] };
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

export function labelBy({ votes }: Cell, reviewer: string): string | undefined {
  return votes.find((vote) => vote.reviewer === reviewer)?.label;
}

export function isDisputed({ votes }: Cell): boolean {
  return votes.some(({ label }) => label !== votes[0].label);
}

/** As in both challenges: an adjudicator's label, else that of a majority, else none. */
export function goldOf({ votes, adjudicated }: Cell): string | undefined {
  if (adjudicated) return adjudicated.label;
  return votes.find(({ label }) => 2 * votes.filter((vote) => vote.label === label).length > votes.length)?.label;
}
