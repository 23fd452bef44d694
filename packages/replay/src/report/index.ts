export { makeReport } from "./make-report.ts";
export { planReport } from "./plan.ts";
export { inputsIn, type SessionInputs } from "./read/inputs.ts";
export type { ReportFile } from "./read/sessions.ts";
export type * from "./report.ts";
export { reportLines } from "./tell/text.ts";
export * as wording from "./tell/wording.ts";
