import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { type NumberSetting, objection } from "../engine/settings.js";
import { parseTyped } from "./numbers.js";

/** A slider's stops for each doubling. */
const STOPS_PER_OCTAVE = 4;

interface Props {
  setting: NumberSetting;
  value: number;
  onChange(value: number): void;
  /** Where the slider can stop, if not on the setting's logarithmic scale. */
  stops?: number[];
  children?: ComponentChildren;
}

/** A number that can be typed, and dragged on a logarithmic slider if its setting has one. */
export function NumberField({
  setting,
  value,
  onChange,
  stops = stopsOf(setting),
  children,
}: Props): JSX.Element {
  const id = useId();
  const draft = useSignal<string>();
  const fault = useSignal<string>();
  const name = [setting.label, setting.symbol].filter(Boolean).join(" ");

  const commit = (next: number, typed?: string) => {
    fault.value = objection(setting.symbol ?? setting.label, setting, Number.isNaN(next) ? typed : next);
    draft.value = undefined;
    if (!fault.value) onChange(next);
  };

  return (
    <div class="field">
      <div class="field-head">
        <label for={id}>
          {setting.label} {setting.symbol && <var>{setting.symbol}</var>}
        </label>
        <input
          id={id}
          class="number"
          type="text"
          inputMode="decimal"
          autocomplete="off"
          aria-describedby={`${id}-help`}
          value={draft.value ?? String(value)}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
          onChange={({ currentTarget: { value: text } }) => commit(parseTyped(text), text)}
        />
        {children}
      </div>
      {stops.length > 0 && (
        <input
          type="range"
          aria-label={name}
          aria-valuetext={String(value)}
          min={0}
          max={stops.length - 1}
          value={nearestStop(stops, value)}
          onInput={(event) => commit(stops[event.currentTarget.valueAsNumber])}
        />
      )}
      <p
        id={`${id}-help`}
        class={fault.value ? "help fault" : "help"}
        role={fault.value ? "alert" : undefined}
      >
        {fault.value ?? setting.help}
      </p>
    </div>
  );
}

/** Round numbers, evenly spaced in their logarithm. */
function stopsOf({ slider, whole }: NumberSetting): number[] {
  if (!slider) return [];
  const [low, high] = slider;
  const steps = Math.round(Math.log2(high / low) * STOPS_PER_OCTAVE);
  const stops = Array.from({ length: steps + 1 }, (_, step) => {
    const exact = low * (high / low) ** (step / steps);
    const isPowerOfTwo = Math.abs(Math.log2(exact) - Math.round(Math.log2(exact))) < 1e-9;
    const round = Number(exact.toPrecision(isPowerOfTwo ? 4 : 2));
    return whole ? Math.round(round) : round;
  });
  return [...new Set(stops)];
}

function nearestStop(stops: number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
