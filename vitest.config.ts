import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/**/*.test.ts", "examples/**/*.test.ts"],
    // The replay page imports its style sheet as text, which Vitest would otherwise blank.
    css: true,
    globalSetup: "scripts/bundle-for-tests.ts",
    // Many tests start the real program several times, and CI machines are slow.
    testTimeout: 60_000,
  },
});
