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
