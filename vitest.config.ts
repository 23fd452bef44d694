import { defineConfig } from "vitest/config";
import { vitestPageBundles } from "./scripts/page-bundles.ts";

const RELEASE_TESTS = "packages/cli/test/release/**";

export default defineConfig({
  test: {
    globalSetup: "scripts/bundle-for-tests.ts",
    projects: [
      {
        plugins: [vitestPageBundles],
        test: {
          name: "main",
          include: ["{packages,examples}/**/*.test.ts"],
          exclude: [RELEASE_TESTS, "**/node_modules/**"],
          // Many tests start the real program several times, and CI machines are slow.
          testTimeout: 120_000,
        },
      },
      // These need Chromium and the npm registry.
      { test: { name: "release", include: [RELEASE_TESTS], testTimeout: 600_000 } },
    ],
  },
});
