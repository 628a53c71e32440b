import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { checked, found, HttpError } from "../../http/errors.js";
import type { Project } from "../project/project.js";
import { isSameName } from "../project/reviewers.js";
import type { Reviewer } from "../types.js";

export const Name = z
  .string()
  .trim()
  .normalize()
  .max(60)
  .overwrite((name) => name.replace(/\s+/g, " "));
/** Whoever is signed in, if anyone. The history names them. */
export const Visitor = z.object({ reviewer: Name.default("") });

const Renaming = Visitor.extend({ from: z.string(), to: Name.min(1), merge: z.boolean().default(false) });
const Separation = Visitor.extend({ name: z.string() });

export function reviewerRoutes(app: FastifyInstance, { reviewers, changes }: Project): void {
  const formerNames = () => reviewers.signatures().filter(({ name, person }) => !isSameName(name, person));

  app.get("/api/reviewers", (): Reviewer[] => {
    const former = formerNames();
    return reviewers.people().map((name) => ({
      name,
      formerly: former.filter(({ person }) => person === name).map((signature) => signature.name),
    }));
  });

  app.post("/api/reviewers/rename", (request) => {
    const { reviewer, from, to, merge } = checked(Renaming, request.body);
    const was = found(reviewers.find(from), "reviewer");
    const holder = reviewers.find(to) ?? was;
    if (holder !== was && !merge) {
      throw new HttpError(409, `${holder} has that name, or had it. Choose another, or merge the two.`);
    }
    const [action, became] =
      holder === was ? (["rename_reviewer", to] as const) : (["merge_reviewers", holder] as const);
    if (became !== was) changes.make(null, { reviewer, action, was, became }, () => reviewers.rename(was, became));
    return { name: became };
  });

  app.post("/api/reviewers/separate", (request) => {
    const { reviewer, name } = checked(Separation, request.body);
    const { person } = found(
      formerNames().find((signature) => signature.name === name),
      "former name",
    );
    const change = { reviewer, action: "separate_reviewers", was: person, became: name } as const;
    changes.make(null, change, () => reviewers.separate(name));
    return { name };
  });
}
