import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  label: string;
  value: string;
  /** Called on Enter, or on leaving the box. */
  onChange(typed: string): void;
}

export function TextField({ label, value, onChange }: Props): JSX.Element {
  const draft = useSignal<string>();
  return (
    <label class="text-field">
      {label}
      <input
        type="text"
        autocomplete="off"
        data-applied={draft.value === undefined}
        value={draft.value ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onChange={(event) => {
          draft.value = undefined;
          onChange(event.currentTarget.value);
        }}
      />
    </label>
  );
}
