import type { MenuItem } from "../../controls/Menu.js";
import { settingsInUse } from "../../engine/embedding.js";
import { embeddingItems, type FinishedEmbedding } from "../../exports/items.js";
import { awaitWork } from "../../exports/waiting.js";
import { graph } from "../../state/workspace.js";
import { hold, settings } from "./settings.js";
import { currentFrame, failedSettings, isTrained, type TrainingFrame } from "./training.js";

const GROUP = "Embed";

export const EXPORTS: readonly MenuItem[] = [...embeddingItems(GROUP, finishedEmbedding)];

/** Half-trained vectors are never exported: training is finished first, at full speed. */
async function finishedFrame(): Promise<TrainingFrame> {
  const using = settings.peek();
  hold.value = undefined;
  await awaitWork(
    "embed",
    () => isTrained.value || settings.value !== using || failedSettings.value === using,
  );
  if (settings.peek() !== using)
    throw new Error("Nothing was exported, as a setting changed before training ended.");
  const frame = currentFrame.peek();
  if (!frame || !isTrained.peek())
    throw new Error("Nothing was exported, as training stopped with an error.");
  return frame;
}

async function finishedEmbedding(): Promise<FinishedEmbedding> {
  const { embedding, settings } = await finishedFrame();
  const described = { ...embedding, settings: settingsInUse(settings) };
  return { graph: graph.peek(), embedding: described, method: settings.method };
}
