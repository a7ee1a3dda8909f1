// What the GraphSAGE view's modes share.
import { signal } from "@preact/signals";
import { viewName } from "../../state/view.js";
import type { Mode } from "../network/Modes.js";
import { Setup } from "../network/setup.js";
import { Training } from "../network/training.js";

export const MODES = {
  step: {
    title: "Step through",
    help: "One node's vector, stage by stage.",
    samples: ["five-nodes", "art-philo-science"],
  },
  train: { title: "Train", help: "Learn weights that all nodes share.", samples: ["cora", "roles"] },
  new: {
    title: "New nodes",
    help: "Embed what training never saw.",
    samples: ["art-philo-science", "roles"],
  },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

export const USUAL_MODE = "train";
export const mode = signal<ModeName>(USUAL_MODE);
export const setup = new Setup("graphsage", ["labels", "walks", "painted"]);
export const training = new Training(setup, "GraphSAGE");

export function isIn(name: ModeName): boolean {
  return viewName.value === "graphsage" && mode.value === name;
}
