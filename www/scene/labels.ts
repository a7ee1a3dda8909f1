// Node names, placed so that they never overlap each other or any other text, and it is plain whose each is.

import type { EdgeList } from "../engine/wasm/engine.js";
import { arrowheadsNear, clearance, crossesEdge, holds, leaderOf, leaderTrack } from "./clearance.js";
import { type Frame, isOnScreen, nodesInView } from "./frame.js";
import type { Box, Space } from "./space.js";

/** With more nodes than this in view, only the nodes asked for are named. */
export const CROWD = 260;
const FEW_EDGES = 30;
/** Up to this many edges, labels keep off the places where arrowheads are. */
const MOST_ARROWS = 600;
const LONGEST_NAME = 24;
/** Pixels of pane for each label. */
const ROOM_PER_LABEL = 7000;
/** So many nodes, if they are larger than all the rest in view, are named even in a crowd. */
const FOREMOST = 2;
/** How much further out a needed name may go to find room. A line then leads to it. */
const REACHES = [9, 18, 30];

/** Where a label may lie: the direction from its node. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.8, -0.8],
  [-0.8, 0.8],
  [0.8, 0.8],
  [-0.8, -0.8],
];

export interface Label {
  node: number;
  text: string;
  box: Box;
  isBold: boolean;
  hasLeader: boolean;
}

/** A bold name may cover other nodes, a needed one may lie further out, and a spare one gets only a good place. */
type Need = "bold" | "needed" | "spare";
type Test = (box: Box) => boolean;
type Attempt = [further: number, hasLeader: boolean, ...tests: Test[]];
interface Obstacles {
  all: number[];
  /** Those that are the last to be covered. */
  wanted: number[];
}

export class Labeller {
  /** A label keeps its side while it can, so that it doesn't dance while its node moves. */
  readonly #sides = new Map<number, number>();
  readonly #names: readonly string[];
  readonly #edges?: EdgeList;

  /** Labels keep off these edges' arrowheads where they can, and off the edges too if there are few. */
  constructor(names: readonly string[], edges?: EdgeList) {
    this.#names = names;
    this.#edges = edges && edges.sources.length <= MOST_ARROWS ? edges : undefined;
  }

