import type { ComponentChildren, JSX } from "preact";
import { appliesTo, SETTINGS, type Setting, type SettingName } from "../engine/settings.js";
import { changeSettings, settings } from "../state/workspace.js";
import { Choice } from "./Choice.js";
import { NumberField } from "./NumberField.js";

interface Props {
  name: SettingName;
  children?: ComponentChildren;
}

/** The control for a row of the settings table, if the current method uses it. */
export function SettingField({ name, children }: Props): JSX.Element | null {
  const setting: Setting = SETTINGS[name];
  const value = settings.value[name];
  const onChange = (next: string | number) => changeSettings({ [name]: next });
  if (!appliesTo(settings.value.method, name)) return null;
  if (!("choices" in setting)) {
    return (
      <NumberField setting={setting} value={Number(value)} onChange={onChange}>
        {children}
      </NumberField>
    );
  }
  return <ChoiceField {...setting} value={String(value)} onChange={onChange} />;
}

export function ChoiceField({
  help,
  ...choice
}: Parameters<typeof Choice>[0] & { help?: string }): JSX.Element {
  return (
    <div class="field">
      <div class="field-head">{choice.label}</div>
      <Choice {...choice} />
      {help && <p class="help">{help}</p>}
    </div>
  );
}
