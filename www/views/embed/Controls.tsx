import type { JSX } from "preact";
import { AdvancedFields, MainFields, RunField, SeedField } from "../../shell/RunFields.js";
import { ColourField } from "../../shell/SharedFields.js";
import { runSettings, settings } from "./settings.js";

export function Controls(): JSX.Element {
  const run = { values: settings.value, onChange: runSettings.change };
  return (
    <>
      <RunField name="method" {...run} />
      <MainFields {...run} />
      <ColourField />
      <SeedField {...run} />
      <AdvancedFields {...run} />
    </>
  );
}
