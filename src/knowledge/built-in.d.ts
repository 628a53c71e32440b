import type { Knowledge } from "../phenotype/knowledge.js";

/** The files under `knowledge/`, validated and compiled by the build. */
export declare const builtInKnowledge: Knowledge;
