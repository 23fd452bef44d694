import { readFileSync, statSync } from "node:fs";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { holdLock } from "../src/files/lock.ts";
import { lockLog } from "../src/logs/lock.ts";
import { sandbox } from "./support/sandbox.ts";

const run = (effect) => Effect.runPromise(Effect.scoped(effect));

test("any name is held until its scope closes, and holds no other", async () => {
  const name = `${sandbox().folder}/\0é${"long/".repeat(100)}`;
  const second = (other) => run(Effect.andThen(holdLock(name), Effect.either(holdLock(other))));
  expect(await second(name)).toMatchObject({ left: { _tag: "LockHeld" } });
  expect(await second(`${name}x`)).toMatchObject({ _tag: "Right" });
});

test.runIf(process.platform === "linux")("a log's lock has one name in every Node", async () => {
  const log = sandbox({ log: "" }).path("log");
  const { dev, ino } = statSync(log, { bigint: true });
  const sockets = await run(Effect.map(lockLog(log), () => readFileSync("/proc/net/unix", "utf8")));
  expect(sockets).toContain(` ${`@ludolog-${dev}-${ino}`.padEnd(108, "@")}\n`);
});
