// How far the library is from the scores that tests/fixtures/reference.py expects.
import { openGraph } from "walkscope";

/**
 * @typedef {{ measure: string, options: any, values: number[] }} Case
 * @param {{ edges: string, directed: boolean, cases: Case[] }} fixture Its nodes are numbered from 0.
 * @returns {Promise<{ difference: number, notes: string[] }[]>} For each case, the largest over the nodes.
 */
export async function differences({ edges, directed, cases }) {
  const graph = await openGraph(edges, { directed, header: false });
  const results = [];
  for (const { measure, options, values } of cases) {
    if (measure === "diameter") {
      const { length } = await graph.start("diameter", options).finish();
      results.push({ difference: Math.abs(length - values[0]), notes: [] });
      continue;
    }
    const personalization = options.personalization && { ...options.personalization };
    const ours = await graph.measure(measure, { ...options, personalization });
    const gaps = values.map((value, node) => Math.abs(ours.values[graph.ids.indexOf(String(node))] - value));
    results.push({ difference: Math.max(...gaps), notes: ours.notes });
  }
  return results;
}
