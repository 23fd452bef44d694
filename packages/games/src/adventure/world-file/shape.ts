import { listed } from "@ludolog/core";
import * as Option from "effect/Option";
import * as AST from "effect/SchemaAST";
import { didYouMean, type Faults, quoted } from "./faults.ts";
import { type Content, contentOf } from "./field-types.ts";
import { WorldSpec } from "./schema.ts";
import type { Node, Path } from "./yaml.ts";

/** A condition, effect, command or changing text, which can be checked only once all ids are known. */
export interface Snippet {
  readonly kind: Exclude<Content, "label">;
  readonly node: Node;
  /** The section that it is in and its entry there, counted from 1 in a list. */
  readonly owner: Path;
}

interface Findings {
  readonly faults: Faults;
  readonly snippets: Snippet[];
  /** The first two steps of the way to what is being read. */
  readonly owner: Path;
}

/**
 * Reads YAML as the schema directs. The schema's own decoder would give no value once a field is
 * wrong, nor a line for the fault. Here a faulty field is left out, or left empty if it is
 * required, so that the names in the rest can still be checked.
 */
export function readShape(root: Node, faults: Faults, snippets: Snippet[]): WorldSpec | undefined {
  if (!(root.value instanceof Map)) {
    const found = root.value === "" ? "the file is empty" : "this is not a world";
    faults.add(root.at, `${found}: a world is a YAML mapping with a title, a start and rooms`);
    return undefined;
  }
  // `read` follows the same schema that the type comes from.
  return read(AST.encodedBoundAST(WorldSpec.ast), root, WORLD, {
    faults,
    snippets,
    owner: [],
  }) as WorldSpec;
}

const WORLD = "the world";
const OPENS_FORM = /^(if .|one of$|in turn$|(the|an?) .)/i;
const BRACE_ADVICE = ". Put quotes round text that starts with {";
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const TRUE = /^(true|yes|on)$/i;
const FALSE = /^(false|no|off)$/i;

