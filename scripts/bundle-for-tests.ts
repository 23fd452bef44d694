/** Vitest's global setup: many tests run the real program. */
export default async function bundleForTests(): Promise<void> {
  await import("./bundle.ts");
}
