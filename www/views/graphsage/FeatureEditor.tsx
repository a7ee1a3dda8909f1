// Features, edited in place. Each change is an edit of the graph, so it is stored and can be undone.

import { useSignal } from "@preact/signals";
import type { JSX, TargetedEvent } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { commitGraph } from "../../edit/undo.js";
import type { Features } from "../../engine/wasm/engine.js";
import { nodeNames } from "../../state/columns.js";
import { problem, report } from "../../state/tasks.js";
import { graph } from "../../state/workspace.js";
import {
  type FeatureRow,
  featuresOf,
  listOf,
  rowFromList,
  typedForm,
  typedNumber,
  withFeatures,
} from "./features.js";
import { position } from "./stepping.js";

/** With more columns than this, a node's features are typed as a list. */
const MOST_CELLS = 24;
const MOST_ROWS = 40;
const MOST_LETTERS = 9;

export function setFeatures(node: number, row: FeatureRow): void {
  commitGraph(withFeatures(graph.peek(), node, row));
}

/** Props for a box whose text counts once it is entered. Text that is refused stays, to be put right. */
function useDraft(value: string, commit: (text: string) => void) {
  const draft = useSignal<{ text: string; over: string; isRefused?: boolean }>();
  const typed = draft.value?.over === value ? draft.value : undefined;
  type Typing = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;
  return {
    value: typed?.text ?? value,
    "aria-invalid": typed?.isRefused,
    onInput({ currentTarget }: Typing) {
      draft.value = { text: currentTarget.value, over: value };
    },
    onChange({ currentTarget: { value: text } }: Typing) {
      try {
        problem.value = draft.value = undefined;
        commit(text);
      } catch (error) {
        draft.value = { text, over: value, isRefused: true };
        report(error);
      }
    },
  };
}

interface CellProps {
  label: string;
  value: number;
  largest?: number;
  onChange(value: number): void;
}

export function NumberCell({ label, value, largest, onChange }: CellProps): JSX.Element {
  const draft = useDraft(typedForm(value), (text) => onChange(typedNumber(label, text, largest)));
  return (
    <input
      type="text"
      class="cell"
      autocomplete="off"
      aria-label={label}
      title={draft.value}
      onFocus={(event) => event.currentTarget.select()}
      {...draft}
    />
  );
}

function FeatureCell({
  features,
  node,
  column,
}: {
  features: Features;
  node: number;
  column: number;
}): JSX.Element {
  const row = featuresOf(features, node);
  return (
    <NumberCell
      label={`Feature ${features.names[column]} of ${graph.value.names[node]}`}
      value={row.get(column) ?? 0}
      onChange={(value) => setFeatures(node, new Map(row).set(column, value))}
    />
  );
}

/** Every node's, or in a larger graph those of the tree's nodes. */
export function FeatureTable(): JSX.Element | null {
  const {
    ids,
    data: { features },
  } = graph.value;
  if (!features) return null;
  const nodes =
    ids.length <= MOST_ROWS ? [...ids.keys()] : [...new Set(position.value?.trace.nodes)].slice(0, MOST_ROWS);
  const longest = (texts: string[]) =>
    Math.min(MOST_LETTERS, Math.max(2, ...texts.map(({ length }) => length)));
  const widths = {
    "--letters": longest(nodes.map((node) => nodeNames.value[node])),
    "--digits": longest(nodes.flatMap((node) => Array.from(featuresOf(features, node).values(), typedForm))),
  };
  return (
    <section class="card feature-table" aria-label="Features" style={widths}>
      <header>
        <h2>Features</h2>
      </header>
      <div class="scroll">
        <div class="cells help">
          <span />
          {features.names.map((name) => (
            <span key={name} title={name}>
              {name}
            </span>
          ))}
        </div>
        {nodes.map((node) => (
          <div key={node} class="cells">
            <NodeName node={node} />
            {features.names.map((name, column) => (
              <FeatureCell key={name} {...{ features, node, column }} />
            ))}
          </div>
        ))}
        <p class="help">Type over any feature or weight.</p>
      </div>
    </section>
  );
}

export function NodeFeatures({ features, node }: { features: Features; node: number }): JSX.Element {
  const { names } = features;
  const list = useDraft(listOf(featuresOf(features, node), names), (text) =>
    setFeatures(node, rowFromList(text, names)),
  );
  if (names.length > MOST_CELLS)
    return (
      <textarea
        rows={4}
        aria-label="Features, one on each line"
        placeholder={`${names[0]} = 1`}
        spellcheck={false}
        {...list}
      />
    );
  return (
    <div class="named-cells">
      {names.map((name, column) => (
        <div key={name}>
          <span title={name}>{name}</span>
          <FeatureCell {...{ features, node, column }} />
        </div>
      ))}
    </div>
  );
}