  /** Names for nodes that must have one. They keep off the nodes that are `lit`, or off all, where they can. */
  placeWanted(
    frame: Frame,
    space: Space,
    nodes: Iterable<number>,
    need: Need,
    lit?: ReadonlySet<number>,
  ): Label[] {
    const wanted = [...new Set(nodes)].filter((node) => isOnScreen(frame, node));
    const all = frame.x.length <= CROWD ? [...(lit?.size ? lit : frame.x.keys()), ...wanted] : wanted;
    return wanted.flatMap((node) => this.#place(frame, space, node, need, { all, wanted }) ?? []);
  }

  /** Names for as many nodes as have clear room, in order of importance. */
  placeOthers(frame: Frame, space: Space, order: Uint32Array): Label[] {
    const visible = nodesInView(frame, order, 0, CROWD);
    if (!visible) return [];
    const obstacles = { all: [...(frame.x.length <= CROWD ? frame.x.keys() : visible)], wanted: [] };
    const most = (frame.width * frame.height) / ROOM_PER_LABEL / frame.magnification;
    const labels: Label[] = [];
    let ink = 0;
    for (const node of visible) {
      const need = frame.radius[node] > frame.radius[visible[FOREMOST]] ? "needed" : "spare";
      const label = this.#place(frame, space, node, need, obstacles);
      if (!label) continue;
      labels.push(label);
      // Short names cost less, so that a graph of numbers can be named in full.
      ink += Math.min(1, label.text.length / 6);
      if (ink >= most) break;
    }
    return labels;
  }

  #place(frame: Frame, space: Space, node: number, need: Need, obstacles: Obstacles): Label | undefined {
    const { context, x, y, radius, magnification } = frame;
    const [letters, isBold] = [[...this.#names[node]], need === "bold"];
    const text =
      letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : this.#names[node];
    context.font = fontOf(frame, isBold);
    const [width, height] = [context.measureText(text).width + 4, 14 * magnification];
    const sides = [this.#sides.get(node) ?? 0, ...SIDES.keys()];
    for (const [further, hasLeader, ...tests] of this.#attempts(frame, space, node, need, obstacles, width))
      for (const side of sides) {
        const [[across, down], gap] = [SIDES[side], radius[node] + (isBold ? 4 : 1) + further];
        const wanted = x[node] + across * gap + ((Math.sign(across) - 1) * width) / 2;
        // Above or below its node, it can slide in from the pane's side.
        const left = across === 0 ? Math.max(3, Math.min(wanted, frame.width - width - 3)) : wanted;
        const top = y[node] + down * gap + ((Math.sign(down) - 1) * height) / 2;
        const box = { left, top, width, height };
        if (!space.isFree(box) || !tests.every((passes) => passes(box))) continue;
        for (const taken of [box, ...(hasLeader ? leaderTrack(frame, box, node) : [])]) space.take(taken);
        this.#sides.set(node, side);
        return { node, text, box, isBold, hasLeader };
      }
    return undefined;
  }

  /** From the best kind of place to the worst. */
  #attempts(frame: Frame, space: Space, node: number, need: Need, obstacles: Obstacles, width: number) {
    const [{ x, y, radius }, edges] = [frame, this.#edges];
    // No node beyond these can bear on any of its places.
    const down = radius[node] + Math.max(...REACHES) + 20 * frame.magnification + width / 6;
    const isNear = (other: number) =>
      Math.abs(y[other] - y[node]) < down + radius[other] &&
      Math.abs(x[other] - x[node]) < down + width + radius[other];
    const others = obstacles.all.filter((other) => other !== node && isNear(other));
    // Nodes that lie on one another share the room around them.
    const rivals = others.filter(
      (other) => (x[other] - x[node]) ** 2 + (y[other] - y[node]) ** 2 > radius[node] ** 2,
    );
    const heads =
      edges && (need === "bold" || edges.directed) ? arrowheadsNear(frame, edges, node, width) : [];

    const isClear: Test = (box) => others.every((other) => clearance(frame, box, other) >= 0);
    const isOwn: Test = (box) => {
      // A long name that hangs from its node by a corner seems to belong to whatever lies under its middle.
      const isByCorner =
        Math.abs(box.top + box.height / 2 - y[node]) > 1 &&
        (x[node] < box.left || x[node] > box.left + width);
      const own = clearance(frame, box, node) + (isByCorner ? width / 6 : 0);
      return rivals.every((other) => clearance(frame, box, other) > own);
    };
    const isOffHeads: Test = (box) => !heads.some((point) => holds(box, point, 2));
    const attempts: Attempt[] = [];
    if (edges && edges.sources.length <= FEW_EDGES)
      attempts.push([0, false, isClear, isOwn, isOffHeads, (box) => !crossesEdge(frame, box, edges)]);
    if (heads.length > 0) attempts.push([0, false, isClear, isOwn, isOffHeads]);
    attempts.push([0, false, isClear, isOwn]);
    if (need === "spare") return attempts;
    const isLedTo: Test = (box) =>
      leaderTrack(frame, box, node).every(
        (speck) => space.isFree(speck) && rivals.every((other) => clearance(frame, speck, other) > 0),
      );
    const isApart: Test = (box) => others.every((other) => clearance(frame, box, other) >= 2);
    const sparesWanted: Test = (box) => obstacles.wanted.every((other) => clearance(frame, box, other) >= 0);
    for (const further of REACHES) attempts.push([further, true, isApart, isLedTo]);
    if (need === "bold") for (const further of REACHES) attempts.push([further, true, sparesWanted, isLedTo]);
    attempts.push([0, false, isClear]);
    if (need === "bold") attempts.push([0, false, sparesWanted], [REACHES[1], true], [0, false]);
    return attempts;
  }
}

function fontOf({ ink, magnification }: Frame, isBold: boolean): string {
  return `${isBold ? 650 : 450} ${(isBold ? 12.5 : 11.5) * magnification}px ${ink.font}`;
}

export function drawLabels(frame: Frame, labels: Label[]): void {
  const { context, ink } = frame;
  for (const label of labels) if (label.hasLeader) drawLeader(frame, label);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.strokeStyle = ink.paper;
  context.lineWidth = 3.5;
  for (const { text, box, isBold } of labels) {
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    context.font = fontOf(frame, isBold);
    context.fillStyle = isBold ? ink.text : ink.quiet;
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
}

function drawLeader(frame: Frame, { node, box, isBold }: Label): void {
  const { context, ink } = frame;
  const [start, end] = leaderOf(frame, box, node);
  context.beginPath();
  context.moveTo(...start);
  context.lineTo(...end);
  // Its halo sets it apart from the edges.
  for (const [strokeStyle, lineWidth] of [
    [ink.paper, 3],
    [isBold ? ink.text : ink.quiet, 1],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke();
  }
}
