// The runs that the user has pinned. The Embed view pins too, so this loads with the first picture.
import { batch, computed, signal } from "@preact/signals";
import { settingsInUse } from "../../engine/embedding.js";
import { SETTING_NAMES, SETTINGS, type Settings } from "../../engine/settings.js";
import { PRESETS } from "../../shell/RunFields.js";
import { type Entry, LinkReader } from "../../state/link-reader.js";
import { describeSettings, readSettings, settingsFor } from "../../state/run-settings.js";
import { remarkBriefly } from "../../state/tasks.js";
import { viewName } from "../../state/view.js";
import { runSettings as embedSettings } from "../embed/settings.js";

const MOST_PINS = 50;

export const pins = signal(usualPins());
/** The places in `pins` of the two runs that are side by side. */
const chosenSides = signal<readonly number[]>([0, 1]);
export const sides = computed(() => chosenSides.value.map((at) => Math.min(at, pins.value.length - 1)));

/** The two presets, so that there is something to compare from the start. */
function usualPins(): readonly Settings[] {
  return [PRESETS.Explore, PRESETS["Stay local"]].map(settingsFor);
}

export function resetPins(): void {
  batch(() => {
    pins.value = usualPins();
    chosenSides.value = [0, 1];
  });
}

export const pinKey = (settings: Settings): string => JSON.stringify(settingsInUse(settings));
const placeOf = (settings: Settings) => pins.value.map(pinKey).indexOf(pinKey(settings));
export const isPinned = (settings: Settings): boolean => placeOf(settings) >= 0;

export function showOnSide(side: number, at: number): void {
  chosenSides.value = sides.peek().with(side, at);
}

/** A new pin goes on the right, and what was there moves to the left. */
export function togglePin(settings: Settings): void {
  const [at, before] = [placeOf(settings), pins.peek()];
  if (at < 0 && before.length >= MOST_PINS) {
    remarkBriefly(`At most ${MOST_PINS} runs can be pinned. Remove one first.`);
    return;
  }
  batch(() => {
    const [first, second] = sides.peek().map((side) => Math.max(0, side - Number(at >= 0 && side > at)));
    chosenSides.value = at < 0 ? [second, before.length] : [first, second];
    pins.value = at < 0 ? [...before, settings] : before.toSpliced(at, 1);
  });
}

export function openInEmbed(settings: Settings): void {
  batch(() => {
    embedSettings.set(settings);
    viewName.value = "embed";
  });
}

/** The method, what tells its runs apart most, and whatever else is not at its default. */
export function pinName(settings: Settings): string {
  const [used, usual] = [settingsInUse(settings), settingsFor({ method: settings.method })];
  const isTelling = (name: keyof Settings) =>
    ["p", "q", "order", "aggregator"].includes(name) || settings[name] !== usual[name];
  const details = SETTING_NAMES.filter((name) => name in used && name !== "seed" && isTelling(name)).map(
    (name) => `${name} ${settings[name]}`,
  );
  return [SETTINGS.method.choices[settings.method], ...details, `seed ${settings.seed}`].join(" · ");
}

/** Each pin is a link of its own, with commas and colons in place of & and =. An empty one means no pins. */
export function describePins(): Entry[] {
  const texts = pins.value.map((pin) =>
    describeSettings(pin)
      .map((entry) => entry.join(":"))
      .join(),
  );
  const [a, b] = sides.value.map((at) => Math.max(0, at) + 1);
  return [...(texts.length > 0 ? texts : [""]).map((text): Entry => ["pin", text]), ["a", a], ["b", b]];
}

export function restorePins(link: LinkReader): void {
  if (!link.values.has("pin")) return;
  const texts = link.values.getAll("pin").filter(Boolean);
  if (texts.length > MOST_PINS) link.faults.push(`Only the first ${MOST_PINS} pins are used.`);
  const given = texts.slice(0, MOST_PINS).map((text) => {
    const own = new LinkReader(text.replaceAll(",", "&").replaceAll(":", "="));
    const settings = readSettings(own);
    link.faults.push(...own.faults);
    return settings;
  });
  pins.value = [...new Map(given.map((pin) => [pinKey(pin), pin])).values()];
  chosenSides.value = ["a", "b"].map((key, side) => Math.max(1, link.number(key) ?? side + 1) - 1);
}
