// A table of which only the rows in view exist, so that 100,000 rows cost no more than 60.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Scroll } from "./Scroll.js";

/** Firefox lays out nothing taller than 17.8 million pixels. */
export const MOST_ROWS = 400_000;
const ROWS_IN_VIEW = 60;
/** Rows above the first in view, so that an arrow key has somewhere to go. */
const SPARE_ROWS = 5;

interface Props {
  label: string;
  class: string;
  rows: number;
  /** The cells of the heading. */
  head: ComponentChildren;
  /** A `tr` with this `aria-rowindex`. */
  row(at: number, rowIndex: number): JSX.Element;
  /** Whenever it changes, this row is scrolled into view. */
  revealed?: number;
  /** For the box that scrolls. */
  box?: RefObject<HTMLDivElement | null>;
}

export function LongTable({ label, class: name, rows, head, row, revealed = -1, box }: Props): JSX.Element {
  const ownBox = useRef<HTMLDivElement>(null);
  const scroller = box ?? ownBox;
  const first = useSignal(0);
  const start = Math.min(first.value, Math.max(0, rows - ROWS_IN_VIEW));
  const shown = Math.min(ROWS_IN_VIEW, rows - start);
  // Not one row's own height: that is rounded, and over 100,000 rows the error comes to a screenful.
  const rowHeight = () => (scroller.current?.scrollHeight || 1) / (rows + 1);
  const buttons = () => [...(scroller.current?.querySelectorAll<HTMLElement>("tbody button") ?? [])];

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    if (revealed < 0) return;
    const top = revealed * rowHeight();
    const isHidden =
      top < element.scrollTop || top > element.scrollTop + element.clientHeight - 2.5 * rowHeight();
    if (isHidden) element.scrollTop = top - element.clientHeight / 2;
  }, [revealed]);

  // The row that has the focus may be scrolled out of existence. The focus then goes to one in view.
  const hadFocus = scroller.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    if (!hadFocus || element.contains(document.activeElement)) return;
    const inView = Math.ceil(element.scrollTop / rowHeight()) - start;
    (buttons()[inView] ?? element).focus({ preventScroll: true });
  });

  const jump = (event: KeyboardEvent) => {
    const [element, isEnd] = [scroller.current as HTMLDivElement, event.key === "End"];
    if (!isEnd && event.key !== "Home") return;
    event.preventDefault();
    element.scrollTop = isEnd ? element.scrollHeight : 0;
    first.value = isEnd ? rows : 0;
    // Once those rows have been rendered.
    requestAnimationFrame(() =>
      buttons()
        .at(isEnd ? -1 : 0)
        ?.focus({ preventScroll: true }),
    );
  };

  return (
    <Scroll
      class={`long-table ${name}`}
      label={label}
      element={scroller}
      onKeyDown={jump}
      onScroll={({ currentTarget }) => {
        first.value = Math.max(0, Math.floor(currentTarget.scrollTop / rowHeight()) - SPARE_ROWS);
      }}
    >
      <table aria-label={label} aria-rowcount={rows + 1} style={{ "--below": rows - start - shown }}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody data-arrows="" style={{ "--above": start }}>
          {Array.from({ length: shown }, (_, at) => row(start + at, start + at + 2))}
        </tbody>
      </table>
    </Scroll>
  );
}
