// Everyone that the current centre meets in this update.
import type { JSX } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { type SteppedPair, showPair } from "./stepping.js";

export function Partners({ index: current, siblings, update }: SteppedPair): JSX.Element {
  const withLabel = (label: number) => siblings.filter(({ pair }) => pair.label === label);
  const [pulled, pushed] = [withLabel(1), withLabel(0)];
  const list = (pairs: typeof siblings) => (
    <ul>
      {pairs.map(({ pair, index }) => (
        <li key={index} aria-current={index === current || undefined}>
          <NodeName node={pair.target} title="Show this pair" onClick={() => showPair(index)} />
        </li>
      ))}
    </ul>
  );
  return (
    <section class="card partners" aria-label="Partners">
      <div class="scroll">
        <h2 data-kind="pull">Pulled: {update.order ? "the other end" : "in the window"}</h2>
        {list(pulled)}
        <h2 data-kind="push">Pushed: random negatives</h2>
        {list(pushed)}
      </div>
    </section>
  );
}
