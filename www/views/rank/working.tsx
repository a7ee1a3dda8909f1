// Each measure's rule in words, and with one node's numbers filled in.
import type { ComponentChildren, JSX } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { count, figure } from "../../controls/numbers.js";
import { damping } from "../../state/measures.js";
import { graph } from "../../state/workspace.js";
import { chosenPair, type Explained, shownPair } from "./explanation.js";

type Cell = number | string | JSX.Element;

export interface Working {
  rule: string;
  /** The rule with its numbers in. */
  sum: ComponentChildren;
  columns: string[];
  rows: { key: string; cells: Cell[]; isCurrent?: boolean; onShow?(): void }[];
  /** Said in place of the table, where there are no terms. */
  none: string;
}

function Part({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <span class="part">
      <span>{figure(value, Number.isInteger(value) ? 12 : 4)}</span>
      <small>{name}</small>
    </span>
  );
}

export function workingOf({ measure, explanation: it }: Explained): Working {
  const { directed } = graph.value.edges;
  const row = (node: number, ...cells: Cell[]) => ({
    key: `${node} ${cells}`,
    cells: [<NodeName key={node} node={node} />, ...cells],
  });
  switch (it.kind) {
    case "degree":
      return {
        rule: `Its ${{ inDegree: "incoming ", outDegree: "outgoing " }[measure as string] ?? ""}edges, divided by the number of other nodes.`,
        sum: (
          <>
            <Part name="edges" value={it.sum} /> ÷ <Part name="n − 1" value={it.divisor} />
          </>
        ),
        columns: ["Neighbour", ...(directed ? ["Edge"] : []), "Counts"],
        rows: it.terms.map(({ node, incoming, amount }, at) => ({
          ...row(node, ...(directed ? [incoming ? "in" : "out"] : []), amount),
          key: String(at),
        })),
        none: "It has no such edge.",
      };
    case "betweenness":
      return {
        rule: "For each pair of other nodes, the fraction of their shortest paths that pass through it. Point at a pair to see them.",
        sum: (
          <>
            <Part name={`sum of ${count(it.count, "fraction")}`} value={it.sum} /> ÷{" "}
            <Part name="all pairs" value={it.divisor} />
          </>
        ),
        columns: ["From", "To", "Through ÷ all", "Adds"],
        rows: it.terms.map((term) => ({
          key: `${term.source} ${term.target}`,
          cells: [
            ...[term.source, term.target].map((node) => <NodeName key={node} node={node} />),
            `${figure(term.through, 6)} ÷ ${figure(term.paths, 6)}`,
            term.through / term.paths,
          ],
          isCurrent: term === shownPair.value,
          onShow() {
            chosenPair.value = [term.source, term.target];
          },
        })),
        none: "No shortest path between two other nodes passes through it.",
      };
    case "closeness":
      return {
        rule: `One over the mean distance to it${it.count < it.others ? " from the nodes that can reach it, scaled by the share that can" : " from the other nodes"}.`,
        sum: (
          <>
            <Part name="nodes" value={it.count} />
            {it.sum > 0 && (
              <>
                {" "}
                ÷ <Part name="sum of distances" value={it.sum} />
              </>
            )}
            {it.count < it.others && (
              <>
                {" "}
                × <Part name="nodes" value={it.count} /> ÷ <Part name="n − 1" value={it.others} />
              </>
            )}
          </>
        ),
        columns: ["From", "Distance"],
        rows: it.terms.map(({ node, distance }) => row(node, distance)),
        none: "No other node can reach it, so its closeness is taken as 0.",
      };
    case "pagerank":
      return {
        rule: `Each node passes on d = ${damping.value} of its rank, shared among its out-edges. The rest comes by random jumps.`,
        sum: (
          <>
            <Part name="in-edges" value={it.sum} /> + <Part name="jumps" value={it.teleport} />
            {it.dangling > 0 && (
              <>
                {" "}
                + <Part name="dead ends" value={it.dangling} />
              </>
            )}
          </>
        ),
        columns: ["From", "d × rank", "× share", "= gives"],
        rows: it.terms.map(({ node, score, share, amount }) =>
          row(node, `${damping.value} × ${figure(score)}`, share, amount),
        ),
        none: "No edge brings it any rank.",
      };
    case "eigenvector":
      return {
        rule: `The scores of ${directed ? "the nodes that point to it" : "its neighbours"}, added up and divided by the largest eigenvalue λ.`,
        sum:
          it.eigenvalue > 0 ? (
            <>
              <Part name="sum of scores" value={it.sum} /> ÷ <Part name="λ" value={it.eigenvalue} />
            </>
          ) : (
            "With λ = 0 that rule does not apply. The value given"
          ),
        columns: ["From", "Score", "× weight", "= gives"],
        rows: it.terms.map(({ node, score, weight, amount }) => row(node, score, weight, amount)),
        none: "No node with any score points to it.",
      };
    case "hits":
      return {
        rule:
          measure === "hub"
            ? "The authority of the nodes that it points to, added up, and scaled so that all hub scores sum to 1."
            : "The hub scores of the nodes that point to it, added up, and scaled so that all authorities sum to 1.",
        sum:
          it.divisor > 0 ? (
            <>
              <Part name="its sum" value={it.sum} /> ÷ <Part name="all nodes' sums" value={it.divisor} />
            </>
          ) : (
            "With no edges that rule does not apply. The value given"
          ),
        columns: [...(measure === "hub" ? ["To", "Authority"] : ["From", "Hub"]), "× weight", "= gives"],
        rows: it.terms.map(({ node, score, weight, amount }) => row(node, score, weight, amount)),
        none: "No edge gives it any score.",
      };
  }
}
