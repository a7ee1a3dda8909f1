// Fitting a table to its box, which CSS cannot do: that depends on what the cells hold.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * How many steps of narrowing, up to `most`, keep a box from scrolling sideways. They are taken one a render, before
 * anything is painted, and afresh when the box's width or `contents` changes.
 */
export function useSqueeze(box: RefObject<HTMLElement | null>, most: number, contents: unknown): number {
  const [width, setWidth] = useState(0);
  const [found, setFound] = useState({ steps: 0, width, contents });
  const steps = found.width === width && found.contents === contents ? Math.min(found.steps, most) : 0;
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    resizing.observe(box.current as HTMLElement);
    return () => resizing.disconnect();
  }, [box]);
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth } = box.current as HTMLElement;
    if (steps < most && scrollWidth > clientWidth) setFound({ steps: steps + 1, width, contents });
  });
  return steps;
}
