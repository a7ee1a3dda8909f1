import type { ComponentChildren, JSX } from "preact";
import { ChoiceField } from "../../controls/Choice.js";
import { IconButton } from "../../controls/Icon.js";
import { NumberField } from "../../controls/NumberField.js";
import { count } from "../../controls/numbers.js";
import { SettingField } from "../../controls/SettingField.js";
import { GNN_SETTINGS, type GnnSettingName } from "../../engine/gnn-settings.js";
import type { Aggregator } from "../../engine/wasm/gnn.js";
import { ColourField, LabelField, SizeField } from "../../shell/SharedFields.js";
import { report } from "../../state/tasks.js";
import { adoptColumns, spareColumns } from "./columns.js";
import { INPUTS, type Input, type Setup, TEACHERS, type Teacher } from "./setup.js";

const TEACHER_HELP: Record<Teacher, string> = {
  labels: "Some are held back, to test it.",
  communities: "Stand-in labels, from the edges.",
  painted: "Click nodes, and watch them spread.",
  walks: "Nodes that share walks draw close.",
};

const INPUT_HELP: Record<Input, string> = {
  own: "They came with the nodes.",
  structural: "Degree, clustering and the like: roles.",
  identity: "Tells places, but fits no new node.",
};

const AGGREGATOR_HELP: Record<Aggregator, string> = {
  mean: "Neighbours' mean, beside its own.",
  gcn: "One mean of itself and neighbours.",
  pool: "The peak of each learned signal.",
  lstm: "Reads neighbours in random order.",
};

const ADVANCED: readonly GnnSettingName[] = [
  "hidden",
  "dimensions",
  "sample1",
  "sample2",
  "sample3",
  "sample4",
  "batchSize",
  "epochs",
  "patience",
  "learningRate",
  "weightDecay",
  "inputDropout",
  "dropout",
  "normalise",
  "scaling",
  "direction",
  "window",
  "negatives",
  "weights",
];

export function NetworkField({
  setup,
  name,
  children,
}: {
  setup: Setup;
  name: GnnSettingName;
  children?: ComponentChildren;
}): JSX.Element | null {
  if (!setup.uses(name)) return null;
  const [setting, values] = [GNN_SETTINGS[name], setup.settings.value];
  if ("choices" in setting && Object.keys(setting.choices).length > 2)
    return (
      <ChoiceField
        isLong
        {...setting}
        help={name === "aggregator" ? AGGREGATOR_HELP[values.aggregator] : setting.help}
        value={String(values[name])}
        onChange={(value) => setup.change({ [name]: value })}
      />
    );
  return (
    <SettingField table={GNN_SETTINGS} name={name} values={values} onChange={setup.change}>
      {children}
    </SettingField>
  );
}

export const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

export function DepthField({ setup, deepest }: { setup: Setup; deepest: number }): JSX.Element {
  return (
    <div class="main-controls depth">
      <NumberField
        setting={GNN_SETTINGS.depth}
        stops={upTo(deepest)}
        value={setup.settings.value.depth}
        onChange={(depth) => setup.change({ depth })}
      />
    </div>
  );
}

export function DataFields({ setup }: { setup: Setup }): JSX.Element {
  const [teacher, input] = [setup.teacher.value, setup.input.value];
  const isBlind = input === "structural" && (teacher === "communities" || teacher === "painted");
  const adopt = () => {
    try {
      adoptColumns();
      setup.choose({ features: "own" });
    } catch (error) {
      report(error);
    }
  };
  return (
    <>
      <ChoiceField
        isLong
        label="Learn from"
        help={TEACHER_HELP[teacher]}
        choices={Object.fromEntries(setup.teachers.value.map((name) => [name, TEACHERS[name]]))}
        value={teacher}
        onChange={(learn) => setup.choose({ learn: learn as Teacher })}
      />
      <ChoiceField
        isLong
        label="Features"
        help={isBlind ? "These tell roles, not places, so it may learn little." : INPUT_HELP[input]}
        choices={Object.fromEntries(setup.inputs.value.map((name) => [name, INPUTS[name]]))}
        value={input}
        onChange={(features) => setup.choose({ features: features as Input })}
      />
      {spareColumns.value.length > 0 && (
        <button type="button" class="button small" title={spareColumns.value.join(", ")} onClick={adopt}>
          Use {count(spareColumns.value.length, "column")} as features
        </button>
      )}
    </>
  );
}

export function Advanced({
  setup,
  names = ADVANCED,
  children,
}: {
  setup: Setup;
  names?: readonly GnnSettingName[];
  children?: ComponentChildren;
}): JSX.Element {
  const nextSeed = () =>
    setup.change({ seed: (setup.settings.peek().seed + 1) % (GNN_SETTINGS.seed.range[1] + 1) });
  return (
    <details>
      <summary>Advanced</summary>
      {children}
      <NetworkField setup={setup} name="seed">
        <IconButton icon="dice" label="Next seed" onClick={nextSeed} />
      </NetworkField>
      {names.map((name) => (
        <NetworkField key={name} setup={setup} name={name} />
      ))}
      <LabelField />
      <ColourField />
      <SizeField />
    </details>
  );
}
