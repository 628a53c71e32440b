import type { KnowledgeFile } from "../phenotype/knowledge.js";

/** The YAML files of each folder under `knowledge/packs/`. The library compiles them when they are asked for. */
export declare const packFiles: Record<string, KnowledgeFile[]>;
