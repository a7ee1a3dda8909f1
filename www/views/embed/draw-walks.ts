// Walkers, their trails and the odds of the next step, drawn on the graph.

import { percent } from "../../controls/numbers.js";
import type { StepKind } from "../../engine/wasm/engine.js";
import type { Frame } from "../../scene/frame.js";
import { drawRing, traceCircle } from "../../scene/node-marks.js";
import type { Space } from "../../scene/space.js";
import { pointAlong, strokeEdge } from "../../scene/strokes.js";
import { drawTag, placesBeside } from "../../scene/tags.js";
import { footing, odds } from "./odds.js";
import { pickedFooting } from "./settings.js";
import { distanceOf, type Walker, walkers } from "./walkers.js";

/** A trail's length in edges, and the pieces that it fades through. */
const TRAIL = { edges: 2.5, pieces: 20 };
const MOST_ODDS = 300;
const FEW_ODDS = 6;
/** At a hub, edges that look alike have the same chance, and a few tags say it for all. */
const MOST_EQUAL_TAGS = 3;

/** In line widths, so that the kinds differ by more than colour. */
const DASHES: Record<StepKind, number[]> = { first: [], return: [0, 1.7], stayClose: [], moveOut: [2, 2] };

export function drawWalks(frame: Frame, space: Space): void {
  const [first, ...others] = walkers.value;
  const isFollowing = !pickedFooting.value;
  frame.context.lineCap = "round";
  for (const walker of isFollowing ? others : []) drawWalker(frame, walker, false);
  drawOddsLines(frame);
  if (first && isFollowing) drawWalker(frame, first, true);
  drawOddsTags(frame, space);
}

/** An edge lights up as LINE draws it. */
export function drawEdgeDraws(frame: Frame): void {
  const { context, ink } = frame;
  context.lineCap = "round";
  for (const walker of walkers.value) {
    const [from, to] = walker.walk;
    context.globalAlpha = 0.35 * Math.max(0, 1 - walker.time / 2);
    strokeEdge(frame, from, to, { colour: ink.accent, width: 7 });
    drawWalker(frame, walker, false);
  }
}

function drawWalker(frame: Frame, walker: Walker, isFollowed: boolean): void {
  const { context, ink, magnification } = frame;
  const { walk, time } = walker;
  const head = distanceOf(walker, isFollowed);
  const pointAt = (distance: number) => {
    const edge = Math.min(Math.floor(distance), walk.length - 2);
    return edge < 0
      ? pointAlong(frame, walk[0], walk[0], 0)
      : pointAlong(frame, walk[edge], walk[edge + 1], distance - edge);
  };
  // A walk that has ended fades away where it stands.
  const presence = isFollowed ? 1 : Math.min(1, walk.length - time);
  // Pieces end on eighths of an edge, so that none cuts a corner.
  const piece = TRAIL.edges / TRAIL.pieces;

  context.strokeStyle = context.fillStyle = ink.accent;
  context.lineCap = "butt";
  for (let from = Math.max(0, Math.ceil((head - TRAIL.edges) / piece) * piece); from < head; from += piece) {
    const freshness = 1 - (head - from) / TRAIL.edges;
    context.globalAlpha = presence * freshness * (isFollowed ? 0.4 : 0.7);
    context.lineWidth = (isFollowed ? 7 : 2.4) * magnification;
    context.beginPath();
    context.moveTo(...pointAt(from));
    context.lineTo(...pointAt(Math.min(head, from + piece)));
    context.stroke();
  }

  const [x, y] = head % 1 === 0 ? [frame.x[walk[head]], frame.y[walk[head]]] : pointAt(head);
  context.globalAlpha = presence;
  context.beginPath();
  traceCircle(context, x, y, (isFollowed ? 5.5 : 3.2) * magnification);
  context.fill();
  context.strokeStyle = ink.paper;
  context.lineWidth = isFollowed ? 2 : 1;
  context.stroke();
  context.globalAlpha = 1;
}

/** The odds, unless they are still those of the step before. */
function currentOdds() {
  const [now, known] = [footing.value, odds.value];
  return known?.current === now?.current && known?.previous === now?.previous ? known : undefined;
}

function drawOddsLines(frame: Frame): void {
  const { context, ink, magnification } = frame;
  const known = currentOdds();
  if (!known) return;
  context.lineCap = "round";
  for (const { node, kind, probability } of known.options.slice(0, MOST_ODDS)) {
    if (probability === 0) continue;
    const width = 0.9 + 4.5 * Math.sqrt(probability);
    const dashes = DASHES[kind].map((length) => length * width * magnification);
    strokeEdge(frame, known.current, node, { colour: ink.steps[kind], width, dashes });
  }
  drawRing(frame, known.current, ink.accent, 2.5);
}

function drawOddsTags(frame: Frame, space: Space): void {
  const { ink, x, y, radius } = frame;
  const known = currentOdds();
  if (!known) return;
  const { current } = known;
  const clear = radius[current] + 1;
  space.take({ left: x[current] - clear, top: y[current] - clear, width: 2 * clear, height: 2 * clear });
  const written = new Map<string, number>();
  for (const { node, kind, probability } of known.options.slice(0, MOST_ODDS)) {
    const [text, isFew] = [percent(probability), known.options.length <= FEW_ODDS];
    const copies = written.get(kind + text) ?? 0;
    if (!isFew && copies >= MOST_EQUAL_TAGS) continue;
    const length = Math.hypot(x[node] - x[current], y[node] - y[current]);
    const along = (shares: number[]) => shares.map((share) => pointAlong(frame, current, node, share));
    // A tag off its edge could be mistaken in a crowd, but that beats a chance left unsaid.
    const isNeeded = isFew || (copies === 0 && (kind === "return" || probability > 0.1));
    const beyond = [17, 30].map((gap) => 1 + (radius[node] + gap) / Math.max(length, 1));
    const places: [number, number][] =
      node === current
        ? [1, 2].map((step) => [x[node] + clear + 20, y[node] - clear - 14 * step])
        : [
            ...along(length > 40 ? [0.6, 0.52, 0.75, 0.45] : []),
            ...(isNeeded ? [...placesBeside(frame, current, node), ...along(beyond)] : []),
          ];
    if (drawTag(frame, space, text, places, ink.steps[kind])) written.set(kind + text, copies + 1);
  }
}
