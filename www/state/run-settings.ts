// The settings of a training run, as a view holds them and as a link spells them.

import { batch, type Signal, signal } from "@preact/signals";
import { settingsInUse } from "../engine/embedding.js";
import { completeSettings } from "../engine/requests.js";
import { SETTING_NAMES, SETTINGS, type Settings } from "../engine/settings.js";
import type { Entry, LinkReader } from "./link-reader.js";
import { graph, type Opened, opened } from "./workspace.js";

/** The given settings, and for the rest what suits the open graph. */
export function settingsFor(given: Partial<Settings>): Settings {
  return completeSettings({ ...opened.peek().source.settings, ...given }, graph.peek().edges.nodes);
}

/** A setting that was at its default stays at its default, which the method and the length of LINE's run may move. */
export function withChanges(current: Settings, changes: Partial<Settings>): Settings {
  const [usual, next] = [current, { ...current, ...changes }].map(({ method, order, samples }) =>
    settingsFor({ method, order, samples }),
  );
  const entries = SETTING_NAMES.map((name) => [
    name,
    current[name] === usual[name] ? next[name] : current[name],
  ]);
  return { ...Object.fromEntries(entries), ...changes };
}

export function describeSettings(settings: Settings): Entry[] {
  return Object.entries(settingsInUse(settings));
}

export function readSettings(link: LinkReader): Settings {
  return settingsFor(link.settings(SETTINGS));
}

/** Whether another graph has opened, and not the same one with its direction or seed changed. */
export function isAnotherGraph(before: Opened): boolean {
  const { source, variant } = opened.peek();
  return source !== before.source || variant.nodes !== before.variant.nodes;
}

export class RunSettings {
  readonly current: Signal<Settings> = signal(settingsFor({}));
  readonly #onChange?: () => void;

  constructor(onChange?: () => void) {
    this.#onChange = onChange;
  }

  /** Keeps the same object if nothing differs, so that nothing is trained again. */
  set(next: Settings): void {
    if (SETTING_NAMES.every((name) => next[name] === this.current.peek()[name])) return;
    batch(() => {
      this.current.value = next;
      this.#onChange?.();
    });
  }

  readonly change = (changes: Partial<Settings>): void => this.set(withChanges(this.current.peek(), changes));

  /** What the user is exploring carries over to another graph; what depends on the graph's size doesn't. */
  readonly carryOver = (before: Opened): void => {
    const { method, order, p, q, seed } = this.current.peek();
    if (isAnotherGraph(before)) this.set(settingsFor({ method, order, p, q, seed }));
  };
}
