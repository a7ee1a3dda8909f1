import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  /** Each value with its name on screen. */
  choices: Readonly<Record<string, string>>;
  value: string | undefined;
  onChange(value: string): void;
}

/** A row of joined buttons, of which at most one is on. */
export function Choice({ label, choices, value, onChange }: Props): JSX.Element {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {Object.entries(choices).map(([choice, name]) => (
        <label key={choice} class="option">
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}

/** The same, for more choices than fit in a row. */
export function Dropdown({ label, choices, value, onChange }: Props): JSX.Element {
  return (
    <select
      class="button"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {Object.entries(choices).map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** A choice with its name above it, and a line of help below. */
export function ChoiceField({
  help,
  isLong,
  ...choice
}: Props & { help?: string; isLong?: boolean }): JSX.Element {
  return (
    <div class="field">
      <div class="field-head">{choice.label}</div>
      {isLong ? <Dropdown {...choice} /> : <Choice {...choice} />}
      {help && <p class="help">{help}</p>}
    </div>
  );
}

/** Props that tie a choice to a signal. */
export function boundTo<T extends string | undefined>(state: {
  value: T;
}): Pick<Props, "value" | "onChange"> {
  return {
    value: state.value,
    onChange(choice) {
      state.value = choice as T;
    },
  };
}
