/** Published as `ludolog/words`, apart from `ludolog/plugin` so that only word games load the lists. */
export { builtInLists } from "./built-in-lists.ts";
export { dealWord } from "./deal.ts";
export { namesOption, wordFile } from "./word-file.ts";
export type { WordList } from "./word-list.ts";
