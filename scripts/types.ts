/** Builds `dist/types`: the declarations that the published modules reach, and no others. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { MODULES } from "./modules.ts";

const emitted = mkdtempSync(join(tmpdir(), "ludolog-types-"));
const declarationOf = (source: string): string =>
  join(emitted, relative("packages", source).replace(/\.ts$/, ".d.ts"));

try {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json", "--outDir", emitted];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  await build({
    input: Object.fromEntries(
      Object.entries(MODULES).map(([name, source]) => [`${name}.d`, declarationOf(source)]),
    ),
    external: /^(effect|neverthrow)(\/|$)/,
    treeshake: { moduleSideEffects: false },
    plugins: [
      {
        name: "workspace",
        resolveId: {
          // Ahead of the plugin below, which would find the source.
          order: "pre",
          handler(specifier) {
            const [, name, part = ""] = /^@ludolog\/([^/]+)(\/.*)?$/.exec(specifier) ?? [];
            return name && declarationOf(`packages/${name}/src${part}/index.ts`);
          },
        },
      },
      dts({ dtsInput: true, emitDtsOnly: true, tsconfig: false }),
    ],
    experimental: { attachDebugInfo: "none" },
    checks: { pluginTimings: false },
    output: { dir: "dist/types", cleanDir: true },
  });
} finally {
  rmSync(emitted, { recursive: true });
}
