// The link: everything that affects what is on screen, as the address's fragment. docs/links.md lists the keys.
import { appliesTo, objection, SETTING_NAMES, SETTINGS, type Settings } from "../engine/settings.js";
import { FIRST_SAMPLE } from "../samples/catalogue.js";
import { type GraphSource, SIZE_SETTING, type Variant } from "../samples/source.js";
import { chosenColour, colourBy, colourChoices } from "./colours.js";
import { FILE_PREFIX, findSource, open } from "./opening.js";
import { nodeById, nodesLeadingTo, pickedFooting, selection } from "./selection.js";
import { problem } from "./tasks.js";
import { graph, hold, opened, setSettings, settings, settingsFor } from "./workspace.js";

/** A larger selection would make the address too long to hand on. */
const MOST_LINKED_NODES = 200;

type Entry = [key: string, value: string | number | boolean | undefined];

function encode(entries: Entry[]): string {
  const present = entries.filter(([, value]) => value !== undefined);
  return new URLSearchParams(present.map(([key, value]) => [key, String(value)])).toString();
}

/** The part of the link that decides the numbers. A change to it is a step in the browser's history. */
export function describeRun(): string {
  const { source, variant } = opened.value;
  const { directed } = graph.value.edges;
  const names = SETTING_NAMES.filter((name) => appliesTo(settings.value.method, name));
  return encode([
    ["view", "embed"],
    ["graph", source.name],
    ["directed", source.canSwitchDirection ? directed : undefined],
    ...Object.entries({ ...source.generated, ...variant, directed: undefined }),
    ...names.map((name): Entry => [name, settings.value[name]]),
  ]);
}

/** The part that says what is being looked at. */
export function describeFocus(): string {
  const idOf = (node?: number) => (node === undefined ? undefined : graph.value.ids[node]);
  const nodes = selection.value.length <= MOST_LINKED_NODES ? selection.value : [];
  return encode([
    ["colour", colourBy.value],
    ...nodes.map((node): Entry => ["select", idOf(node)]),
    ["previous", idOf(pickedFooting.value?.previous)],
    ["current", idOf(pickedFooting.value?.current)],
    ["step", hold.value?.step],
    ["pair", hold.value?.pair],
  ]);
}

/** Shows what a link describes. A value that cannot be used is reported, and its default stands in. */
export function followLink(fragment: string): Promise<void> {
  const link = new Link(fragment);
  link.choice("view", ["embed"]);
  const source = link.source();
  const variant = link.variant(source);
  const given = link.settings();
  return open(source, variant, () => {
    setSettings(settingsFor(opened.peek(), given));
    chosenColour.value = link.choice("colour", Object.keys(colourChoices.peek()));
    selection.value = link.nodes("select");
    const [current] = link.nodes("current");
    const previous = link.nodes("previous").find((node) => nodesLeadingTo(current).includes(node));
    pickedFooting.value = current === undefined ? undefined : { previous, current };
    const step = link.whole("step");
    hold.value = step === undefined ? undefined : { step, pair: link.whole("pair") };
    if (link.faults.length > 0)
      problem.value = { message: `Part of the link was not used. ${link.faults.join(" ")}` };
  });
}

class Link {
  readonly faults: string[] = [];
  readonly #values: URLSearchParams;

  constructor(fragment: string) {
    this.#values = new URLSearchParams(fragment.replace(/^#/, ""));
  }

  source(): GraphSource {
    const name = this.#values.get("graph") ?? FIRST_SAMPLE.name;
    const source = findSource(name);
    if (source) return source;
    this.faults.push(
      name.startsWith(FILE_PREFIX)
        ? `It was made with the file "${name.slice(FILE_PREFIX.length)}", which a link doesn't hold. Open that file again.`
        : `There is no sample called "${name}".`,
    );
    for (const key of ["select", "previous", "current", "colour"]) this.#values.delete(key);
    return FIRST_SAMPLE;
  }

  /** Only what differs from how the graph is open now, so that an unchanged graph is not opened again. */
  variant(source: GraphSource): Variant {
    const directed = source.canSwitchDirection ? this.choice("directed", ["true", "false"]) : undefined;
    const variant = {
      directed: directed ? directed === "true" : undefined,
      nodes: source.generated && this.whole("nodes", SIZE_SETTING.range),
      graphSeed: source.generated && this.whole("graphSeed"),
    };
    const now = opened.peek();
    const current = { directed: now.graph.edges.directed, ...source.generated, ...now.variant };
    const keys = Object.keys(variant) as (keyof Variant)[];
    const isSame = (key: keyof Variant) =>
      variant[key] === (variant[key] === undefined ? now.variant : current)[key];
    if (now.source === source && keys.every(isSame)) return now.variant;
    return Object.fromEntries(Object.entries(variant).filter(([, value]) => value !== undefined));
  }

  settings(): Partial<Settings> {
    const entries = SETTING_NAMES.flatMap((name) => {
      const text = this.#values.get(name);
      if (text === null) return [];
      const value = "choices" in SETTINGS[name] || Number.isNaN(Number(text || NaN)) ? text : Number(text);
      const fault = objection(name, SETTINGS[name], value);
      if (fault) this.faults.push(fault);
      return fault ? [] : [[name, value]];
    });
    return Object.fromEntries(entries);
  }

  choice(key: string, choices: string[]): string | undefined {
    const text = this.#values.get(key) ?? undefined;
    if (text === undefined || choices.includes(text)) return text;
    this.faults.push(`${key} must be ${choices.map((choice) => `"${choice}"`).join(" or ")}, not "${text}".`);
    return undefined;
  }

  whole(key: string, [least, most]: readonly [number, number] = [0, 2 ** 32 - 1]): number | undefined {
    const text = this.#values.get(key);
    if (text === null) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    this.faults.push(`${key} must be a whole number from ${least} to ${most}, not "${text}".`);
    return undefined;
  }

  nodes(key: string): number[] {
    return [...new Set(this.#values.getAll(key))].flatMap((id) => {
      const node = nodeById.peek().get(id);
      if (node === undefined) this.faults.push(`The graph has no node "${id}".`);
      return node ?? [];
    });
  }
}
