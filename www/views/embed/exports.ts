import type { MenuItem } from "../../controls/Menu.js";
import type { VectorFormat } from "../../engine/index.js";
import { untrainedNotes } from "../../engine/results.js";
import { download } from "../../shell/download.js";
import { track, until } from "../../state/tasks.js";
import { graph } from "../../state/workspace.js";
import { hold, settings } from "./settings.js";
import { currentFrame, failedSettings, isTrained, waitingExports } from "./training.js";

export const EXPORTS: readonly MenuItem[] = [
  { label: "Embeddings (word2vec)", act: () => track("Exporting", exportVectors("word2vec", "txt")) },
  { label: "Embeddings (CSV)", act: () => track("Exporting", exportVectors("csv", "csv")) },
];

/** Half-trained vectors are never exported: training is finished first, at full speed. */
async function exportVectors(format: VectorFormat, extension: string): Promise<void> {
  const [asked, using] = [graph.peek(), settings.peek()];
  const isOvertaken = () => graph.value !== asked || settings.value !== using;
  waitingExports.value++;
  hold.value = undefined;
  await until(() => isTrained.value || isOvertaken() || failedSettings.value === using);
  waitingExports.value--;

  const embedding = currentFrame.peek()?.embedding;
  if (isOvertaken())
    throw new Error("Nothing was exported, as the graph or a setting changed before training ended.");
  if (!embedding || !isTrained.peek())
    throw new Error("Nothing was exported, as training stopped with an error.");
  const { bytes, notes } = await asked.write(embedding, format);
  download(
    { bytes, notes: [...notes, ...untrainedNotes(embedding.untrained, asked.ids)] },
    `${using.method}.${extension}`,
  );
}