/** What authors call a field before they know its name. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  in: ["location", "room", "place", "where", "at"],
  to: ["room", "location", "destination", "target"],
  description: ["desc"],
  needs: ["requires"],
  aliases: ["synonyms"],
  objects: ["items", "things"],
  people: ["characters", "npcs"],
  vars: ["variables", "flags", "counters"],
  if: ["when", "condition", "conditions"],
  do: ["then", "effect", "effects"],
  say: ["text", "message", "print"],
  text: ["say"],
  steps: ["say", "text"],
  kind: ["region", "class", "type", "is"],
  kinds: ["regions", "classes"],
  menu: ["choices", "options"],
  picture: ["image"],
  route: ["path", "patrol"],
  pronoun: ["pronouns", "gender"],
  command: ["on", "verb", "before", "instead"],
};

const EXAMPLES: ReadonlyMap<string, string> = new Map([
  ["route", ". Write { rooms: [one, another] }"],
  ["menu", ". Write a list of choices, each { text: …, say: … }"],
]);

function read(ast: AST.AST, node: Node, name: string, findings: Findings): unknown {
  const { value } = node;
  if (value instanceof Map) {
    const mapping = memberOf(ast, AST.isTypeLiteral);
    if (mapping) return readMapping(mapping, value, node, name, findings);
  } else if (typeof value !== "string") {
    const written = memberOf(ast, AST.isTupleType)?.rest[0]?.type;
    // A menu's choices have menus.
    const item = written && AST.isSuspend(written) ? written.f() : written;
    if (item) {
      if (AST.isUnion(item) && stringContent(item) === "prose") {
        findings.snippets.push({ kind: "prose", node, owner: findings.owner });
      }
      return value.map(
        (each, at) => read(item, each, name, inside(findings, at + 1)) ?? blank(item),
      );
    }
  } else {
    noteSlip(ast, node, name, findings);
    const scalar = readScalar(ast, value.trim());
    if (typeof scalar === "string") noteSnippet(ast, node, scalar, findings);
    if (scalar !== undefined) return scalar;
    // `exits:` with nothing after it is an empty mapping.
    if (value === "" && AST.isTypeLiteral(ast)) {
      return readMapping(ast, new Map(), node, name, findings);
    }
  }
  findings.faults.add(
    node.at,
    `${quoted(name)} must be ${expected(ast)}, ${found(ast, node, findings.faults)}${EXAMPLES.get(name) ?? ""}`,
  );
  return undefined;
}

const inside = (findings: Findings, step: string | number): Findings =>
  findings.owner.length < 2 ? { ...findings, owner: [...findings.owner, step] } : findings;

const stringContent = (ast: AST.AST): Content | undefined =>
  contentOf(memberOf(ast, AST.isStringKeyword));

function noteSnippet(ast: AST.AST, node: Node, text: string, { snippets, owner }: Findings): void {
  const kind = stringContent(ast);
  if (kind === undefined || kind === "label" || (kind === "prose" && !text.includes("{"))) return;
  snippets.push({ kind, node, owner });
}

function noteSlip(ast: AST.AST, { slip, value }: Node, name: string, findings: Findings): void {
  if (slip === undefined || stringContent(ast) === undefined) return;
  // A name can't be left out, so there `null` is a word like any other.
  if (value !== "null" || (name !== "name" && name !== "title")) findings.faults.addSlip(slip);
}

function memberOf<Kind extends AST.AST>(
  ast: AST.AST,
  isKind: (ast: AST.AST) => ast is Kind,
): Kind | undefined {
  if (!AST.isUnion(ast)) return isKind(ast) ? ast : undefined;
  for (const type of ast.types) {
    const member = memberOf(type, isKind);
    if (member !== undefined) return member;
  }
  return undefined;
}

function readScalar(ast: AST.AST, text: string): unknown {
  if (AST.isStringKeyword(ast)) return text === "" ? undefined : text;
  if (AST.isLiteral(ast)) return text.toLowerCase() === ast.literal ? ast.literal : undefined;
  if (AST.isBooleanKeyword(ast)) return TRUE.test(text) || (FALSE.test(text) ? false : undefined);
  if (AST.isRefinement(ast)) {
    const fits = NUMBER.test(text) && Option.isNone(ast.filter(Number(text), {}, ast));
    return fits ? Number(text) : undefined;
  }
  if (!AST.isUnion(ast)) return undefined;
  return ast.types.reduce((scalar: unknown, type) => scalar ?? readScalar(type, text), undefined);
}

function readMapping(
  ast: AST.TypeLiteral,
  entries: ReadonlyMap<string, Node>,
  owner: Node,
  name: string,
  findings: Findings,
): unknown {
  const member = ast.indexSignatures[0]?.type;
  if (member === undefined) return readFields(ast, entries, owner, name, findings);
  const members = new Map<string, unknown>();
  for (const [id, node] of entries) {
    members.set(id, read(member, node, id, inside(findings, id)) ?? blank(member));
    if (id === "" || id !== id.trim()) {
      findings.faults.add(node.keyAt, "a name can't be empty, or start or end with a space");
    }
  }
  return members;
}

function readFields(
  { propertySignatures: fields }: AST.TypeLiteral,
  entries: ReadonlyMap<string, Node>,
  owner: Node,
  name: string,
  findings: Findings,
): unknown {
  const values: Record<PropertyKey, unknown> = {};
  for (const [key, node] of entries) {
    const field = fields.find((candidate) => candidate.name === key);
    if (field === undefined) {
      const names = fields.map((known) => String(known.name));
      const meant = names.find((known) => OTHER_NAMES[known]?.includes(key));
      const advice =
        (OPENS_FORM.test(key) ? BRACE_ADVICE : "") ||
        (meant === undefined ? findings.faults.suggestion(key, () => names) : didYouMean(meant)) ||
        (node.value === "" ? ". Inside { }, text with a comma needs quotes" : "");
      findings.faults.add(node.keyAt, `unknown field ${quoted(key)}${advice}`);
    } else if (node.value !== "" || !field.isOptional || key === "id") {
      // An empty field is as good as none, but an author who writes `id:` relies on having one.
      const value = read(field.type, node, key, inside(findings, key));
      if (value !== undefined) values[field.name] = value;
    } else {
      noteSlip(field.type, node, key, findings);
    }
  }
  for (const { name: key, type, isOptional } of fields) {
    if (isOptional || values[key] !== undefined) continue;
    values[key] = blank(type);
    if (!entries.has(String(key))) {
      findings.faults.add(
        owner.keyAt,
        `${name === WORLD ? name : quoted(name)} is missing the field "${String(key)}"`,
      );
    }
  }
  return values;
}

/** Stands in for a value whose fault has been told. Later checks pass over empty text. */
function blank(ast: AST.AST): unknown {
  if (!AST.isTypeLiteral(ast)) return "";
  if (ast.indexSignatures.length > 0) return new Map();
  const required = ast.propertySignatures.filter((field) => !field.isOptional);
  return Object.fromEntries(required.map((field) => [field.name, blank(field.type)]));
}

function expected(ast: AST.AST): string {
  if (AST.isUnion(ast)) return listed(ast.types.map(expected), "or");
  if (AST.isLiteral(ast)) return String(ast.literal);
  if (AST.isRefinement(ast)) return Option.getOrElse(AST.getTitleAnnotation(ast), () => "a number");
  if (AST.isBooleanKeyword(ast)) return "true or false";
  if (AST.isTupleType(ast)) return "a list";
  return AST.isTypeLiteral(ast) ? "a mapping" : "text";
}

function found(ast: AST.AST, { value }: Node, faults: Faults): string {
  if (typeof value !== "string") {
    if (!(value instanceof Map)) return "not a list";
    return `not a mapping${memberOf(ast, AST.isStringKeyword) && value.size === 1 ? BRACE_ADVICE : ""}`;
  }
  if (value.trim() === "") return "but it is empty";
  const words = (AST.isUnion(ast) ? ast.types : [ast]).filter(AST.isLiteral).map(expected);
  return `not ${quoted(value)}${faults.suggestion(value, () => words)}`;
}
