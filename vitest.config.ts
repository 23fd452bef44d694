import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/**/*.test.ts"],
    globalSetup: "scripts/bundle-for-tests.ts",
    // Many tests start the real program several times, and CI machines are slow.
    testTimeout: 60_000,
  },
});
