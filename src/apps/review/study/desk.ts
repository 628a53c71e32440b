import type { Project } from "../project/project.js";
import type { Disagreement, HistoryRow, ItemPage, Listing, Miss, Next, Place } from "../types.js";
import { recordBrowsed, recordShown } from "./blinding.js";
import { reopenedIn } from "./corrections.js";
import { chartOf } from "./evidence.js";
import { type Cell, type Cells, cellsOf, goldOf, isDisputed, isDisputedOrAdjudicated, labelBy } from "./gold.js";
import { historyOf } from "./history.js";
import type { Item, Role, Shown, Study } from "./types.js";

const LISTED = 500;

const placeOf = ({ position, task }: Place): Place => ({ position, task });

/**
 * One person's view of a study. What a blind study hides is held back here, and never reaches their browser. What it
 * lets through is recorded, for the methods paragraph.
 */
export class Desk {
  private readonly reviewer: string;
  /** The cells that this person has judged as a reviewer: their tasks, by position. */
  private readonly judged = new Map<number, Set<string>>();

  constructor(
    private readonly project: Project,
    private readonly study: Study,
    private readonly signature: string,
    private readonly role: Role = "review",
  ) {
    this.reviewer = project.reviewers.personOf(signature);
    for (const { position, task } of project.judgments.judgedBy(study.id, this.reviewer)) {
      this.judged.set(position, (this.judged.get(position) ?? new Set<string>()).add(task));
    }
  }

  /** The first cell that waits for this person after `after`, going round to the start if need be. */
  next(after?: Place): Next {
    const open = this.open();
    const waiting = this.role === "adjudication" ? open.filter((place) => this.maySee(place)) : open;
    const place = waiting.find((place) => !after || this.order(place) > this.order(after)) ?? waiting[0];
    return { place: place ? placeOf(place) : null, hidden: open.length - waiting.length };
  }

  page(item: Item): ItemPage {
    const { position, note, title, predicted } = item;
    const { project, study, reviewer, role } = this;
    const cells = this.cells(position);
    const keys = note === null ? chartOf(project, item)[role === "recheck" ? "now" : "drawn"] : [note];
    const notes = Array.from(project.notes.getEach(keys), (one) => ({ ...one, fate: project.fateOf(one.key) }));
    const today = role === "recheck" ? project.labelled.patients.chartOf(title)?.row.index_date : item.indexDate;
    const isOpen = (place: Place) => !study.blind || (role !== "review" && this.maySee(place));
    const taskOf = (cell: Cell, machine: string): ItemPage["tasks"][number] => {
      const { task, votes, adjudicated } = cell;
      if (role === "recheck") {
        const gold = isOpen(cell) ? goldOf(cell) : undefined;
        return { task, mine: cells.recheckOf(cell)?.label, others: [], gold };
      }
      return {
        task,
        mine: role === "review" ? labelBy(cell, reviewer) : isOpen(cell) ? adjudicated?.label : undefined,
        machine: study.blind ? undefined : machine,
        others: isOpen(cell) ? votes.filter((vote) => role === "adjudication" || vote.reviewer !== reviewer) : [],
        adjudicated: isOpen(cell) ? adjudicated : undefined,
      };
    };
    this.record(
      "reviewers",
      cells.all().filter((cell) => isOpen(cell) && this.holdsOthers(cell)),
    );
    // Another study may hold the same item, and be blind.
    if (!study.blind) recordBrowsed(project, this.signature, note === null ? [...keys, title] : keys, study.tasks);
    return {
      study,
      reviewer,
      position,
      title,
      indexDate: today ?? undefined,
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
      .filter(isDisputedOrAdjudicated)
      .map((cell) => ({
        ...cell,
        title: items[cell.position - 1].title,
        gold: goldOf(cell),
        disputed: isDisputed(cell),
      }))
      .sort((a, b) => Number(a.gold !== undefined) - Number(b.gold !== undefined) || a.position - b.position);
    const listing = this.listing(rows, (row) => this.maySee(row));
    this.record(
      "reviewers",
      listing.rows.filter((row) => this.holdsOthers(row)),
    );
    return listing;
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
    const listing = this.listing(rows, (row) => this.maySee(row));
    for (const task of this.study.tasks) {
      const subjects = listing.rows.filter((row) => row.task === task).map(({ note, title }) => note ?? title);
      recordBrowsed(this.project, this.signature, subjects, [task]);
    }
    this.record(
      "reviewers",
      listing.rows.filter(({ position, task }) => this.holdsOthers(cells.get(position, task))),
    );
    return listing;
  }

  /** The newest first. */
  history(): Listing<HistoryRow> {
    const others = (row: HistoryRow) => ("person" in row && row.person !== this.reviewer ? [row] : []);
    const rows = historyOf(this.project, this.study.id).reverse();
    const listing = this.listing(rows, (row) => others(row).every((place) => this.maySee(place)));
    this.record("reviewers", listing.rows.flatMap(others));
    return listing;
  }

  /** All that is left to do in this role, in order. */
  private open(): Place[] {
    const { size, tasks } = this.study;
    if (this.role === "recheck") return reopenedIn(this.project, this.study);
    if (this.role === "adjudication") return this.cellsWhere((cell) => goldOf(cell) === undefined);
    return Array.from({ length: size }, (_, at) => tasks.map((task) => ({ position: at + 1, task })))
      .flat()
      .filter((place) => !this.hasJudged(place));
  }

  /** Where Back and Skip lead. A reviewer steps through all the items, and the other roles through their own lists. */
  private neighbours(position: number): Pick<ItemPage, "previous" | "next"> {
    if (this.role === "review") {
      const at = (to: number) =>
        to >= 1 && to <= this.study.size ? { position: to, task: this.study.tasks[0] } : undefined;
      return { previous: at(position - 1), next: at(position + 1) };
    }
    const isListed = (cell: Cell) => isDisputedOrAdjudicated(cell) && this.maySee(cell);
    const stops = (this.role === "recheck" ? this.open() : this.cellsWhere(isListed)).map(placeOf);
    return {
      previous: stops.findLast((place) => place.position < position),
      next: stops.find((place) => place.position > position),
    };
  }

  private order({ position, task }: Place): number {
    return position * this.study.tasks.length + this.study.tasks.indexOf(task);
  }

  private cells(position?: number): Cells {
    return cellsOf(this.project, this.study.id, position);
  }

  private cellsWhere(test: (cell: Cell) => boolean): Cell[] {
    return this.cells()
      .all()
      .filter(test)
      .sort((a, b) => this.order(a) - this.order(b));
  }

  private hasJudged({ position, task }: Place): boolean {
    return this.judged.get(position)?.has(task) ?? false;
  }

  private holdsOthers({ votes, adjudicated }: Cell): boolean {
    return [...votes, adjudicated].some((vote) => vote && vote.reviewer !== this.reviewer);
  }

  /** Others' labels stay hidden from a blind reviewer until their own is in. Someone who reviews nothing may see all. */
  private maySee(place: Place): boolean {
    return !this.study.blind || this.hasJudged(place) || (this.role !== "review" && this.judged.size === 0);
  }

  private record(shown: Shown, places: readonly Place[]): void {
    recordShown(this.project, this.study, this.signature, shown, places);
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
