/// <reference path="./page/bundle.d.ts" />
// What makes pages. It runs in Node too, so nothing that is reached from here touches the DOM.
export { ReplayPage } from "./replay/page.ts";
