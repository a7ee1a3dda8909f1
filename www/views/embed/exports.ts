import type { MenuItem } from "../../controls/Menu.js";
import { settingsInUse } from "../../engine/embedding.js";
import { embeddingItems, type FinishedEmbedding, literal, saving } from "../../exports/items.js";
import { awaitWork, exportItem } from "../../exports/waiting.js";
import { fileStem } from "../../shell/download.js";
import type { RunCode } from "../../state/view.js";
import { graph } from "../../state/workspace.js";
import { ancestor } from "./continuing.js";
import { finishedProjection } from "./projection.js";
import { hold, settings, usesWalks } from "./settings.js";
import { currentFrame, failedSettings, isTrained, type TrainingFrame } from "./training.js";

const GROUP = "Embed";

export const EXPORTS: readonly MenuItem[] = [
  ...embeddingItems(GROUP, finishedEmbedding),
  { ...exportItem(GROUP, "Walks (text)", exportWalks), isOffered: () => usesWalks.peek() },
  exportItem(GROUP, "Projection (CSV)", exportProjection),
];

export function code(): RunCode {
  const using = settings.peek();
  return {
    lines: `const embedding = await graph.embed(${literal(settingsInUse(using))});`,
    usesNodeData: using.method === "graphsage" && graph.peek().data.features !== undefined,
    note:
      ancestor.peek() && "It trains from the start, while the run on screen continued from before an edit.",
  };
}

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
  const continued = embedding.resumed && { continued: true };
  const described = { ...embedding, settings: { ...settingsInUse(settings), ...continued } };
  return { graph: graph.peek(), embedding: described, method: settings.method };
}

async function exportWalks(): Promise<void> {
  const using = settings.peek();
  // Only the run knows where a continued run's walks start.
  const starts = ancestor.peek() && (await finishedFrame()).embedding.resumed?.starts;
  await (await import("../../exports/walks.js")).saveWalks(using, starts);
}

async function exportProjection(): Promise<void> {
  const [asked, { settings }] = [graph.peek(), await finishedFrame()];
  const [picture, { save }] = await Promise.all([finishedProjection(), saving()]);
  const stem = fileStem(`${settings.method}-${picture.settings.method}`);
  save(await asked.writeProjection(picture, { stem }), ["y points down, as on screen."]);
}
