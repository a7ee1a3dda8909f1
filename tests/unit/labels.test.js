import { expect, test } from "vitest";
import { Labeller } from "../../www/scene/labels.ts";
import { Space } from "../../www/scene/space.ts";

const [WIDTH, HEIGHT, RADIUS] = [400, 300, 5];

function frameOf(points) {
  return {
    width: WIDTH,
    height: HEIGHT,
    x: Float32Array.from(points, ([x]) => x),
    y: Float32Array.from(points, ([, y]) => y),
    radius: Float32Array.from(points, () => RADIUS),
    magnification: 1,
    ink: {},
    context: { measureText: (text) => ({ width: 6 * text.length }) },
  };
}

/** From a point to a label's letters, which lie 2 pixels inside its box. */
function distanceTo({ left, top, width, height }, [x, y]) {
  return Math.hypot(
    Math.max(left + 2 - x, 0, x - left - width + 2),
    Math.max(top + 2 - y, 0, y - top - height + 2),
  );
}

test("a name with no line to its node is nearer to that node than to any other", () => {
  // A sunflower's seeds: crowded, uneven, and with no two on top of each other.
  const points = Array.from({ length: 80 }, (_, at) => [
    200 + 15 * Math.sqrt(at) * Math.cos(2.4 * at),
    150 + 15 * Math.sqrt(at) * Math.sin(2.4 * at),
  ]);
  const labeller = new Labeller(points.map((_, node) => `n${node}`));
  const labels = labeller.placeOthers(
    frameOf(points),
    new Space(WIDTH, HEIGHT),
    Uint32Array.from(points.keys()),
  );
  expect(labels.length).toBeGreaterThan(10);
  for (const { node, box } of labels.filter(({ hasLeader }) => !hasLeader)) {
    const distances = points.map((point) => distanceTo(box, point));
    expect(distances.indexOf(Math.min(...distances))).toBe(node);
  }
});

test("a wanted name whose node is hemmed in lies clear of the others, with a line to it", () => {
  const ring = [0, 1, 2, 3].map((at) => [
    200 + 16 * Math.cos((at * Math.PI) / 2),
    150 + 16 * Math.sin((at * Math.PI) / 2),
  ]);
  const points = [[200, 150], ...ring];
  const labeller = new Labeller(points.map(() => "Valjean"));
  const [{ box, hasLeader }] = labeller.placeWanted(frameOf(points), new Space(WIDTH, HEIGHT), [0], "bold");
  expect(hasLeader).toBe(true);
  expect(Math.min(...points.map((point) => distanceTo(box, point)))).toBeGreaterThan(RADIUS);
});
