import { expect, test } from "vitest";
import { repository, sandbox } from "./support/sandbox.ts";

test("every transcript, frozen log and example in the docs passes", () => {
  const { status, stdout, stderr } = sandbox().run(["verify", repository]);
  expect(stdout + stderr).toMatch(/^\d+ passed, 0 failed$/m);
  expect(status).toBe(0);
});
