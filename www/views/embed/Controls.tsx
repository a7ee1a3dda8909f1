import type { JSX } from "preact";
import { SettingField } from "../../controls/SettingField.js";
import { PROJECTION_SETTINGS } from "../../engine/projections.js";
import { AdvancedFields, MainFields, MethodField, SeedField } from "../../shell/RunFields.js";
import { ColourField } from "../../shell/SharedFields.js";
import { AfterEdit } from "./AfterEdit.js";
import { changeProjection, projection } from "./projection.js";
import { runSettings, settings } from "./settings.js";

export function Controls(): JSX.Element {
  const run = { values: settings.value, onChange: runSettings.change };
  return (
    <>
      <MethodField {...run} />
      <MainFields {...run} />
      <AfterEdit />
      <ColourField />
      <SeedField {...run} />
      <AdvancedFields {...run}>
        {(["perplexity", "neighbours", "minDistance"] as const).map((name) => (
          <SettingField
            key={name}
            table={PROJECTION_SETTINGS}
            name={name}
            values={projection.value}
            onChange={changeProjection}
          />
        ))}
      </AdvancedFields>
    </>
  );
}
