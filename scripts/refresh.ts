/** For `start`: bundles, and makes the types again only after a change. `init` hands them on. */
import { statSync } from "node:fs";
import "./bundle.ts";

const madeAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (madeAt("dist/types/index.d.ts") < madeAt("dist/index.js")) await import("./types.ts");
