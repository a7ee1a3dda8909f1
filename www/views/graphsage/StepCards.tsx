// The pseudocode, the vectors after each stage, and the layer's weights.
import type { ComponentChildren, JSX } from "preact";
import { Choice } from "../../controls/Choice.js";
import { NodeName } from "../../controls/NodeName.js";
import { Heat, peakOf, Strip } from "../network/Strip.js";
import { childrenOf } from "../network/tree.js";
import { rowOf } from "../network/verdict.js";
import { FeatureTable, NumberCell } from "./FeatureEditor.js";
import { explanationOf, formulaOf, H, PSEUDOCODE } from "./formulas.js";
import { goToStage, type Position, position, STAGES, type Stage, stage } from "./stepping.js";
import { editWeight, isByHand, isEdited, LARGEST_WEIGHT, resetWeights } from "./weights.js";

/** More neighbours than this are in the result, but not listed. */
const MOST_LISTED = 30;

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

function Row({
  of,
  name,
  formula,
  children,
}: {
  of: Stage;
  name: ComponentChildren;
  formula: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div
      class="stage-row"
      data-stage={of}
      data-when={["past", "now", "later"][Math.sign(STAGES.indexOf(of) - STAGES.indexOf(stage.value)) + 1]}
    >
      <span>{name}</span>
      <span>{formula}</span>
      {children}
    </div>
  );
}

function Stages(now: Position): JSX.Element {
  const { model, trace, layer, place } = now;
  if (trace.overflowed)
    return (
      <p class="unavailable" role="alert">
        A number grew too large to hold. Use smaller features or weights.
      </p>
    );
  const { pooled, states, aggregated, concatenated, multiplied, activated, normalised } =
    trace.layers[layer - 1];
  const entering = trace.layers[layer - 2]?.output ?? trace.input;
  const names = layer === 1 ? model.features : undefined;
  const results = {
    aggregate: aggregated,
    concatenate: concatenated,
    multiply: multiplied,
    activate: activated,
    normalise: normalised,
  };
  const inner = stage.value === "aggregate" ? (pooled ?? states) : undefined;
  const children = childrenOf(trace, place);
  const layers = Object.fromEntries(trace.layers.map((_, at) => [at + 1, `Layer ${at + 1}`]));
  const peak = Math.max(...[place, ...children].map((row) => peakOf(rowOf(entering, row))));
  const isMean = !pooled && !states;
  const neighbour = (child: number) => (
    <Row
      key={child}
      of="sample"
      name={<NodeName node={trace.nodes[child]} />}
      formula={
        inner ? (
          <>
            <var>{pooled ? "p" : "output"}</var>
            <sub>u</sub>
          </>
        ) : (
          <H of="u" layer={layer - 1} />
        )
      }
    >
      <Strip
        label="Neighbour"
        {...(!inner && { names, peak })}
        values={inner ? rowOf(inner, child).subarray(-model.architecture.hidden) : rowOf(entering, child)}
      />
    </Row>
  );
  return (
    <>
      <header>
        <h2>
          <var>v</var> =
        </h2>
        <NodeName node={trace.nodes[place]} />
        <span class="help">blue is above 0, orange below</span>
        {trace.layers.length <= 4 ? (
          <Choice
            label="Layer"
            choices={layers}
            value={String(layer)}
            onChange={(next) => goToStage(stage.peek(), Number(next))}
          />
        ) : (
          <b>Layer {layer}</b>
        )}
      </header>
      <Row of="sample" name="its own" formula={formulaOf("sample", now)}>
        <Strip label="Own" names={names} peak={peak} values={rowOf(entering, place)} />
      </Row>
      <div class="neighbours">
        {children.slice(0, MOST_LISTED).map(neighbour)}
        {children.length > MOST_LISTED && <p class="help">and {children.length - MOST_LISTED} more</p>}
      </div>
      {Object.entries(results).map(([name, matrix]) => (
        <Row
          key={name}
          of={name as Stage}
          name={
            <button type="button" onClick={() => goToStage(name as Stage, layer)}>
              {name}
            </button>
          }
          formula={formulaOf(name as Stage, now)}
        >
          {matrix ? (
            <Strip
              label={name}
              {...(isMean && name === "aggregate" && { names, peak })}
              values={rowOf(matrix, place)}
            />
          ) : (
            <span class="help">not in this layer</span>
          )}
        </Row>
      ))}
      <p class="explanation" aria-live="polite">
        {explanationOf(stage.value, now, isByHand.value)}
      </p>
    </>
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
