import type { CharlsonIndex } from "../phenotype/score/charlson.js";

/** `knowledge/scores/charlson.yaml`, validated and stored by the build. */
export declare const charlson: CharlsonIndex;
