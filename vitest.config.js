import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Built code, the compiled knowledge above all, loads and runs faster when Vitest does not rewrite it.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
