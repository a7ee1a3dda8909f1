// Keeps the address equal to the state, so that Back and Forward step through runs.
import { effect, signal } from "@preact/signals";
import { describeFocus, describeRun, followLink } from "./link.js";
import { followCarried, isDownloading } from "./link-source.js";
import { describeTab, restoreTab } from "./tab.js";
import { until } from "./tasks.js";

/** Browsers limit how often an address may change, and a drag changes it many times a second. */
const QUIET_MILLISECONDS = 300;

type Place = { link: string; tab: unknown };

const linksBeingFollowed = signal(0);
let lastRun: string | undefined;
let lastChangedKeys = "";
let quietTimer: ReturnType<typeof setTimeout> | undefined;
let unwritten: Place | undefined;
/** A link whose graph was not opened stays in the address as it is, until the user moves on. */
let isLeftAlone = false;
/** While a pointer is down, whether it has changed the run yet. */
let press: { hasChanged: boolean } | undefined;

export function currentLink(): string {
  return new URL(`#${describeRun()}&${describeFocus()}`, location.href).href;
}

export async function followHistory(): Promise<void> {
  addEventListener("hashchange", () => followAddress());
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      press = type === "pointerdown" ? { hasChanged: false } : undefined;
    });
  }
  effect(() => {
    if (linksBeingFollowed.value === 0 && lastRun !== undefined)
      record(describeRun(), { link: currentLink(), tab: describeTab() });
  });
  addEventListener("beforeunload", flush);
  followCarried();
  const { state } = history;
  // The page doesn't stay blank for the length of a download.
  await Promise.race([followAddress(() => restoreTab(state)), until(() => isDownloading.value)]);
}

async function followAddress(prepare?: () => void): Promise<void> {
  clearTimeout(quietTimer);
  quietTimer = unwritten = undefined;
  linksBeingFollowed.value++;
  isLeftAlone = !(await followLink(location.hash, prepare));
  lastRun = describeRun();
  linksBeingFollowed.value--;
}

/** The changes of one drag make one entry. */
function record(run: string, place: Place): void {
  isLeftAlone &&= run === lastRun;
  if (isLeftAlone) return;
  const before = new URLSearchParams(lastRun);
  const changed = [...new URLSearchParams(run)].filter(([key, value]) => before.get(key) !== value);
  const changedKeys = changed.map(([key]) => key).join();
  const isRepeat = quietTimer !== undefined && changedKeys === lastChangedKeys && changed.length === 1;
  const isSameGesture = press ? press.hasChanged : isRepeat && !["view", "graph"].includes(changedKeys);
  if (press && run !== lastRun) press.hasChanged = true;
  if (run !== lastRun && !isSameGesture) {
    flush();
    history.pushState(place.tab, "", place.link);
  } else {
    unwritten = place;
    if (quietTimer === undefined) flush();
  }
  lastRun = run;
  lastChangedKeys = changedKeys;
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    quietTimer = undefined;
    flush();
  }, QUIET_MILLISECONDS);
}

function flush(): void {
  if (unwritten) history.replaceState(unwritten.tab, "", unwritten.link);
  unwritten = undefined;
}
