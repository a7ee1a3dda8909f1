// The Embed view's settings, and where in its run the user is.
import { computed } from "@preact/signals";
import { appliesTo } from "../../engine/settings.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { RunSettings, readSettings } from "../../state/run-settings.js";
import { nodesLeadingTo } from "../../state/selection.js";
import { viewName } from "../../state/view.js";
import { graph, graphSignal } from "../../state/workspace.js";

/** A walk's last step. */
export interface Footing {
  previous?: number;
  current: number;
}

export const isShown = computed(() => viewName.value === "embed");
export const runSettings = new RunSettings(() => {
  hold.value = undefined;
});
export const settings = runSettings.current;
/** A network has no pairs to step through here, and a view of its own for that. */
export const isNetwork = computed(() => settings.value.method === "graphsage");
export const usesWalks = computed(() => appliesTo(settings.value.method, "walkLength"));

/** Where training is held, if it is. The step is missing until the engine has said where it stopped. */
export const hold = graphSignal<{ step?: number; pair?: number } | undefined>(undefined);
export const pickedFooting = graphSignal<Footing | undefined>(undefined);

export function describeFocus(): Entry[] {
  const { ids } = graph.value;
  return [
    ["previous", ids[pickedFooting.value?.previous ?? -1]],
    ["current", ids[pickedFooting.value?.current ?? -1]],
    ["step", hold.value?.step],
    ["pair", hold.value?.pair],
  ];
}

export function restore(link: LinkReader): void {
  runSettings.set(readSettings(link));
  const [current] = link.nodes("current");
  const previous = link.nodes("previous").find((node) => nodesLeadingTo(current).includes(node));
  pickedFooting.value = current === undefined ? undefined : { previous, current };
  const step = link.number("step");
  hold.value = step === undefined ? undefined : { step, pair: link.number("pair") };
}
