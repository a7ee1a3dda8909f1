// The benchmarks' generated graphs: weighted, with hubs and communities.

/**
 * @typedef {object} Plan
 * @property {number} nodes A multiple of `communities`. Node v is in community v modulo that.
 * @property {number} edgesPerNode
 * @property {number} communities
 * @property {number} inside The share of the edges that are kept within a community.
 */

/**
 * Numbers between 0 and 1, the same for one seed.
 * @param {number} seed
 */
export function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/**
 * An edge list, in which low numbers are hubs.
 * @param {Plan} plan
 */
export function plantedGraph({ nodes, edgesPerNode, communities, inside }, seed = 1) {
  const [random, edges] = [randomNumbers(seed), new Map()];
  while (edges.size < edgesPerNode * nodes) {
    const [source, drawn] = [Math.floor(edges.size / edgesPerNode), Math.floor(nodes * random() ** 3)];
    const target = random() < inside ? drawn - (drawn % communities) + (source % communities) : drawn;
    const pair = Math.min(source, target) * nodes + Math.max(source, target);
    if (source !== target && !edges.has(pair))
      edges.set(pair, `${source}\t${target}\t${1 + Math.floor(9 * random())}\n`);
  }
  return [...edges.values()].join("");
}
