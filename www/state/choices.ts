// The settings of every view at once. A link holds those of one view; a reload and a stored graph need all.
import { signal } from "@preact/signals";
import type { Choices } from "../storage/schema.js";
import { chosenColour, chosenSize, colourChoices, sizeChoices } from "./colours.js";
import { chosenLabelColumn, labelColumns } from "./columns.js";
import { encode, LinkReader } from "./link-reader.js";
import { describeMeasuring, restoreMeasuring } from "./measures.js";
import { views } from "./view.js";

/** The settings of views that have not been loaded yet. */
const waiting = signal<Choices["views"]>({});

export function describeChoices(): Choices {
  const loaded = views.value.map((view) => [view.name, encode(view.describeRun())]);
  return {
    shared: encode([
      ["labels", chosenLabelColumn.value],
      ["colour", chosenColour.value],
      ["size", chosenSize.value],
      ...describeMeasuring("weights"),
    ]),
    views: { ...waiting.value, ...Object.fromEntries(loaded) },
  };
}

/** A value that can no longer be used gives way to its default. Without choices, the views keep theirs. */
export function restoreChoices(choices?: Choices): void {
  waiting.value = choices?.views ?? {};
  if (!choices) return;
  const shared = new LinkReader(choices.shared);
  restoreMeasuring(shared, "weights");
  restoreLabels(shared);
  restoreShading(shared);
  restoreLoadedViews();
}

export function restoreLabels(link: LinkReader): void {
  chosenLabelColumn.value = link.choice(
    "labels",
    Object.fromEntries(labelColumns.peek().map((name) => [name, name])),
  );
}

export function restoreShading(link: LinkReader): void {
  chosenColour.value = link.choice("colour", colourChoices.peek());
  chosenSize.value = link.choice("size", sizeChoices.peek());
}

function restoreLoadedViews(): void {
  const { ...rest } = waiting.peek();
  for (const view of views.peek()) {
    if (view.name in rest) view.restore(new LinkReader(rest[view.name]));
    delete rest[view.name];
  }
  waiting.value = rest;
}

views.subscribe(restoreLoadedViews);
