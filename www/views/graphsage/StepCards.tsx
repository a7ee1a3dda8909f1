// The pseudocode, the vectors after each stage, and the layer's weights.

import type { JSX } from "preact";
import { Heat } from "../network/Strip.js";
import { rowOf } from "../network/verdict.js";
import { FeatureTable, NumberCell } from "./FeatureEditor.js";
import { PSEUDOCODE } from "./formulas.js";
import { Stages } from "./Stages.js";
import { goToStage, type Position, position, STAGES, type Stage, stage } from "./stepping.js";
import { editWeight, isByHand, isEdited, LARGEST_WEIGHT, resetWeights } from "./weights.js";

export function StepCards(): JSX.Element {
  const now = position.value;
  return (
    <div class="cards">
      <Pseudocode layer={now?.layer ?? 1} />
      <section class="card stages" aria-label="Stages">
        {now && <Stages {...now} />}
      </section>
      <section class="card weights" aria-label="Weights" data-by-hand={isByHand.value}>
        {now && <Weights {...now} />}
      </section>
      {isByHand.value && <FeatureTable />}
    </div>
  );
}

function Pseudocode({ layer }: { layer: number }): JSX.Element {
  const lines: [depth: number, text: string, stage?: Stage][] = [
    [0, "start from the features"],
    [0, "for each layer k, up to K:"],
    [1, "for each node v:"],
    ...STAGES.map((name): [number, string, Stage] => [2, PSEUDOCODE[name], name]),
  ];
  return (
    <section class="card pseudocode" aria-label="Algorithm">
      <h2>Algorithm</h2>
      <ol>
        {lines.map(([depth, text, name]) => {
          const words = text
            .split(/\b([uvkKW])\b/)
            .map((part, at) => (at % 2 ? <var key={part}>{part}</var> : part));
          return (
            <li
              key={text}
              style={{ "--depth": depth }}
              aria-current={name === stage.value ? "step" : undefined}
            >
              {name ? (
                <button type="button" onClick={() => goToStage(name, layer)}>
                  {words}
                </button>
              ) : (
                words
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Weights({ model, layer }: Position): JSX.Element | null {
  const wanted = stage.value === "aggregate" && model.architecture.aggregator === "pool" ? "pool W" : "W";
  const { name, matrix } = model.parameters.find(({ name }) => name === wanted + layer) ?? {};
  if (!name || !matrix) return null;
  const rows = Array.from({ length: isByHand.value ? matrix.rows : 0 }, (_, row) =>
    Array.from(rowOf(matrix, row)),
  );
  return (
    <>
      <header>
        <h2>
          {wanted}
          <sub>{layer}</sub>
        </h2>
        <p class="help">
          {matrix.rows} × {matrix.columns}
        </p>
      </header>
      {isByHand.value ? (
        <div class="scroll">
          {rows.map((weights, row) => (
            <div key={row} class="cells">
              {weights.map((weight, column) => (
                <NumberCell
                  key={column}
                  label={`${name}, row ${row + 1}, column ${column + 1}`}
                  value={weight}
                  largest={LARGEST_WEIGHT}
                  onChange={(value) => editWeight(name, row, column, value)}
                />
              ))}
            </div>
          ))}
          <p class="help">A row for each number that enters.</p>
          {isEdited.value && (
            <button type="button" class="button small" onClick={resetWeights}>
              Reset weights
            </button>
          )}
        </div>
      ) : (
        <Heat label={name} values={matrix.values} columns={matrix.columns} />
      )}
    </>
  );
}
