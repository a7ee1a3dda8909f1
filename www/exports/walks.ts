import { lawOf } from "../engine/requests.js";
import type { Settings } from "../engine/settings.js";
import { writeWalks } from "../engine/writing.js";
import { fileStem } from "../shell/download.js";
import { remark } from "../state/tasks.js";
import { graph } from "../state/workspace.js";
import { save } from "./saving.js";

/** About the most that browsers hold for a download. */
const MOST_BYTES = 2e9;

/** The walks that a run with these settings reads. A continued run's start at some nodes only. */
export async function saveWalks(settings: Settings, starts?: ArrayLike<number>): Promise<void> {
  const { walksPerNode, walkLength, weights, seed, method } = settings;
  const [{ p, q }, stopping] = [lawOf(settings), new AbortController()];
  const actions = [{ label: "Cancel", act: () => stopping.abort() }];
  // Each piece becomes a blob at once, which the browser can keep outside the page's memory.
  const blobs: Blob[] = [];
  let [bytes, shown] = [0, -1];
  const onProgress = (fraction: number) => {
    if (bytes / fraction > MOST_BYTES)
      throw new Error(
        `The walks would take ${(bytes / fraction / 1e9).toFixed(1)} GB, and a page can save ${MOST_BYTES / 1e9} GB. ` +
          "Use fewer or shorter walks, or the library's writeWalks.",
      );
    const percent = Math.floor(100 * fraction);
    if (percent !== shown) remark.value = { message: `Writing the walks: ${percent}%`, actions };
    shown = percent;
  };
  const options = { p, q, walksPerNode, walkLength, weights, seed, stem: fileStem(`${method}-walks`) };
  const file = await writeWalks(graph.peek(), { ...options, signal: stopping.signal, onProgress }, starts);
  try {
    for await (const piece of file.pieces) {
      blobs.push(new Blob([piece as BlobPart]));
      bytes += piece.length;
    }
  } finally {
    if (remark.peek()?.actions === actions) remark.value = undefined;
  }
  const notes = starts ? [`Training continued after an edit, with walks from ${starts.length} nodes.`] : [];
  save({ ...file, bytes: new Blob(blobs) }, notes);
}
