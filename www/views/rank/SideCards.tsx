// Beside the explanation: how an iteration converges, how near the surfer has come, and a small graph's spectrum.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { ACCENT, type Line, LineChart } from "../../controls/LineChart.js";
import { NodeName } from "../../controls/NodeName.js";
import { count, figure, fixed } from "../../controls/numbers.js";
import { Scroll } from "../../controls/Scroll.js";
import { highestFirst } from "../../state/order.js";
import { convergence, estimates, lastStep, moment, way } from "./demonstration.js";
import { explained } from "./explanation.js";
import { scores } from "./ranking.js";

const SURFER_ROWS = 30;
/** A change of exactly 0 has no logarithm. */
const LEAST_CHANGE = 1e-12;

const changes = computed(
  () => (moment.value && "iteration" in moment.value ? moment.value.iteration : convergence.value)?.changes,
);

const CONVERGENCE: Line = {
  title: "Convergence",
  series: [{ ...ACCENT, name: "Change" }],
  description: "How much the scores changed in each iteration, down to 1e−12",
  points: computed(
    () =>
      convergence.value &&
      changes.value && [
        changes.value.map((_, at) => at + 1),
        changes.value.map((change) => Math.log10(Math.max(change, LEAST_CHANGE))),
      ],
  ),
  x: {
    name: "Iteration",
    range: () => [0, Math.max(2, convergence.peek()?.changes.length ?? 0)],
    space: 36,
    incrs: [1, 2, 5, 10, 20, 50, 100, 200],
  },
  y: {
    name: "Change",
    read: (power) => 10 ** power,
    range: [-12, 1],
    size: 40,
    splits: [0, -4, -8, -12],
    values: ["1", "1e−4", "1e−8", "1e−12"],
  },
};

export function Convergence(): JSX.Element | null {
  if (way.value !== "iteration") return null;
  const last = changes.value?.at(-1);
  const hasSettled = (convergence.value?.changes.at(-1) ?? 0) < 1e-9;
  const whole = `${hasSettled ? "Settles in" : "Has not settled after"} ${count(lastStep.value, "step")}`;
  return (
    <section class="card side" aria-label="Convergence">
      <header>
        <h2>Change in each step</h2>
      </header>
      <LineChart line={CONVERGENCE} />
      <p class="help">
        {moment.value
          ? last === undefined
            ? "Every node starts equal"
            : `The last step changed ${figure(last, 3)}`
          : convergence.value && whole}
        {convergence.value?.shifted && ". Iterating A + I, which cannot oscillate"}.
      </p>
    </section>
  );
}

const topNodes = computed(() => [...highestFirst(scores.value?.values ?? []).subarray(0, SURFER_ROWS)]);

export function SurferTally(): JSX.Element | null {
  if (way.value !== "surfer") return null;
  const [surf, shares, exact] = [
    moment.value && "surf" in moment.value ? moment.value.surf : undefined,
    estimates.value,
    scores.value?.values,
  ];
  return (
    <section class="card side tally" aria-label="Random surfer">
      <header>
        <h2>Random surfer</h2>
        {surf && <span class="help">{count(surf.hops, "hop")}</span>}
      </header>
      {surf && shares && exact ? (
        <div class="scroll">
          <table>
            <thead>
              <tr>
                <td />
                <th class="figure">Visits</th>
                <th class="figure">Share</th>
                <th class="figure">Exact</th>
              </tr>
            </thead>
            <tbody>
              {topNodes.value.map((node) => (
                <tr key={node}>
                  <td class="name">
                    <NodeName node={node} />
                  </td>
                  <td class="figure">{count(surf.visits[node])}</td>
                  <td class="figure">{fixed(shares[node], 4)}</td>
                  <td class="figure">{fixed(exact[node], 4)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <p class="help">
          Press Play. The surfer follows an edge with chance d, and otherwise jumps (a dotted line). Its share
          of visits to each node approaches PageRank.
        </p>
      )}
    </section>
  );
}

export function Spectrum(): JSX.Element | null {
  const explanation = explained.value?.explanation;
  if (explanation?.kind !== "eigenvector" || explanation.spectrum.length === 0) return null;
  const round = (part: number) => Number(part.toFixed(4));
  const names = explanation.spectrum.map(
    ({ re, im }) =>
      figure(round(re), 8) + (round(im) ? ` ${im < 0 ? "−" : "+"} ${Math.abs(round(im))}i` : ""),
  );
  return (
    <section class="card spectrum" aria-label="Eigenvalues">
      <header>
        <h2>Eigenvalues</h2>
      </header>
      <Scroll label="Eigenvalues">
        <ol>
          {[...names.keys()].map((at) => (
            <li key={at} aria-current={at === 0}>
              {at === 0 && "λ = "}
              {names[at]}
            </li>
          ))}
        </ol>
      </Scroll>
    </section>
  );
}
