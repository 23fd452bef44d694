/// <reference path="../page/bundle.d.ts" />
// What makes a published page. It runs in Node, so nothing that is reached from here touches the DOM.
export { titleOf } from "./display.ts";
export { playPage } from "./page.ts";
export { gameModule, PLAYER, publishedModule } from "./parts.ts";
export type { ImageUrls, Offer, Publication } from "./publication.ts";
export { builtInScript, licencesFor, playerSources } from "./script.ts";
