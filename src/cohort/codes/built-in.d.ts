import type { CodeList } from "./lists.js";

/** The files of `knowledge/codes`, validated and stored by the build: by task, and by the id of a Charlson condition. */
export declare const diseaseCodes: Record<string, CodeList>;
export declare const charlsonCodes: Record<string, CodeList>;
