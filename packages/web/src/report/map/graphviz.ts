/** Has Graphviz place boxes and the lines between them. It is given only sizes, never anyone's text. */
import { instance } from "@viz-js/viz";
import { err, ok, Result } from "neverthrow";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are those of the centre. */
export type Area = Point & Size;

/** Between two nodes, by their places in the list. Its size is its label's. */
interface Edge extends Size {
  readonly from: number;
  readonly to: number;
}

interface Arranged<Node, Link> extends Size {
  readonly nodes: readonly (Node & Point)[];
  /** Each has the place of its label, and the points of its curve. */
  readonly edges: readonly (Link & Point & { readonly points: readonly Point[] })[];
}

export type Arrange = <Node extends Size, Link extends Edge>(
  nodes: readonly Node[],
  edges: readonly Link[],
) => Result<Arranged<Node, Link>, string>;

/** What we read of the format `json0`. Points are "x,y", and `bb` has the drawing's corners. */
interface Output {
  readonly bb: string;
  readonly objects?: readonly { readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos?: string; readonly lp?: string }[];
}

const POINTS_AN_INCH = 72;
const MARGIN = 24;

export async function loadGraphviz(): Promise<Arrange> {
  const viz = await instance();
  // Short of memory, it throws.
  const render = Result.fromThrowable(
    (dot: string) => viz.render(dot, { format: "json0" }),
    String,
  );
  return (nodes, edges) =>
    render(dotFor(nodes, edges))
      .andThen(({ output, errors }) =>
        output === undefined ? err(errors.map(({ message }) => message).join("; ")) : ok(output),
      )
      .map((output) => arranged(JSON.parse(output), nodes, edges))
      .mapErr((reason) => `Graphviz couldn't lay out this map (${reason})`);
}

function dotFor(nodes: readonly Size[], edges: readonly Edge[]): string {
  const inches = (points: number): string => (points / POINTS_AN_INCH).toFixed(3);
  const blank = ({ width, height }: Size): string =>
    `<<table border="0" cellspacing="0" cellpadding="0" fixedsize="true" width="${width}" height="${height}"><tr><td></td></tr></table>>`;
  return [
    "digraph {",
    'graph [nodesep=0.3, ranksep=0.4]; node [shape=box, fixedsize=true, label=""]; edge [dir=none];',
    ...nodes.map(
      ({ width, height }, at) => `${at} [width=${inches(width)}, height=${inches(height)}];`,
    ),
    ...edges.map((edge, at) => `${edge.from} -> ${edge.to} [id=${at}, label=${blank(edge)}];`),
    "}",
  ].join("\n");
}

function arranged<Node, Link>(
  { bb, objects = [], edges: drawn = [] }: Output,
  nodes: readonly Node[],
  edges: readonly Link[],
): Arranged<Node, Link> {
  const [left = 0, bottom = 0, right = 0, top = 0] = bb.split(",").map(Number);
  // Its y runs upwards.
  const pointAt = (text = "0,0"): Point => {
    const [x = 0, y = 0] = text.split(",").map(Number);
    return { x: x - left + MARGIN, y: top - y + MARGIN };
  };
  const byId = new Map(drawn.map((edge) => [Number(edge.id), edge]));
  return {
    width: Math.ceil(right - left) + 2 * MARGIN,
    height: Math.ceil(top - bottom) + 2 * MARGIN,
    nodes: nodes.map((node, at) => ({ ...node, ...pointAt(objects[at]?.pos) })),
    edges: edges.map((edge, at) => {
      const { pos, lp } = byId.get(at) ?? {};
      return { ...edge, ...pointAt(lp), points: pos?.split(" ").map(pointAt) ?? [] };
    }),
  };
}
