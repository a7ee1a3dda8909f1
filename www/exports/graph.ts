// The open graph, with what the page has computed about its nodes.
import type { Graph, GraphFormat } from "../engine/index.js";
import { type Picture, pictureOf } from "../scene/picture.js";
import { fileStem } from "../shell/download.js";
import { communities, connectivity, isLayingOut, layout } from "../state/structure.js";
import { graph } from "../state/workspace.js";
import { finishedMeasures } from "./measures.js";
import { save } from "./saving.js";
import { awaitWork } from "./waiting.js";

/** The distance between neighbouring nodes at which Gephi's default nodes don't overlap. */
const SPACING = 60;

export async function saveGraph(format: GraphFormat): Promise<void> {
  const [asked, stem] = [graph.peek(), fileStem("graph")];
  const isReady = () => !!(communities.value && connectivity.value && layout.value) && !isLayingOut.value;
  const [measures] = await Promise.all([finishedMeasures(), awaitWork("graph", isReady)]);
  const groups = {
    community: communities.peek(),
    component: connectivity.peek()?.weak,
    strongComponent: asked.edges.directed ? connectivity.peek()?.strong : undefined,
  };
  const columns = new Map<string, ArrayLike<number>>(measures.columns);
  // They count from 1, as in the legend.
  for (const [name, members] of Object.entries(groups))
    if (members)
      columns.set(
        name,
        members.map((group) => group + 1),
      );
  const positions = positionsOf(asked, layout.peek() as Picture);
  save(await asked.writeGraph(format, { stem, columns, positions }), measures.notes);
}

/** A file's own positions stay as they are, unless the user has moved a node. */
function positionsOf({ ids, data }: Graph, { positions }: Picture): Float32Array {
  const own = pictureOf(data.positions, {}).positions;
  const isOwn = own.length > 0 && positions.every((value, at) => value === own[at]);
  return isOwn ? data.positions : positions.map((value) => (value * SPACING * Math.sqrt(ids.length)) / 2);
}
