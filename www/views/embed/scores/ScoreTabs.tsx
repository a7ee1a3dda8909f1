import type { JSX } from "preact";
import { fixed } from "../../../controls/numbers.js";
import type { Scored } from "../../../engine/scores.js";
import type { Computation } from "../../../state/computation.js";
import { trainedVectors } from "../training.js";
import * as results from "./results.js";

function headline<Result extends object>(
  { current, latest, progress }: Computation<Scored<Result>>,
  pick: (result: Result) => number,
): string {
  // The last figure stands in only while the next is on its way.
  const isComing = progress.value !== undefined || !trainedVectors.value;
  const result = current.value ?? (isComing ? latest.value : undefined);
  if (!result) return isComing ? "…" : "?";
  return "unavailable" in result ? "–" : fixed(pick(result), 2);
}

/** Each kind of score, with its main figure. */
export function ScoreTabs(): JSX.Element {
  const headlines: Record<results.ScoreName, [name: string, value: string][]> = {
    classes: [["F1", headline(results.classification, ({ f1 }) => f1.micro.mean)]],
    links: [["AUC", headline(results.linkPrediction, ({ hadamard }) => hadamard)]],
    clusters: [["modularity", headline(results.clustering, ({ modularity }) => modularity.value)]],
    kept: [
      ["neighbours", headline(results.neighboursKept, ({ value }) => value)],
      ["roles", headline(results.rolesKept, ({ value }) => value)],
    ],
  };
  return (
    <fieldset class="score-tabs" aria-label="Score">
      {(Object.keys(headlines) as results.ScoreName[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={results.SCORE_NAMES[name]}
          aria-pressed={results.shownScore.value === name}
          onClick={() => results.showScore(name)}
        >
          <b>{results.SCORE_NAMES[name]}</b>
          {headlines[name].map(([kind, value]) => (
            <span key={kind}>
              {kind} <data>{value}</data>
            </span>
          ))}
        </button>
      ))}
    </fieldset>
  );
}
