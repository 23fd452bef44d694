export type * from "./diff.ts";
export { logsOfSubject } from "./logs-of-file.ts";
export { makeDiff } from "./make-diff.ts";
export { diffLines } from "./text.ts";
