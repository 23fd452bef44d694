/** Finds the features that a style sheet uses, and looks each up in MDN's compatibility data. */
import { createRequire } from "node:module";
import { definitionSyntax, generate, lexer, parse, walk } from "css-tree";

// Vite would turn these 20 MB of JSON into a module if they were imported.
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { properties, selectors, types, "at-rules": atRules } = css;

/** Units that the data has under one entry for their family. */
const UNIT_FAMILIES = [
  [/^(px|cm|mm|in|pt|pc|q)$/, types.length],
  [/^cq(w|h|i|b|min|max)$/, types.length.container_query_length_units],
  [/^dv(w|h|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^lv(w|h|i|b|min|max)$/, types.length.viewport_percentage_units_large],
  [/^sv(w|h|i|b|min|max)$/, types.length.viewport_percentage_units_small],
  [/^m?s$/, types.time],
  [/^fr$/, types.flex],
];

/** Functions by name. The data files most of them under the type that they give. */
const FUNCTIONS = {
  ...types,
  ...types["basic-shape"],
  ...types["easing-function"],
  ...types["filter-function"],
  ...types["transform-function"],
  ...types.color,
  ...types.gradient,
  ...types.image,
  format: atRules["font-face"].src,
  local: atRules["font-face"].src,
  rgba: types.color.rgb,
  linear: types["easing-function"]["linear-function"],
  minmax: properties["grid-template-columns"].minmax,
  repeat: properties["grid-template-columns"].repeat,
};

/** The data has these only as parts of `@container` itself. */
const SIZE_QUERY = /^(width|height|inline-size|block-size|aspect-ratio|orientation)$/;
const CONTAINER_FUNCTIONS = {
  style: atRules.container.style_queries_for_custom_properties,
  "scroll-state": atRules.container["scroll-state_queries"],
};

const VENDOR_PREFIX = /^-[a-z]+-/;

/** CSS ignores case, and the data has names such as `rotateX`. */
const entryIn = (entries = {}, name = "") =>
  Object.entries(entries).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];

const isWord = (node, word) => node?.type === "Identifier" && node.name === word;

/** A property, and those that it is short for, under which the data has most of its keywords. */
function withLonghands(property) {
  const names = [property];
  const syntax = lexer.getProperty(property)?.syntax;
  if (syntax)
    definitionSyntax.walk(syntax, ({ type, name }) => {
      if (type === "Property") names.push(...withLonghands(name));
    });
  return names;
}

function* keywordFeatures(property, parts) {
  const tables = [
    ...withLonghands(property).map((name) => properties[name]),
    types.global_keywords,
    types.color["system-color"],
  ];
  for (const { name } of parts.filter(({ type }) => type === "Identifier")) {
    const entry = tables.map((table) => entryIn(table, name)).find(Boolean);
    // A word with no entry is a name, of a grid area or a font for example.
    if (entry) yield { feature: `${property}: ${name}`, entry };
  }
}

function* declarationFeatures({ property, value }, { atrule, rule }) {
  if (property.startsWith("--")) return;
  const descriptor = atrule && !rule ? atRules[atrule.name]?.[property] : undefined;
  const entry = descriptor ?? entryIn(properties, property);
  if (entry) yield { feature: property, entry };
  else {
    const [prefix = ""] = property.match(VENDOR_PREFIX) ?? [];
    yield { feature: property, entry: properties[property.slice(prefix.length)], prefix };
  }

  const parts = value.children?.toArray() ?? [];
  yield* keywordFeatures(property, parts);
  if (property === "content" && parts.some((part) => part.value === "/" && part.type !== "String"))
    yield { feature: "content: … / …", entry: properties.content.alt_text };
  if (property === "display" && parts.length > 1)
    yield { feature: "display: … …", entry: properties.display["multi-keyword_values"] };
  if (parts.some((part, index) => isWord(part, "last") && isWord(parts[index + 1], "baseline")))
    yield* withLonghands(property)
      .map((name) => ({
        feature: `${name}: last baseline`,
        entry: properties[name]?.last_baseline,
      }))
      .filter(({ entry }) => entry);
}

