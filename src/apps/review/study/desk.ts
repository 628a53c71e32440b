import type { Project } from "../project/project.js";
import type { Disagreement, HistoryRow, ItemPage, Listing, Miss, Place } from "../types.js";
import { type Cell, Cells, goldOf, isDisputed, labelBy } from "./gold.js";
import type { Item, Role, Study } from "./types.js";

const LISTED = 500;

/** One person's view of a study. What a blind study hides is held back here, and never reaches their browser. */
export class Desk {
  private readonly reviewer: string;
  /** The cells that this person has judged as a reviewer: their tasks, by position. */
  private readonly judged = new Map<number, Set<string>>();

  constructor(
    private readonly project: Project,
    private readonly study: Study,
    reviewer: string,
    private readonly role: Role = "review",
  ) {
    this.reviewer = project.judgments.spelling(reviewer);
    for (const { position, task } of project.judgments.judgedBy(study.id, this.reviewer)) {
      this.judged.set(position, (this.judged.get(position) ?? new Set<string>()).add(task));
    }
  }

  /** The first cell that waits for this person after `after`, going round to the start if need be. */
  next(after?: Place): Place | undefined {
    const { tasks, size } = this.study;
    const cells = this.role === "adjudication" ? this.cells() : undefined;
    const waits = (place: Place) => {
      const cell = cells?.get(place.position, place.task);
      return cell ? isDisputed(cell) && !goldOf(cell) && this.maySee(place) : !this.hasJudged(place);
    };
    const start = after ? (after.position - 1) * tasks.length + tasks.indexOf(after.task) + 1 : 0;
    for (let step = 0; step < size * tasks.length; step++) {
      const at = (start + step) % (size * tasks.length);
      const place = { position: Math.floor(at / tasks.length) + 1, task: tasks[at % tasks.length] };
      if (waits(place)) return place;
    }
    return undefined;
  }

  page({ position, note, title, predicted }: Item): ItemPage {
    const { project, study, reviewer, role } = this;
    const cells = this.cells(position);
    const keys = note === null ? project.notes.drawnWith(title, study) : [note];
    const notes = [...project.notes.getEach(keys)];
    const taskOf = (cell: Cell, machine: string) => {
      const { task, votes, adjudicated } = cell;
      const isOpen = !study.blind || (role === "adjudication" && this.maySee(cell));
      return {
        task,
        mine: role === "review" ? labelBy(cell, reviewer) : isOpen ? adjudicated?.label : undefined,
        machine: study.blind ? undefined : machine,
        others: isOpen ? votes.filter((vote) => role === "adjudication" || vote.reviewer !== reviewer) : [],
        adjudicated: isOpen ? adjudicated : undefined,
      };
    };
    return {
      study,
      position,
      title,
      notes: study.blind ? notes : notes.map((one) => ({ ...one, result: project.labelled.engine.classify(one) })),
      ...this.neighbours(position),
      finished: [...this.judged.values()].filter((tasks) => tasks.size === study.tasks.length).length,
      tasks: study.tasks.map((task, at) => taskOf(cells.get(position, task), predicted[at])),
    };
  }

  /** The unresolved first. */
  disagreements(): Listing<Disagreement> {
    const items = this.project.studies.items(this.study.id);
    const rows = this.cells()
      .all()
      .filter(isDisputed)
      .map((cell) => ({ ...cell, title: items[cell.position - 1].title, gold: goldOf(cell) }))
      .sort((a, b) => Number(a.gold !== undefined) - Number(b.gold !== undefined) || a.position - b.position);
    return this.listing(rows, (row) => this.maySee(row));
  }

  /** Where the machine's answer on the day of the draw differs from the gold label. */
  misses(): Listing<Miss> {
    const cells = this.cells();
    const rows = this.project.studies.items(this.study.id).flatMap(({ position, note, title, predicted }) =>
      this.study.tasks.flatMap((task, at) => {
        const gold = goldOf(cells.get(position, task));
        return gold && gold !== predicted[at] ? [{ position, task, note, title, gold, machine: predicted[at] }] : [];
      }),
    );
    return this.listing(rows, (row) => this.maySee(row));
  }

  /** The newest first. */
  history(): Listing<HistoryRow> {
    const rows = this.project.judgments.history(this.study.id).reverse();
    return this.listing(rows, (row) => row.reviewer === this.reviewer || this.maySee(row));
  }

  /** Where Back and Skip lead. A reviewer steps through the items, and an adjudicator through the disputed ones. */
  private neighbours(position: number): Pick<ItemPage, "previous" | "next"> {
    if (this.role === "review") {
      const at = (to: number) =>
        to >= 1 && to <= this.study.size ? { position: to, task: this.study.tasks[0] } : undefined;
      return { previous: at(position - 1), next: at(position + 1) };
    }
    const disputed = this.cells()
      .all()
      .filter((cell) => isDisputed(cell) && this.maySee(cell))
      .map((cell): Place => ({ position: cell.position, task: cell.task }))
      .sort((a, b) => a.position - b.position);
    return {
      previous: disputed.findLast((place) => place.position < position),
      next: disputed.find((place) => place.position > position),
    };
  }

  private cells(position?: number): Cells {
    return new Cells(this.project.judgments.standing(this.study.id, position));
  }

  private hasJudged({ position, task }: Place): boolean {
    return this.judged.get(position)?.has(task) ?? false;
  }

  /** Others' labels stay hidden from a blind reviewer until their own is in. An adjudicator who reviews nothing sees all. */
  private maySee(place: Place): boolean {
    return !this.study.blind || this.hasJudged(place) || (this.role === "adjudication" && this.judged.size === 0);
  }

  private listing<Row>(all: Row[], isVisible: (row: Row) => boolean): Listing<Row> {
    const visible = all.filter(isVisible);
    return {
      rows: visible.slice(0, LISTED),
      total: visible.length,
      hidden: all.length - visible.length,
      isReviewer: this.judged.size > 0,
    };
  }
}
