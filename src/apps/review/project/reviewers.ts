import type { Database } from "better-sqlite3";
import type { Signature } from "../study/types.js";

/** Letter case makes no second person. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/**
 * A judgment keeps the name that it was signed with, and each such name counts for one person. So renaming or merging
 * rewrites no judgment, and can be taken back.
 */
export class ReviewerStore {
  constructor(private readonly db: Database) {}

  signatures(): Signature[] {
    return this.db.prepare<[], Signature>("SELECT name, known_as AS person FROM reviewers ORDER BY name").all();
  }

  /** Each person once. */
  people(): string[] {
    return [...new Set(this.signatures().map(({ person }) => person))].sort((a, b) => a.localeCompare(b));
  }

  /** Whom this name stands for, if anyone has had it. */
  find(name: string): string | undefined {
    const all = this.signatures();
    const match = all.find((one) => one.name === name) ?? all.find((one) => isSameName(one.name, name));
    return (match ?? all.find(({ person }) => isSameName(person, name)))?.person;
  }

  personOf(name: string): string {
    return this.find(name) ?? name;
  }

  enrol(name: string): void {
    this.db.prepare("INSERT OR IGNORE INTO reviewers (name, known_as) VALUES (?, ?)").run(name, this.personOf(name));
  }

  /** If `to` is another person, the two become one. */
  rename(person: string, to: string): void {
    this.db.prepare("UPDATE reviewers SET known_as = ? WHERE known_as = ?").run(to, person);
  }

  /** Makes a name its own person again. */
  separate(name: string): void {
    this.db.prepare("UPDATE reviewers SET known_as = name WHERE name = ?").run(name);
  }
}
