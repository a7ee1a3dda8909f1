// Plain versions of the usual scores for an embedding, independent of the engine.
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function rowsOf(values, width) {
  return Array.from({ length: values.length / width }, (_, row) => [
    ...values.subarray(row * width, (row + 1) * width),
  ]);
}

export function unitRows({ vectors, dimensions }) {
  return rowsOf(vectors, dimensions).map((row) => {
    const length = Math.hypot(...row);
    return row.map((value) => value / length);
  });
}

function squaredDistance(a, b) {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
}

function centroid(rows) {
  return rows[0].map((_, at) => mean(rows.map((row) => row[at])));
}

/** Each row's cluster, 0 or 1, from the best of ten runs of Lloyd's algorithm. */
export function twoMeans(rows) {
  // Park and Miller's generator, so that the starts never change.
  let state = 1;
  const draw = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const runs = Array.from({ length: 10 }, () => {
    const first = draw(rows.length);
    return lloyd(rows, [rows[first], rows[(first + 1 + draw(rows.length - 1)) % rows.length]]);
  });
  return runs.reduce((best, run) => (run.inertia < best.inertia ? run : best)).clusters;
}

function lloyd(rows, centres) {
  const clusters = rows.map((row) =>
    Number(squaredDistance(row, centres[1]) < squaredDistance(row, centres[0])),
  );
  const next = [0, 1].map((cluster) => centroid(rows.filter((_, row) => clusters[row] === cluster)));
  if (String(next) !== String(centres)) return lloyd(rows, next);
  return { clusters, inertia: sum(rows.map((row, at) => squaredDistance(row, centres[clusters[at]]))) };
}

/** The share of rows whose nearest other row has the same label. */
export function nearestNeighbourAccuracy(rows, labels) {
  const isRight = rows.map((row, self) => {
    const distances = rows.map((other, at) => (at === self ? Infinity : squaredDistance(row, other)));
    return labels[distances.indexOf(Math.min(...distances))] === labels[self];
  });
  return mean(isRight);
}

/** As scipy.spatial.procrustes defines it, for points in a plane. */
export function procrustesDisparity(first, second) {
  const [a, b] = [first, second].map((points) => {
    const centre = centroid(points);
    const size = Math.sqrt(sum(points.map((point) => squaredDistance(point, centre))));
    return points.map((point) => point.map((value, axis) => (value - centre[axis]) / size));
  });
  const [[xx, xy], [yx, yy]] = [0, 1].map((i) =>
    [0, 1].map((j) => sum(a.map((point, at) => point[i] * b[at][j]))),
  );
  // A 2×2 matrix's singular values add up to the root of this.
  return 1 - (xx ** 2 + xy ** 2 + yx ** 2 + yy ** 2 + 2 * Math.abs(xx * yy - xy * yx));
}
