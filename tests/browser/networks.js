// What the tests of the two network views share.
import { readFile } from "node:fs/promises";
import { openGraph } from "walkscope";
import { readSample } from "../library/sample-graphs.js";
import { expect } from "./fixtures.js";
import { numberIn } from "./walkscope.js";

/** The numbers of each strip with this name. */
export async function strips(app, name) {
  await app.done();
  const lists = await app.page.getByRole("list", { name, exact: true }).all();
  return Promise.all(
    lists.map(async (list) => (await list.getByRole("listitem").allTextContents()).map(numberIn)),
  );
}

export async function strip(app, name) {
  return (await strips(app, name))[0];
}

/** A table's numbers, by the name of their row. */
export async function figures(app, name) {
  await app.done();
  const rows = await app.rows(name);
  return Object.fromEntries(
    rows.map(([row, ...cells]) => [row, cells.map((cell) => numberIn(cell.replaceAll(",", "")))]),
  );
}

export async function saved(app, act) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), act()]);
  return readFile(await download.path(), "utf8");
}

export async function expectNoNaN(app) {
  await expect(app.page.getByRole("main")).not.toContainText(/NaN|Infinity|undefined/);
}

/** The library's result on a sample, with its features written out in full. */
export async function classifySample(name, options) {
  const { ids, sources, targets, classes, labels, features } = readSample(name);
  const edges = sources.map((source, edge) => `${ids[source]},${ids[targets[edge]]}`);
  const graph = await openGraph(["source,target", ...ids, ...edges].join("\n"));
  const values = features && new Float32Array(ids.length * features.names.length);
  let entry = 0;
  features?.gaps.forEach((gaps, node) => {
    let at = node * features.names.length;
    for (const gap of gaps) {
      at += gap;
      values[at] = features.values?.[entry++] ?? 1;
    }
  });
  const given = features ? { columns: features.names, values } : "identity";
  return {
    ids,
    ...(await graph.classify({ features: given, labels: labels.map((label) => classes[label]), ...options })),
  };
}
