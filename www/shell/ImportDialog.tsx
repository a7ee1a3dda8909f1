// The import report: how each file was read, with the choices that read it another way at once.
import "./import.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Choice } from "../controls/Choice.js";
import { count } from "../controls/numbers.js";
import type { ImportReport, ReadOptions } from "../engine/wasm/formats.js";
import { type Attempt, attempt, remediesOf, reported } from "../state/importing.js";
import { withOptions, withoutTable } from "../state/reading.js";
import { track } from "../state/tasks.js";
import { ImportChoices } from "./ImportChoices.js";
import { Matches, Preview, RowCounts } from "./ImportFindings.js";
import { closeDialog, DoneButton, Modal } from "./Modal.js";

/** The report on a file, which is a node table if `table` names it. */
interface Sheet {
  table?: string;
  report?: ImportReport;
}

function sheetsOf({ reading, graph, failure }: Attempt): Sheet[] {
  const tables = (graph?.report?.tables ?? []).map((report) => ({ table: report.name, report }));
  const sheets: Sheet[] = [...(graph?.report && !reading.base ? [{ report: graph.report }] : []), ...tables];
  if (!failure) return sheets;
  const at = sheets.findIndex(({ table }) => table === failure.table);
  const failed = { table: failure.table, report: failure.cause.report ?? sheets[at]?.report };
  return at < 0 ? [...sheets, failed] : sheets.with(at, failed);
}

export function ImportDialog(): JSX.Element | null {
  const now = reported.value;
  const chosen = useSignal(now?.failure ? now.failure.table : now?.reading.tables.at(-1)?.name);
  useEffect(() => void (now || closeDialog()), [now]);
  useLayoutEffect(
    () => () => {
      reported.value = undefined;
    },
    [],
  );
  if (!now) return null;

  const { reading, graph, failure, isBusy } = now;
  const sheets = sheetsOf(now);
  const sheet = sheets.find(({ table }) => table === chosen.value) ?? sheets[0];
  const { table, report } = sheet ?? {};
  const options = table
    ? [...reading.tables, ...reading.files].find(({ name }) => name === table)?.options
    : reading.options;
  const change = (change: ReadOptions) =>
    void track("Reading", attempt({ ...now, reading: withOptions(reading, change, table) }));
  const given = Object.keys(options ?? {}).filter((name) => name !== "name");
  const reset = () => change(Object.fromEntries(given.map((name) => [name, undefined])));
  const remove = (table: string) => () => {
    if (sheets.length === 1) closeDialog();
    void track("Reading", attempt({ ...now, reading: withoutTable(reading, table) }));
  };
  const isAtFault = failure !== undefined && failure.table === table;

  return (
    <Modal
      title="Import report"
      class="import"
      aside={[report?.name, report?.description, report?.gzipped && "gzipped"].filter(Boolean).join(" · ")}
      footer={
        <>
          <p class="outcome" aria-live="polite">
            {isBusy ? "Reading…" : outcomeOf(now)}
          </p>
          {table && (
            <button type="button" class="button" onClick={remove(table)}>
              Remove table
            </button>
          )}
          <button type="button" class="button" disabled={given.length === 0} onClick={reset}>
            Reset choices
          </button>
          <DoneButton />
        </>
      }
    >
      {sheets.length > 1 && (
        <Choice
          label="File"
          choices={Object.fromEntries(
            sheets.map(({ table, report }, at) => [at, table ?? report?.name ?? "Graph"]),
          )}
          value={String(sheets.indexOf(sheet))}
          onChange={(at) => {
            chosen.value = sheets[Number(at)].table;
          }}
        />
      )}
      {failure && (
        <div class="callout" role="alert" data-question={failure.cause.isQuestion}>
          <p class="message">{failure.message}</p>
          {remediesOf(now, failure).map(({ label, act }) => (
            <button key={label} type="button" class="button" onClick={act}>
              {label}
            </button>
          ))}
        </div>
      )}
      {report && (
        <div class="import-parts" aria-busy={isBusy}>
          <ImportChoices
            report={report}
            options={options ?? {}}
            data={table ? undefined : graph?.data}
            onChange={change}
          />
          <div class="findings">
            <Preview report={report} />
            {!isAtFault && <RowCounts report={report} />}
            {!isAtFault && report.join && <Matches join={report.join} />}
            {!isAtFault && !table && <Notes notes={graph?.summary().notes ?? []} />}
          </div>
        </div>
      )}
    </Modal>
  );
}

function outcomeOf({ graph, failure, isNew }: Attempt): string {
  if (failure || !graph) return isNew ? "Not opened yet" : "The graph stays as it was";
  const { nodes, edges, directed, weighted } = graph.summary();
  const kind = [directed ? "directed" : "undirected", weighted ? "weighted" : "unweighted"];
  return [count(nodes, "node"), count(edges, "edge"), ...kind].join(" · ");
}

function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <section aria-label="Notes">
      <h3>Notes</h3>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}
