import type { ComponentChildren, JSX } from "preact";
import { ChoiceField } from "../../controls/Choice.js";
import { NumberField } from "../../controls/NumberField.js";
import { appliesTo, SETTINGS, type Setting, type SettingName } from "../../engine/settings.js";
import { changeSettings, settings } from "./settings.js";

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
