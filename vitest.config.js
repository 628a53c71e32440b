import { defineConfig } from "vitest/config";

export default defineConfig({
  // Vitest would leave one core idle, which is half of a small machine.
  test: { include: ["test/**/*.test.ts"], maxWorkers: "100%", testTimeout: 120_000, hookTimeout: 120_000 },
});
