// What was found in one file: its first rows, what became of every row, and the ids that didn't match.
import type { JSX } from "preact";
import { count } from "../controls/numbers.js";
import type { ImportReport } from "../engine/wasm/formats.js";
import { rowsWith } from "../state/reading.js";

const FATES = { edge: "edges", node: "nodes", merged: "merged", leftOut: "left out" };
const MOST_IDS = 40;

/** What each column is used as. */
function usesOf({ source, target, weight, weights, join }: ImportReport): Map<string | undefined, string> {
  return new Map([
    ...(join?.features.value ?? []).map((name): [string, string] => [name, "Feature"]),
    [join?.split.value, "Split"],
    [join?.labels.value, "Label"],
    [join?.names.value, "Name"],
    [join?.id.value, "Id"],
    [weights?.value === "ignore" ? undefined : weight?.value, "Weight"],
    [target?.value, "Target"],
    [source?.value, "Source"],
  ]);
}

export function Preview({ report }: { report: ImportReport }): JSX.Element | null {
  const { head, rows } = report.preview;
  if (rows.length === 0) return null;
  const uses = usesOf(report);
  const useOf = (column: number) => (head[column] ? uses.get(head[column]) : undefined);
  return (
    <section aria-label="Preview">
      <h3>
        Preview <span class="help">the first rows</span>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="preview" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {head.map((name, column) => (
                <th key={column} scope="col" data-use={useOf(column)}>
                  <span class="use">{useOf(column)}</span> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {Array.from({ length: Math.max(head.length, cells.length) }, (_, column) => (
                  <td key={column} data-use={useOf(column)}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function RowCounts({ report }: { report: ImportReport }): JSX.Element {
  const { rows, counts, reversed } = report;
  const fates = (Object.keys(FATES) as (keyof typeof FATES)[]).filter((fate) => rowsWith(fate, report) > 0);
  return (
    <section aria-label="Rows">
      <h3>What became of the {count(rows, "row")}</h3>
      <div class="shares" aria-hidden="true">
        {fates.map((fate) => (
          <i key={fate} data-fate={fate} style={{ flexGrow: rowsWith(fate, report) / rows }} />
        ))}
      </div>
      <table class="row-tally">
        <tbody>
          {counts.map(({ fate, reason, count: amount, line }) => (
            <tr key={reason}>
              <td class="figure">{count(amount)}</td>
              <td>
                <i class="dot" data-fate={fate} /> {reason}
                {(fate === "merged" || fate === "leftOut") && (
                  <span class="help">
                    {` ${FATES[fate]}`}
                    {line !== undefined && `, ${amount > 1 ? "first " : ""}on line ${count(line)}`}
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {reversed > 0 && <p>{count(reversed, "arc")} added, so that the undirected edges run both ways.</p>}
    </section>
  );
}

export function Matches({ join }: { join: NonNullable<ImportReport["join"]> }): JSX.Element {
  const { matched, onlyInTable, onlyInGraph, addNodes } = join;
  return (
    <section aria-label="Matches">
      <h3>{count(matched, "node")} matched</h3>
      {onlyInTable.length + onlyInGraph.length === 0 && (
        <p>Every row has its node, and every node its row.</p>
      )}
      <Ids
        ids={onlyInTable}
        noun="id"
        what={`only in the table, ${addNodes.value ? "added as nodes" : "left out"}`}
      />
      <Ids ids={onlyInGraph} noun="node" what="without a row" />
    </section>
  );
}

function Ids({ ids, noun, what }: { ids: string[]; noun: string; what: string }): JSX.Element | null {
  if (ids.length === 0) return null;
  return (
    <p class="ids">
      {count(ids.length, noun)} {what}:
      {ids.slice(0, MOST_IDS).map((id) => (
        <code key={id}>{id}</code>
      ))}
      {ids.length > MOST_IDS && `and ${count(ids.length - MOST_IDS)} more`}
    </p>
  );
}
