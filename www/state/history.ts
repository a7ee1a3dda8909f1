// Keeps the address equal to the state, so that Back and Forward step through runs.
import { effect, signal } from "@preact/signals";
import { describeFocus, describeRun, followLink } from "./link.js";

/** Browsers limit how often an address may change, and a drag changes it many times a second. */
const QUIET_MILLISECONDS = 300;

const linksBeingFollowed = signal(0);
let lastRun: string | undefined;
let lastChangedKeys = "";
let quietTimer: ReturnType<typeof setTimeout> | undefined;
let unwritten: string | undefined;
/** While a pointer is down, whether it has changed the run yet. */
let press: { hasChanged: boolean } | undefined;

export function currentLink(): string {
  return new URL(`#${describeRun()}&${describeFocus()}`, location.href).href;
}

export async function followHistory(): Promise<void> {
  addEventListener("hashchange", followAddress);
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      press = type === "pointerdown" ? { hasChanged: false } : undefined;
    });
  }
  effect(() => {
    if (linksBeingFollowed.value === 0 && lastRun !== undefined) record(describeRun(), currentLink());
  });
  await followAddress();
}

async function followAddress(): Promise<void> {
  clearTimeout(quietTimer);
  quietTimer = unwritten = undefined;
  linksBeingFollowed.value++;
  await followLink(location.hash);
  lastRun = describeRun();
  linksBeingFollowed.value--;
}

/** The changes of one drag make one entry. */
function record(run: string, link: string): void {
  const before = new URLSearchParams(lastRun);
  const changed = [...new URLSearchParams(run)].filter(([key, value]) => before.get(key) !== value);
  const changedKeys = changed.map(([key]) => key).join();
  const isRepeat = quietTimer !== undefined && changedKeys === lastChangedKeys && changed.length === 1;
  const isSameGesture = press ? press.hasChanged : isRepeat && !["view", "graph"].includes(changedKeys);
  if (press && run !== lastRun) press.hasChanged = true;
  if (run !== lastRun && !isSameGesture) {
    flush();
    history.pushState(null, "", link);
  } else {
    unwritten = link;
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
  if (unwritten) history.replaceState(null, "", unwritten);
  unwritten = undefined;
}
