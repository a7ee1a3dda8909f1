// The Embed view's settings, and where in its run the user is.
import { batch, computed, signal } from "@preact/signals";
import {
  appliesTo,
  completeSettings,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
} from "../../engine/settings.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { nodesLeadingTo } from "../../state/selection.js";
import { viewName } from "../../state/view.js";
import { graph, graphSignal, type Opened, opened } from "../../state/workspace.js";

/** A walk's last step. */
export interface Footing {
  previous?: number;
  current: number;
}

export const isShown = computed(() => viewName.value === "embed");
export const settings = signal<Settings>(settingsFor({}));

/** Where training is held, if it is. The step is missing until the engine has said where it stopped. */
export const hold = graphSignal<{ step?: number; pair?: number } | undefined>(undefined);
export const pickedFooting = graphSignal<Footing | undefined>(undefined);

/** The given settings, and for the rest what suits the open graph. */
function settingsFor(given: Partial<Settings>): Settings {
  return completeSettings({ ...opened.peek().source.settings, ...given }, graph.peek().edges.nodes);
}

/** Keeps the same object if nothing differs, so that nothing is trained again. */
function setSettings(next: Settings): void {
  if (SETTING_NAMES.every((name) => next[name] === settings.peek()[name])) return;
  batch(() => {
    settings.value = next;
    hold.value = undefined;
  });
}

/** A setting that was at its default stays at its default, which a change of method may move. */
export function changeSettings(changes: Partial<Settings>): void {
  const current = settings.peek();
  const [usual, next] = [current.method, changes.method ?? current.method].map((method) =>
    settingsFor({ method }),
  );
  const entries = SETTING_NAMES.map((name) => [
    name,
    current[name] === usual[name] ? next[name] : current[name],
  ]);
  setSettings({ ...Object.fromEntries(entries), ...changes });
}

/** What the user is exploring carries over to another graph; what depends on the graph's size doesn't. */
export function carrySettingsOver(before: Opened): void {
  const { source, variant } = opened.peek();
  const { method, p, q, seed } = settings.peek();
  if (source !== before.source || variant.nodes !== before.variant.nodes)
    setSettings(settingsFor({ method, p, q, seed }));
}

export function describeRun(): Entry[] {
  const names = SETTING_NAMES.filter((name) => appliesTo(settings.value.method, name));
  return names.map((name) => [name, settings.value[name]]);
}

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
  const given = SETTING_NAMES.map((name) => [name, link.setting(name, SETTINGS[name])]);
  setSettings(settingsFor(Object.fromEntries(given.filter(([, value]) => value !== undefined))));
  const [current] = link.nodes("current");
  const previous = link.nodes("previous").find((node) => nodesLeadingTo(current).includes(node));
  pickedFooting.value = current === undefined ? undefined : { previous, current };
  const step = link.number("step");
  hold.value = step === undefined ? undefined : { step, pair: link.number("pair") };
}