function* functionFeatures({ name, children }, { declaration }) {
  const ofProperty = properties[declaration?.property];
  const entry =
    entryIn(FUNCTIONS, name) ?? ofProperty?.[`${name}_function`] ?? entryIn(ofProperty, name);
  yield { feature: `${name}()`, entry };
  if (entry?.relative_syntax && isWord(children.first, "from"))
    yield { feature: `${name}(from …)`, entry: entry.relative_syntax };
  if (entry?.interpolation_color_space && children.some((part) => isWord(part, "in")))
    yield { feature: `${name}(in …)`, entry: entry.interpolation_color_space };
}

function unitFeature(unit) {
  const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
  const entry = family ?? types.length[unit] ?? types.angle[unit] ?? types.resolution[unit];
  return { feature: `the unit ${unit}`, entry };
}

function queryFeature(kind, name) {
  const feature = `@${kind} (${name})`;
  const plainName = name.replace(/^(min|max)-/, "");
  if (kind === "media") return { feature, entry: atRules.media[plainName] };
  return { feature, entry: SIZE_QUERY.test(plainName) ? atRules.container : undefined };
}

function* rangeFeatures({ kind, left, middle }) {
  yield queryFeature(kind, (left.type === "Identifier" ? left : middle).name);
  if (kind === "media") yield { feature: "@media (… < …)", entry: atRules.media.range_syntax };
}

/** What one node uses. A feature that has no entry is one that the data doesn't know. */
function featuresOf(node, context) {
  switch (node.type) {
    case "Declaration":
      return declarationFeatures(node, context);
    case "Function":
      return functionFeatures(node, context);
    case "Dimension":
      return [unitFeature(node.unit.toLowerCase())];
    case "PseudoClassSelector":
      return [{ feature: `:${node.name}`, entry: entryIn(selectors, node.name) }];
    case "PseudoElementSelector":
      return [{ feature: `::${node.name}`, entry: entryIn(selectors, node.name) }];
    case "Nth":
      return node.selector ? [{ feature: "… of …", entry: selectors["nth-child"].of_syntax }] : [];
    case "NestingSelector":
      return [{ feature: "nesting", entry: selectors.nesting }];
    case "Atrule":
      return [{ feature: `@${node.name}`, entry: entryIn(atRules, node.name) }];
    case "Feature":
      return [queryFeature(node.kind, node.name)];
    case "FeatureRange":
      return rangeFeatures(node);
    case "FeatureFunction":
      return [{ feature: `${node.feature}()`, entry: CONTAINER_FUNCTIONS[node.feature] }];
    // What the parser can't read might hide anything.
    case "Raw":
    case "GeneralEnclosed":
      return [{ feature: generate(node).trim().split("\n")[0] }];
    default:
      return [];
  }
}

/** The data gives a version as "16.4", "≤50", "preview" or false. The last two are never reached. */
function isReached(version, floor) {
  const number = /^≤?([\d.]+)$/.exec(version)?.[1];
  return number !== undefined && number.localeCompare(floor, "en", { numeric: true }) <= 0;
}

/** Whether a browser has a feature whole and as it is spelled, from this version on. */
function supports({ entry, prefix = "" }, { browser, version }) {
  return [entry.__compat.support[browser]]
    .flat()
    .some(
      (support) =>
        isReached(support.version_added, version) &&
        (support.prefix ?? "") === prefix &&
        !support.version_removed &&
        !support.partial_implementation &&
        !support.alternative_name &&
        !support.flags,
    );
}

function problemWith(use, browsers) {
  if (!use.entry?.__compat) return "is not known to the compatibility data";
  const lacking = browsers.filter((browser) => !supports(use, browser));
  // A vendor's part of a control, such as a slider's thumb, is meant for that vendor alone.
  const isVendorPart = use.feature.startsWith("::-");
  if (lacking.length === 0 || (isVendorPart && lacking.length < browsers.length)) return undefined;
  return `is not in ${lacking.map(({ browser, version }) => `${browser} ${version}`).join(", ")}`;
}

/** Each use of a feature that one of these esbuild targets, such as `safari16.4`, lacks. */
export function unsupportedFeatures(text, targets) {
  const browsers = targets.map((target) => /^(?<browser>\D+)(?<version>.+)$/.exec(target).groups);
  const faults = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function visit(node) {
    for (const use of featuresOf(node, this)) {
      const problem = problemWith(use, browsers);
      if (problem) faults.push({ line: node.loc.start.line, feature: use.feature, problem });
    }
  });
  return faults;
}
