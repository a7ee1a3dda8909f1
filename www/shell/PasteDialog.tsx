import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { closeDialog, Modal } from "./Modal.js";
import { openText } from "./OpenGraph.js";

const EXAMPLE = "Ada, Ben, 2\nBen, Cy, 1\nCy, Ada, 1";

/** It outlasts the dialog, so that text with a fault can be mended. */
let draft = "";

export function PasteDialog(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const submit = () => {
    if (!box.current?.reportValidity()) return;
    closeDialog();
    openText(draft);
  };
  return (
    <Modal
      title="Paste a graph"
      class="paste"
      footer={
        <>
          <button type="button" class="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={submit}>
            Open
          </button>
        </>
      }
    >
      <p class="help">
        One edge a line: two names, and a weight if you like. Cells from a spreadsheet work too, and so does
        the text of any graph file.
      </p>
      <textarea
        ref={box}
        aria-label="Edges"
        rows={10}
        placeholder={EXAMPLE}
        defaultValue={draft}
        spellcheck={false}
        required
        autofocus
        onInput={({ currentTarget }) => {
          draft = currentTarget.value;
        }}
      />
    </Modal>
  );
}
