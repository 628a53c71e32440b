import type { Knowledge } from "../phenotype/knowledge.js";

/** The files under `knowledge/`, validated and compiled by the build. */
export declare const builtInKnowledge: Knowledge;

/** The folders under `knowledge/packs/`. The build compiles each choice of them to `dist/knowledge/packs/A+B.js`. */
export declare const wordedPacks: string[];
