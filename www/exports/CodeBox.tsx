import "./exports.css";
import type { JSX } from "preact";
import type { Notice } from "../state/tasks.js";

const MOST_ROWS = 8;

/** Code beneath a notice, ready to be copied. */
export function CodeBox({ title, text, isOpen }: NonNullable<Notice["code"]>): JSX.Element {
  return (
    <details key={text} open={isOpen}>
      <summary>{title}</summary>
      <textarea
        readOnly
        aria-label={title}
        rows={Math.min(MOST_ROWS, text.split("\n").length)}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </details>
  );
}
