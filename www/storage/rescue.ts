import { track } from "../state/tasks.js";
import type { OwnGraph } from "./own-graph.js";

/** Saves the workspace file, with every graph or with one alone. */
export function saveWorkspace(only?: OwnGraph): Promise<void> {
  return track(
    "Saving the workspace",
    import("./workspace-file.js").then(({ save }) => save(only)),
  );
}

export const SAVE_WORKSPACE = { label: "Save workspace file", act: () => void saveWorkspace() };
