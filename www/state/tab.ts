// What a reload brings back besides the address. It lies in the tab's history, which no other tab can touch.
import * as v from "valibot";
import { FORMAT_VERSION } from "../storage/database.js";
import { CHOICES, PLACES } from "../storage/schema.js";
import { describeChoices, restoreChoices } from "./choices.js";
import { opened } from "./workspace.js";

const TAB = v.object({ version: v.literal(FORMAT_VERSION), choices: CHOICES, places: v.optional(PLACES) });

/** Nodes that were moved in a sample are kept here, so that the sample stays the same for the next visit. */
export function describeTab(): object {
  const { source, placed } = opened.value;
  return { version: FORMAT_VERSION, choices: describeChoices(), places: source.id ? undefined : placed };
}

export function restoreTab(state: unknown): void {
  const { success, output } = v.safeParse(TAB, state);
  if (!success) return;
  restoreChoices(output.choices);
  const now = opened.peek();
  if (output.places?.positions.length === 2 * now.graph.ids.length)
    opened.value = { ...now, placed: output.places };
}
