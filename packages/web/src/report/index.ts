/// <reference path="../page/bundle.d.ts" />
// The report's page and the map. They are made in Node, and need no script in the browser.
export { type LayOut, loadLayOut } from "./map/layout.ts";
export { mapFile } from "./map/svg.ts";
export { reportPage } from "./page.ts";
