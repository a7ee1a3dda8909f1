/** A place for each node, centred on 0, with its longer side from -1 to 1. */
export interface Picture {
  /** An x and a y for each node. */
  positions: Float32Array;
  halfWidth: number;
  halfHeight: number;
}

/** Centres and scales these positions, keeping their proportions. */
export function pictureOf(raw: Float32Array): Picture {
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (let at = 0; at < raw.length; at++) {
    low[at & 1] = Math.min(low[at & 1], raw[at]);
    high[at & 1] = Math.max(high[at & 1], raw[at]);
  }
  const [width, height] = [high[0] - low[0], high[1] - low[1]];
  const side = Math.max(width, height) || 1;
  return {
    positions: raw.map((value, at) => (2 * value - low[at & 1] - high[at & 1]) / side),
    halfWidth: width / side,
    halfHeight: height / side,
  };
}

/** The picture that lies this share of the way from one to the other. */
export function blend(from: Picture, to: Picture, share: number): Picture {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return {
    positions: from.positions.map((value, at) => mix(value, to.positions[at])),
    halfWidth: mix(from.halfWidth, to.halfWidth),
    halfHeight: mix(from.halfHeight, to.halfHeight),
  };
}
