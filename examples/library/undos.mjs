// node undos.mjs LOG...
import { readFileSync } from "node:fs";
import { openLog } from "ludolog";

for (const path of process.argv.slice(2)) {
  openLog(readFileSync(path, "utf8")).match(
    (session) => {
      const events = session.turns().flatMap((turn) => turn.events);
      const undos = events.filter(({ type }) => type === "session.Undone").length;
      console.log(`${path}: ${session.game}, ${undos} undone`);
    },
    (refusal) => {
      console.error(`${path}: ${refusal.message}`);
      process.exitCode = 1;
    },
  );
}
