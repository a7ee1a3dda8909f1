// The three ways in for a user's own graph: choosing a file, dropping one, and pasting text.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openFile, openText } from "../state/opening.js";
import { problem } from "../state/tasks.js";

const EXAMPLE = "Ada, Ben, 2\nBen, Cy, 1\nCy, Ada, 1";

export function OpenGraph(): JSX.Element {
  const isDragging = useSignal(false);

  useEffect(() => {
    const listening = new AbortController();
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const onDrag = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      isDragging.value =
        event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      if (event.type === "drop") openFiles(event.dataTransfer?.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  }, [isDragging]);

  return (
    <>
      <label class="button file">
        Open graph
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            openFiles(input.files);
            // Or choosing the same file again, once it has been mended, would do nothing.
            input.value = "";
          }}
        />
      </label>
      <PasteDialog />
      {isDragging.value && (
        <div class="drop-target">Drop an edge list to open it. It stays on your computer.</div>
      )}
    </>
  );
}

function openFiles(files?: FileList | null): void {
  if (files?.length === 1) void openFile(files[0]);
  else if (files?.length)
    problem.value = { message: `These are ${files.length} files. Open one edge list at a time.` };
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if ((target as Element).closest?.("textarea, input[type=text]")) return;
  // A spreadsheet copies a picture of the cells along with their text.
  const text = clipboardData?.getData("text/plain");
  if (text?.trim().match(/[\s,;]/)) void openText(text);
  else openFiles(clipboardData?.files);
}

function PasteDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => dialog.current?.showModal()}>
        Paste
      </button>
      <dialog ref={dialog} class="card" aria-label="Paste an edge list">
        <form method="dialog" onSubmit={() => void openText(text.current?.value ?? "")}>
          <h2>Paste an edge list</h2>
          <p class="help">
            One edge a line: two names, and a weight if you like, with commas, tabs or spaces between them.
          </p>
          <textarea
            ref={text}
            aria-label="Edges"
            rows={10}
            placeholder={EXAMPLE}
            spellcheck={false}
            required
          />
          <div class="row">
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
            <button type="submit" class="button primary">
              Open
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
