// One measure against another, as a picture of the nodes.

import { computed } from "@preact/signals";
import { figure } from "../../controls/numbers.js";
import { columnsFrom } from "../../controls/table.js";
import type { Frame } from "../../scene/frame.js";
import { spreadOf } from "../../scene/palettes.js";
import type { Picture } from "../../scene/picture.js";
import type { SceneOptions } from "../../scene/scene.js";
import type { Space } from "../../scene/space.js";
import { measurements } from "../../state/measures.js";
import { highestFirst } from "../../state/order.js";
import { graphSignal } from "../../state/workspace.js";
import { measure, rival, valuesOf } from "./ranking.js";

const MOST_DISPUTED = 5;
/** A smaller gap than this share of an axis is no disagreement. */
const LEAST_GAP = 0.05;

/** Each axis runs from its measure's lowest value to its highest, so that agreement is the diagonal. */
const axes = computed(() => {
  const found = [rival.value, measure.value].flatMap((name) => {
    const values = valuesOf(name);
    if (!values?.length) return [];
    const { low, high } = spreadOf(values);
    const shares = values.map((value) => (high - low > 1e-7 * high ? (value - low) / (high - low) : 0.5));
    return { label: measurements[name].title.value, low, high, shares };
  });
  return found.length === 2 ? found : undefined;
});

export const isPlotted = computed(() => axes.value !== undefined);

const picture = computed<Picture | undefined>(() => {
  if (!axes.value) return undefined;
  const [across, up] = axes.value;
  const positions = new Float32Array(2 * up.shares.length).map((_, at) =>
    at % 2 ? 1 - 2 * up.shares[at >> 1] : 2 * across.shares[at >> 1] - 1,
  );
  return { positions, halfWidth: 1, halfHeight: 1, stretch: 10 };
});

/** The nodes furthest from the diagonal. */
export const disputed = computed(() => {
  if (!axes.value) return [];
  const [across, up] = axes.value;
  const gaps = up.shares.map((share, node) => Math.abs(share - across.shares[node]));
  return [...highestFirst(gaps).subarray(0, MOST_DISPUTED)].filter((node) => gaps[node] > LEAST_GAP);
});

/** It stands in while a measure is computed again, so that the nodes glide to their new places. */
const lastPicture = graphSignal<Picture | undefined>(undefined);

export function followPlot(isShown: () => boolean): void {
  computed(() => isShown() && picture.value).subscribe((shown) => {
    if (shown) lastPicture.value = shown;
  });
}

export const PLOT_SCENE: SceneOptions = {
  picture: () =>
    [measure, rival].every(({ value }) => measurements[value].way.value) ? lastPicture.value : undefined,
  showsEdges: false,
  margin: 20,
  underlay: drawAxes,
  reserve: reserveAxes,
  named: () => disputed.value,
  facts: () => columnsFrom({ [measurements[rival.value].title.value]: valuesOf(rival.value) }),
};

function drawAxes({ context, ink, lens, width, height, magnification }: Frame): void {
  if (!axes.value) return;
  const [across, up] = axes.value;
  const x = (share: number) => lens.originX + lens.scaleX * (2 * share - 1);
  const y = (share: number) => lens.originY - lens.scaleY * (2 * share - 1);
  const tick = ({ low, high }: typeof up, share: number, digits = 3) =>
    figure(low + share * (high - low), digits);
  context.font = `450 ${11 * magnification}px ${ink.font}`;
  context.textBaseline = "middle";
  for (const share of [0, 0.5, 1]) {
    context.fillStyle = ink.rule;
    context.fillRect(x(0), y(share) - 0.5, x(1) - x(0), 1);
    context.fillRect(x(share) - 0.5, y(1), 1, y(0) - y(1));
    context.fillStyle = ink.quiet;
    context.textAlign = "center";
    context.fillText(tick(across, share), x(share), Math.min(y(0) + 15, height - 6));
    context.textAlign = "right";
    // The lowest nodes lie on the axis, so a number that would reach them loses a digit.
    const fits = context.measureText(tick(up, share)).width + 15 <= x(0);
    const text = tick(up, share, fits || x(0) < 0 ? 3 : 2);
    context.fillText(text, Math.max(x(0) - 12, context.measureText(text).width + 2), y(share));
  }
  context.strokeStyle = ink.edge;
  context.setLineDash([4, 4]);
  context.beginPath();
  context.moveTo(x(0), y(0));
  context.lineTo(x(1), y(1));
  context.stroke();
  context.setLineDash([]);

  context.font = `600 ${11.5 * magnification}px ${ink.font}`;
  context.textAlign = "center";
  context.fillText(`${across.label} →`, width / 2, height - 8 * magnification);
  context.textAlign = "left";
  context.fillText(`↑ ${up.label}`, 12, 10 * magnification);
}

/** Keeps the nodes' names off the axes' text. */
function reserveAxes({ lens, width, height, magnification }: Frame, space: Space): void {
  const [left, bottom] = [lens.originX - lens.scaleX, lens.originY + lens.scaleY];
  space.take({ left: 0, top: 0, width: 100 * magnification, height: 17 * magnification });
  for (const share of [0, 1, 2])
    space.take({ left: 0, top: bottom - share * lens.scaleY - 7, width: left - 10, height: 14 });
  space.take({ left: 0, top: Math.min(bottom + 8, height - 28), width, height });
}
