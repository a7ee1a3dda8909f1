// The cards of each kind of score, every figure beside its baseline.
import "./scores.css";
import type { JSX } from "preact";
import { NodeName } from "../../../controls/NodeName.js";
import { count, fixed, percent } from "../../../controls/numbers.js";
import { available, NO_NMI } from "../../../engine/scores.js";
import type { Kept as KeptScore, PartitionScore } from "../../../engine/wasm/scores.js";
import { LabelField } from "../../../shell/SharedFields.js";
import { NodeCard } from "../NodeCard.js";
import { Confusion } from "./Confusion.js";
import * as results from "./results.js";
import { type Bar, Bars, ScoreCard, ScoreFields } from "./ScoreCard.js";

const isBaseline = true;

export function ScoreCards({ name }: { name: results.ScoreName }): JSX.Element {
  const Cards = { classes: Classes, links: Links, clusters: Clusters, kept: Kept }[name];
  return (
    <div class="cards">
      <Cards />
    </div>
  );
}

function Classes(): JSX.Element {
  const { trainShare, splits } = results.scoreSettings.value;
  const found = available(results.classification.latest.value);
  const help = `A classifier learns from the vectors of ${percent(trainShare)} of the labelled nodes, and guesses the rest. The mean of ${count(splits, "split")}.`;
  return (
    <>
      <ScoreCard title="Node classification" help={help} score={results.classification}>
        {({ f1, baseline }) => (
          <Bars
            bars={[
              ["Micro-F1", f1.micro.mean, { spread: f1.micro.spread, title: "Every node counts the same" }],
              ["Commonest class, micro", baseline.micro.mean, { isBaseline }],
              ["Macro-F1", f1.macro.mean, { spread: f1.macro.spread, title: "Every class counts the same" }],
              ["Commonest class, macro", baseline.macro.mean, { isBaseline }],
            ]}
          />
        )}
      </ScoreCard>
      {found && <Confusion {...found} />}
      <ScoreFields names={["trainShare", "splits"]}>
        <LabelField />
      </ScoreFields>
    </>
  );
}

function Links(): JSX.Element {
  const help =
    "Edges are hidden, and the vectors trained again without them. AUC is the chance that a hidden edge outranks a non-edge: 0.5 is guessing.";
  return (
    <>
      <ScoreCard title="Link prediction" help={help} score={results.linkPrediction}>
        {(auc) => (
          <div class="side-by-side">
            <Bars
              bars={[
                ["Hadamard", auc.hadamard, { title: "u × v, entry by entry" }],
                ["Average", auc.average, { title: "(u + v) / 2" }],
                ["L1", auc.l1, { title: "|u − v|, entry by entry" }],
                ["L2", auc.l2, { title: "(u − v)², entry by entry" }],
              ]}
            />
            <Bars
              bars={[
                ["Common neighbours", auc.commonNeighbours, { isBaseline }],
                ["Jaccard", auc.jaccard, { isBaseline }],
                ["Adamic-Adar", auc.adamicAdar, { isBaseline }],
              ]}
            />
          </div>
        )}
      </ScoreCard>
      <ScoreCard
        title="Likeliest missing links"
        help="By the vectors of the whole graph."
        score={results.missingLinks}
      >
        {({ links }) => (
          <table>
            <tbody>
              {links.map(({ source, target, score, commonNeighbours }) => (
                <tr key={`${source} ${target}`}>
                  <td class="edge">
                    <NodeName node={source} />–<NodeName node={target} />
                  </td>
                  <td
                    class="figure"
                    title={`The classifier's score. They share ${count(commonNeighbours, "neighbour")}.`}
                  >
                    {fixed(score, 3)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </ScoreCard>
      <ScoreFields names={["hiddenShare"]} />
    </>
  );
}

function partitionBars({ value, louvain, baseline }: PartitionScore, clusters: number): Bar[] {
  return [
    [`k-means, k = ${clusters}`, value],
    ["Louvain, from the edges", louvain, { isBaseline }],
    ["Random clusters", baseline, { isBaseline }],
  ];
}

function Clusters(): JSX.Element {
  return (
    <>
      <ScoreCard
        title="Modularity"
        help="How many more edges lie inside the clusters than chance would put there."
        score={results.clustering}
      >
        {({ modularity, count }) => <Bars bars={partitionBars(modularity, count)} />}
      </ScoreCard>
      <ScoreCard
        title="NMI"
        help="How well the clusters match the labels: 1 is exactly, and 0 is not at all."
        score={results.clustering}
      >
        {({ nmi, count }) =>
          nmi ? <Bars bars={partitionBars(nmi, count)} /> : <p class="unavailable">{NO_NMI}</p>
        }
      </ScoreCard>
      <ScoreFields names={["clusters"]} />
    </>
  );
}

function Kept(): JSX.Element {
  const bars = ({ value, baseline }: KeptScore) => (
    <Bars
      bars={[
        ["These vectors", value],
        ["Random vectors", baseline, { isBaseline }],
      ]}
    />
  );
  return (
    <>
      <ScoreCard
        title="Neighbours kept"
        help="Of as many nearest vectors as a node has neighbours, the share that are its neighbours."
        score={results.neighboursKept}
      >
        {bars}
      </ScoreCard>
      <ScoreCard
        title="Roles kept"
        help="Whether nodes of similar degree get similar vectors: a rank correlation over all pairs."
        score={results.rolesKept}
      >
        {bars}
      </ScoreCard>
      <NodeCard />
    </>
  );
}
