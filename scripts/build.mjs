// Builds dist/: compiles the TypeScript, stores the YAML knowledge as a module, and bundles the command and the web app.
import { execSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";

// Given -g and a git URL, npm skips the build's tools, and would link the command to a clone that it then deletes.
if (process.env.npm_config_global === "true" && !existsSync("node_modules/typescript")) {
  console.error("npm cannot build chartsift during a global install. Pack it first, from a git URL or after `npm ci`:");
  console.error('  npm install -g "$(npm pack --silent URL_OR_FOLDER)"');
  process.exit(1);
}

rmSync("dist", { recursive: true, force: true });
execSync("tsc", { stdio: "inherit" });
await import("./compile-knowledge.mjs");
await import("./compile-tables.mjs");
await import("./bundle.mjs");
execSync("vite build web", { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
