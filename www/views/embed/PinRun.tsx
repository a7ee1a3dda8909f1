import type { JSX } from "preact";
import { IconButton } from "../../controls/Icon.js";
import { remark, track } from "../../state/tasks.js";
import { loadView, showView } from "../../state/view.js";
import { isPinned, pinName, togglePin } from "../compare/pins.js";
import { settings } from "./settings.js";

/** Keeps the run on screen for the Compare view. */
export function PinRun(): JSX.Element {
  return <IconButton icon="pin" label="Pin this run" isPressed={isPinned(settings.value)} onClick={pin} />;
}

function pin(): Promise<void> {
  const run = settings.peek();
  const isWanted = !isPinned(run);
  // Its view keeps the pins in links and in storage.
  const pinning = loadView("compare").then(() => {
    if (isPinned(run) !== isWanted) togglePin(run);
    const actions = [{ label: "Compare", act: () => void showPins() }];
    remark.value = isPinned(run) ? { message: `Pinned ${pinName(run)}.`, actions } : undefined;
  });
  return track("Pinning", pinning);
}

async function showPins(): Promise<void> {
  (await import("../compare/settings.js")).mode.value = "pins";
  remark.value = undefined;
  await showView("compare");
}
