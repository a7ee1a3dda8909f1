import type { ComponentChildren, JSX } from "preact";
import type { Setting } from "../engine/settings.js";
import { ChoiceField } from "./Choice.js";
import { NumberField } from "./NumberField.js";

/** Choices with longer names than this, in all, are a drop-down list. */
const MOST_LETTERS = 32;

interface Props<Name extends string> {
  table: Readonly<Record<Name, Setting>>;
  name: Name;
  values: Readonly<Record<NoInfer<Name>, string | number>> & { method?: string };
  /** It is given only values that the table allows. */
  onChange(changes: object): void;
  children?: ComponentChildren;
}

/** The control for a row of a table of settings, if the current method uses it. */
export function SettingField<Name extends string>({
  table,
  name,
  values,
  onChange,
  children,
}: Props<Name>): JSX.Element | null {
  const setting: Setting = table[name];
  const change = (next: string | number) => onChange({ [name]: next });
  if (values.method && setting.methods?.includes(values.method) === false) return null;
  if ("choices" in setting)
    return (
      <ChoiceField
        {...setting}
        isLong={Object.values(setting.choices).join("").length > MOST_LETTERS}
        value={String(values[name])}
        onChange={change}
      />
    );
  return (
    <NumberField setting={setting} value={Number(values[name])} onChange={change}>
      {children}
    </NumberField>
  );
}
