import { asError } from "@ludolog/core";
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import { type Faults, quoted } from "./faults.ts";
import { idleAnchor, type Slip, slipIn } from "./slips.ts";

const DEEPEST_NESTING = 50;
/** How much text aliases may stand for, in characters. A few lines can stand for gigabytes. */
export const MOST_ALIASED = 20_000_000;

/** A piece of YAML with its place in the text. Scalars stay as written, so `007` is not 7. */
export interface Node {
  readonly value: string | Node[] | Map<string, Node>;
  readonly at: number;
  /** Where its key is, if it is in a mapping. */
  readonly keyAt: number;
  /** What is amiss if it is meant as prose. */
  readonly slip?: Slip;
}

export type Path = readonly (string | number)[];

/** Gives nothing for text that is not YAML. Unlike `load`, it goes on past a duplicate key. */
export function readYaml(text: string, faults: Faults): Node | undefined {
  try {
    const events = parseEvents(text, { maxDepth: DEEPEST_NESTING });
    return new Composer(text, events, faults).root();
  } catch (thrown) {
    const fault = thrown instanceof YAMLException ? thrown : undefined;
    const reason = fault?.reason ?? asError(thrown).message;
    const at = Math.min(fault?.mark?.position ?? 0, text.length);
    faults.add(at, `bad YAML: ${reason}${quotingAdvice(text, at)}`);
    return undefined;
  }
}

/** YAML blames the indentation when prose in a field's value looks like YAML itself. */
function quotingAdvice(text: string, at: number): string {
  const before = text.slice(text.lastIndexOf("\n", at - 1) + 1, at);
  const opener = /: +([!&*>|?-])[^:]*$/.exec(before + (text[at] ?? ""))?.[1];
  if (opener !== undefined) return `. Put quotes round text that starts with ${opener}`;
  if (endsInOpenBraces(text, at)) return ". Put quotes round text that has a #";
  if (!before.includes(": ")) return "";
  if (text[at] === "{" && /\{.*: [^{}:"']+$/.test(before))
    return ". Inside { }, text with braces needs quotes";
  if (/: +\{(if |one of|in turn|the |an? )[^{}]*\}[^{}:]*$/i.test(before))
    return ". Put quotes round text that starts with {";
  const last = before.trimEnd().at(-1);
  const next = text[at];
  if (next === ":") return '. Put quotes round text that has a colon: "A sign says: keep out"';
  if ((last === '"' || last === "'") && /[^\s}\]]/.test(next ?? "")) {
    return `. Put the other kind of quotes round text that has quotes: '"Hello" she said.'`;
  }
  return last === ":" && /[@`%]/.test(next ?? "")
    ? `. Put quotes round text that starts with ${next}`
    : "";
}

/** Whether a `#` on this line or the one before has made a comment of a closing brace. */
function endsInOpenBraces(text: string, at: number): boolean {
  const lines = text.slice(0, at).trimEnd().split("\n").slice(-2);
  return lines.some((line) => /^[^#]*\{[^#{}]* #.*\}$/.test(line));
}

/** The node at the path, or the last one on the way to it. */
export function nodeAt(root: Node, path: Path): Node {
  return path.reduce((node: Node, step) => {
    const { value } = node;
    if (typeof value === "string") return node;
    return (value instanceof Map ? value.get(String(step)) : value[Number(step)]) ?? node;
  }, root);
}

class Composer {
  private readonly text: string;
  /** The next one is last. Each is dropped once read, which keeps the peak of memory down. */
  private readonly events: Event[];
  private readonly faults: Faults;
  private readonly anchors = new Map<string, { readonly node: Node; readonly size: number }>();

  private readonly aliases: ReadonlySet<string>;

  /** The characters read so far, as if every alias were written out. */
  private size = 0;
  private aliased = 0;

  constructor(text: string, events: Event[], faults: Faults) {
    this.text = text;
    this.events = events.reverse();
    this.faults = faults;
    this.aliases = new Set(
      events
        .filter((event) => event.type === EVENT_ID.ALIAS)
        .map(({ anchorStart, anchorEnd }) => text.slice(anchorStart, anchorEnd)),
    );
  }

  root(): Node {
    const root = this.document(0);
    const { value, at } = this.document(root.at);
    if (value !== "") this.faults.add(at, "a world is one YAML document, but a second starts here");
    return root;
  }

  private document(at: number): Node {
    this.events.pop();
    const content = this.node(at);
    this.closes();
    return content;
  }

  private node(keyAt: number): Node {
    const event = this.events.pop();
    if (event === undefined || !("anchorStart" in event)) return { value: "", at: keyAt, keyAt };
    const anchor = event.anchorStart < 0 ? "" : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.alias(anchor, event.anchorStart - 1, keyAt);

    const sizeBefore = this.size++;
    let node: Node;
    if (event.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(this.text, event);
      const isQuoted =
        event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
      this.size += value.length;
      node = { value, at: event.valueStart < 0 ? keyAt : event.valueStart - +isQuoted, keyAt };
      const isIdle =
        anchor !== "" && event.style === SCALAR_STYLE.PLAIN && !this.aliases.has(anchor);
      const slip =
        slipIn(this.text, event, keyAt) ?? (isIdle && idleAnchor(anchor, event.anchorStart - 1));
      if (slip) node = { ...node, slip };
    } else {
      const at = event.start;
      node = {
        value: event.type === EVENT_ID.MAPPING ? this.mapping(at) : this.list(at),
        at,
        keyAt,
      };
    }
    if (anchor !== "") this.anchors.set(anchor, { node, size: this.size - sizeBefore });
    return node;
  }

  private alias(name: string, at: number, keyAt: number): Node {
    const anchored = this.anchors.get(name);
    if (anchored === undefined) {
      return YAMLException.throwAt(
        this.text,
        at,
        `no anchor ${quoted(name)} ends before this alias`,
      );
    }
    this.size += anchored.size;
    this.aliased += anchored.size;
    if (this.aliased > MOST_ALIASED) {
      const reason = `aliases expand to more than the limit of ${MOST_ALIASED} characters`;
      YAMLException.throwAt(this.text, at, reason);
    }
    return { ...anchored.node, keyAt };
  }

  private list(at: number): Node[] {
    const items: Node[] = [];
    while (!this.closes()) items.push(this.node(at));
    return items;
  }

  private mapping(at: number): Map<string, Node> {
    const entries = new Map<string, Node>();
    while (!this.closes()) {
      const key = this.node(at);
      const value = this.node(key.at);
      if (typeof key.value !== "string") this.faults.add(key.at, "a key must be a plain name");
      else if (!entries.has(key.value)) entries.set(key.value, value);
      else this.faults.add(key.at, `duplicate ${quoted(key.value)}: it is already defined above`);
    }
    return merged(entries);
  }

  private closes(): boolean {
    const isEnd = (this.events.at(-1)?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
    if (isEnd) this.events.pop();
    return isEnd;
  }
}

/** Applies YAML's merge key: `<<: *coin` supplies the fields that a mapping lacks. */
function merged(entries: Map<string, Node>): Map<string, Node> {
  const merge = entries.get("<<");
  if (merge === undefined) return entries;
  for (const { value } of Array.isArray(merge.value) ? merge.value : [merge]) {
    if (!(value instanceof Map)) return entries;
    for (const [key, node] of value) if (!entries.has(key)) entries.set(key, node);
  }
  entries.delete("<<");
  return entries;
}
