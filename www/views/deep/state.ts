// What the Deep aggregation view's modes share.
import { signal } from "@preact/signals";
import { viewName } from "../../state/view.js";
import type { Mode } from "../network/Modes.js";
import { Setup } from "../network/setup.js";
import { Training } from "../network/training.js";

const samples = ["cora", "communities"];

export const MODES = {
  problem: {
    title: "The problem",
    help: "A tree for each node soon explodes.",
    samples: ["five-nodes", "cora"],
  },
  train: { title: "Train", help: "Each hop once, and a gate on each.", samples },
  depths: { title: "By depth", help: "Both models, at depths 1 to 32.", samples },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

export const DEEPEST = 32;
export const USUAL_MODE = "problem";
export const mode = signal<ModeName>(USUAL_MODE);
export const setup = new Setup("deep", ["labels", "communities", "painted", "walks"]);
export const training = new Training(setup, "Deep aggregation");

export function isIn(name: ModeName): boolean {
  return viewName.value === "deep" && mode.value === name;
}
