// An export waits for a view's work, which meanwhile runs at full speed, whichever view is shown.
import { signal } from "@preact/signals";
import type { MenuItem } from "../controls/Menu.js";
import { track, until } from "../state/tasks.js";
import { graph } from "../state/workspace.js";

const waits = signal<readonly { view: string }[]>([]);

export function isAwaited(view: string): boolean {
  return waits.value.some((wait) => wait.view === view);
}

/** Resolves once `isOver`, which reads signals, holds. Rejects if the graph changes first. */
export async function awaitWork(view: string, isOver: () => boolean): Promise<void> {
  const [wait, asked] = [{ view }, graph.peek()];
  waits.value = [...waits.peek(), wait];
  await until(() => graph.value !== asked || isOver());
  waits.value = waits.peek().filter((other) => other !== wait);
  if (graph.peek() !== asked) throw new Error("Nothing was exported, as the graph changed in the meantime.");
}

/** A menu item whose work shows in the status line. */
export function exportItem(group: string, label: string, work: () => Promise<unknown>): MenuItem {
  return { group, label, act: () => void track("Exporting", work()) };
}
