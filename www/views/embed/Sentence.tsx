// A walk as a sentence, with the window that pairs its words.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NodeName } from "../../controls/NodeName.js";
import { count } from "../../controls/numbers.js";
import { settings } from "./settings.js";
import { stepped } from "./stepping.js";
import { followed } from "./walkers.js";

/** A longer walk is shown in overlapping pages of this many words. */
const PAGE = 100;

interface Reading {
  title: string;
  walk: Uint32Array;
  centre: number;
  partner?: number;
}

function currentReading(): Reading | undefined {
  if (stepped.value) {
    const { update, pair } = stepped.value;
    const title = `Walk ${count(update.walk + 1)}`;
    return {
      title,
      walk: update.sentence,
      centre: pair.centre,
      partner: pair.context,
    };
  }
  if (!followed.value) return undefined;
  return {
    title: "Walk",
    walk: followed.value.walk,
    centre: followed.value.position,
  };
}

export function Sentence(): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const reading = currentReading();
  const { title = "Walk", walk = new Uint32Array(), centre = 0, partner } = reading ?? {};
  const radius = stepped.value?.update.radius ?? settings.value.window;
  const first = Math.max(0, PAGE * (Math.floor(centre / PAGE) - 1));

  useLayoutEffect(() => {
    const word = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (word)
      list.current?.scrollTo({ left: word.offsetLeft - (list.current.clientWidth - word.offsetWidth) / 2 });
  }, [walk, centre]);

  return (
    <section class="sentence" aria-label="The walk as a sentence">
      <h2>{title}</h2>
      <ol ref={list}>
        {Array.from(walk.subarray(first, first + 3 * PAGE), (node, offset) => (
          <li
            key={first + offset}
            class="word"
            aria-current={first + offset === centre || undefined}
            data-window={Math.abs(first + offset - centre) <= radius}
            data-partner={first + offset === partner}
          >
            <NodeName node={node} />
          </li>
        ))}
      </ol>
      <p class="help" title="Nearer pairs count for more. The outermost are sometimes left out.">
        window ±{radius}
      </p>
    </section>
  );
}
