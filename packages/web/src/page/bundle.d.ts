/** A script or style sheet with all that it imports, for a page. See scripts/page-bundles.ts. */
declare module "*?bundle" {
  export default function text(): string;
}
