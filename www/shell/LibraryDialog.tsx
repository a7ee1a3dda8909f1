// The user's stored graphs and results: to open, rename, delete, and save as a file.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../controls/numbers.js";
import { FIRST_SAMPLE, SAMPLES } from "../samples/catalogue.js";
import { open } from "../state/opening.js";
import { opened } from "../state/workspace.js";
import { explainStorage } from "../storage/database.js";
import { type OwnGraph, ownGraphs, unusedTitle } from "../storage/own-graph.js";
import { refreshOwnGraphs, storageTrouble } from "../storage/own-graphs.js";
import { countResults, erase } from "../storage/records.js";
import { saveWorkspace } from "../storage/rescue.js";
import { closeDialog, DoneButton, Modal } from "./Modal.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function LibraryDialog(): JSX.Element {
  const results = useSignal(new Map<string, number>());
  const fault = useSignal<string>();
  const recount = async () => {
    await refreshOwnGraphs();
    results.value = await countResults().catch(() => new Map());
  };
  useEffect(() => void recount(), []);
  const deleting = (work: () => Promise<void>) => async () => {
    document.querySelector<HTMLElement>("dialog > footer .primary")?.focus();
    fault.value = await work().then(() => undefined, explainStorage);
    await recount();
  };
  const graphs = ownGraphs.value.toSorted((a, b) => b.entry.value.changed - a.entry.value.changed);
  const others = [...results.value].filter(([owner]) => !graphs.some(({ id }) => id === owner));
  const trouble = fault.value ?? storageTrouble.value?.concat(" Save a workspace file to keep your work.");
  const save = () => {
    closeDialog();
    void saveWorkspace();
  };

  return (
    <Modal
      title="Your graphs"
      class="library"
      aside="Kept in this browser only"
      footer={
        <>
          <p class="help">
            One file holds all of this, for a backup or another computer. "Open graph" opens it.
          </p>
          <button type="button" class="button" onClick={save}>
            Save workspace file
          </button>
          <DoneButton />
        </>
      }
    >
      {trouble && (
        <p class="callout" role="alert">
          {trouble}
        </p>
      )}
      {graphs.length + others.length === 0 && (
        <p class="nothing">Graphs that you open, paste, draw or edit are kept here.</p>
      )}
      <ul>
        {graphs.map((own) => (
          <GraphRow
            key={own.id}
            own={own}
            results={results.value.get(own.id)}
            onDelete={deleting(() => remove(own))}
          />
        ))}
        {others.map(([owner, amount]) => (
          <ResultsRow key={owner} owner={owner} amount={amount} onDelete={deleting(() => erase(owner))} />
        ))}
      </ul>
    </Modal>
  );
}

async function remove(own: OwnGraph): Promise<void> {
  if (opened.peek().source === own) await open(FIRST_SAMPLE);
  await own.erase();
}

function GraphRow({
  own,
  results,
  onDelete,
}: {
  own: OwnGraph;
  results?: number;
  onDelete(): void;
}): JSX.Element {
  const [isRenaming, isDeleting] = [useSignal(false), useSignal(false)];
  const { title, nodes, edges, changed } = own.entry.value;
  const facts = [
    count(nodes, "node"),
    count(edges, "edge"),
    results && count(results, "result"),
    WHEN.format(changed),
  ];
  const show = () => {
    closeDialog();
    void open(own);
  };
  return (
    <li aria-label={title} aria-current={opened.value.source === own}>
      <div>
        {isRenaming.value ? (
          <TitleField own={own} isRenaming={isRenaming} />
        ) : (
          <button type="button" class="title" onClick={show}>
            {title}
          </button>
        )}
        <p class={own.trouble.value ? "help fault" : "help"}>
          {own.trouble.value ?? facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      {!isDeleting.value && <Toggle label="Rename" state={isRenaming} />}
      <Deletion isAsking={isDeleting} onDelete={onDelete} />
    </li>
  );
}

function ResultsRow({
  owner,
  amount,
  onDelete,
}: {
  owner: string;
  amount: number;
  onDelete(): void;
}): JSX.Element {
  const title = `Results on ${SAMPLES.find(({ name }) => name === owner)?.title ?? "a graph from a link"}`;
  return (
    <li aria-label={title}>
      <div>
        <b>{title}</b>
        <p class="help">{count(amount, "result")}</p>
      </div>
      <Deletion isAsking={useSignal(false)} onDelete={onDelete} />
    </li>
  );
}

function TitleField({ own, isRenaming }: { own: OwnGraph; isRenaming: Signal<boolean> }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const finish = () => {
    const typed = box.current?.value.trim();
    if (isRenaming.peek() && typed && typed !== own.title) void own.amend({ title: unusedTitle(typed) });
    isRenaming.value = false;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") isRenaming.value = false;
    else if (event.key !== "Enter") return;
    // Escape would close the dialog too. Moving on to the Rename button finishes the name.
    event.preventDefault();
    box.current?.closest("li")?.querySelector("button")?.focus();
  };
  return (
    <input
      ref={box}
      type="text"
      aria-label="New name"
      defaultValue={own.title}
      onBlur={finish}
      onKeyDown={onKeyDown}
    />
  );
}

function Toggle({ label, state }: { label: string; state: Signal<boolean> }): JSX.Element {
  const toggle = () => {
    state.value = !state.value;
  };
  return (
    <button type="button" class="button small" onClick={toggle}>
      {label}
    </button>
  );
}

/** "Keep" takes the place of "Delete", so that a double click deletes nothing. */
function Deletion({ isAsking, onDelete }: { isAsking: Signal<boolean>; onDelete(): void }): JSX.Element {
  return (
    <>
      {isAsking.value && (
        <button type="button" class="button small danger" onClick={onDelete}>
          Delete for good
        </button>
      )}
      <Toggle label={isAsking.value ? "Keep" : "Delete"} state={isAsking} />
    </>
  );
}
