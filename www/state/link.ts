// The link: everything that affects what is on screen, as the address's fragment. docs/links.md lists the keys.
import { FIRST_SAMPLE } from "../samples/catalogue.js";
import { type GraphSource, SIZE_SETTING, type Variant } from "../samples/source.js";
import { chosenColour, chosenSize, colourBy, colourChoices, sizeChoices } from "./colours.js";
import { chosenLabelColumn, labelColumn, labelColumns } from "./columns.js";
import { type Entry, LinkReader } from "./link-reader.js";
import { describeMeasuring, restoreMeasuring } from "./measures.js";
import { FILE_PREFIX, findSource, open } from "./opening.js";
import { selection } from "./selection.js";
import { problem } from "./tasks.js";
import { currentView, loadView, tabs, USUAL_VIEW, viewName } from "./view.js";
import { graph, opened } from "./workspace.js";

/** A larger selection would make the address too long to hand on. */
const MOST_LINKED_NODES = 200;

function encode(entries: Entry[]): string {
  const present = entries.filter(([, value]) => value !== undefined);
  return new URLSearchParams(present.map(([key, value]) => [key, String(value)])).toString();
}

/** The part of the link that decides the numbers. A change to it is a step in the browser's history. */
export function describeRun(): string {
  const { source, variant } = opened.value;
  return encode([
    ["view", viewName.value],
    ["graph", source.name],
    ["directed", source.canSwitchDirection ? graph.value.edges.directed : undefined],
    ...Object.entries({ ...source.generated, ...variant, directed: undefined }),
    ["labels", labelColumns.value.length > 1 ? labelColumn.value : undefined],
    ...currentView().describeRun(),
  ]);
}

/** The part that says what is being looked at. */
export function describeFocus(): string {
  const nodes = selection.value.length <= MOST_LINKED_NODES ? selection.value : [];
  const shading: Entry[] = [
    ["colour", colourBy.value],
    ["size", chosenSize.value],
  ];
  return encode([
    ...describeMeasuring(),
    ...(currentView().shading ? [] : shading),
    ...nodes.map((node): Entry => ["select", graph.value.ids[node]]),
    ...currentView().describeFocus(),
  ]);
}

/** Shows what a link describes. A value that cannot be used is reported, and its default stands in. */
export async function followLink(fragment: string): Promise<void> {
  const link = new LinkReader(fragment);
  const view = link.choice("view", Object.fromEntries(tabs.map(({ name }) => [name, name])));
  await loadView(view ?? USUAL_VIEW);
  const source = sourceIn(link);
  const faultsSoFar = link.faults.length;
  return open(source ?? FIRST_SAMPLE, source && variantIn(link, source), () => {
    viewName.value = view ?? USUAL_VIEW;
    restoreMeasuring(link);
    chosenLabelColumn.value = link.choice(
      "labels",
      Object.fromEntries(labelColumns.peek().map((name) => [name, name])),
    );
    if (!currentView().shading) {
      chosenColour.value = link.choice("colour", colourChoices.peek());
      chosenSize.value = link.choice("size", sizeChoices.peek());
    }
    selection.value = link.nodes("select");
    currentView().restore(link);
    // Without its graph, a link's other faults only follow from that.
    const faults = source ? link.faults : link.faults.slice(0, faultsSoFar);
    if (faults.length > 0) problem.value = { message: `Part of the link was not used. ${faults.join(" ")}` };
  });
}

function sourceIn(link: LinkReader): GraphSource | undefined {
  const name = link.values.get("graph") ?? FIRST_SAMPLE.name;
  const source = findSource(name);
  if (source) return source;
  link.faults.push(
    name.startsWith(FILE_PREFIX)
      ? `It was made with "${name.slice(FILE_PREFIX.length)}", which a link doesn't hold. If that was a file, open it again.`
      : `There is no sample called "${name}".`,
  );
  return undefined;
}

/** The open graph's own variant if the link means the same, so that the graph is not opened again. */
function variantIn(link: LinkReader, source: GraphSource): Variant {
  const variant = {
    directed: source.canSwitchDirection ? link.flag("directed") : undefined,
    nodes: source.generated && link.number("nodes", SIZE_SETTING),
    graphSeed: source.generated && link.number("graphSeed"),
  };
  const now = opened.peek();
  const current = { directed: now.graph.edges.directed, ...source.generated, ...now.variant };
  const isSame = (key: keyof Variant) =>
    variant[key] === (variant[key] === undefined ? now.variant : current)[key];
  if (now.source === source && (Object.keys(variant) as (keyof Variant)[]).every(isSame)) return now.variant;
  return Object.fromEntries(Object.entries(variant).filter(([, value]) => value !== undefined));
}
