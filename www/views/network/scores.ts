// A network's scores, beside those of its baselines.
import type { GivenVectors } from "../../engine/checks.js";
import type { Graph } from "../../engine/graph.js";
import {
  available,
  type ScoreOptions,
  scoreClassification,
  scoreNeighboursKept,
  scoreRolesKept,
} from "../../engine/scores.js";
import type { PartAccuracy } from "../../engine/wasm/gnn.js";
import type { Kept } from "../../engine/wasm/scores.js";

export interface Contender {
  name: string;
  vectors?: GivenVectors;
  /** A network's own, where it was trained on the labels. */
  accuracy?: PartAccuracy;
}

interface Score {
  value?: number;
  chance?: number;
}

interface ScoreColumn {
  title: string;
  help: string;
  /** By contender, and then by chance. */
  values: (number | undefined)[];
}

export interface ScoreTable {
  names: string[];
  columns: ScoreColumn[];
}

/** With a split, the networks were trained on its labels. Without one, their vectors are scored. */
export async function scoreTable(
  graph: Graph,
  contenders: Contender[],
  options: ScoreOptions,
): Promise<ScoreTable> {
  const column = async (title: string, help: string, score: (contender: Contender) => Promise<Score>) => {
    const scores = await Promise.all(contenders.map(score));
    const chance = scores.find(({ chance }) => chance !== undefined)?.chance;
    return { title, help, values: [...scores.map(({ value }) => value), chance] };
  };
  const classify = async (contender: Contender): Promise<Score> => {
    const { vectors, accuracy } = contender;
    const own = options.split && accuracy;
    // A network with an accuracy of its own needs no classifier. The first still has one, which tells chance.
    const isFitted = !own || contender === contenders[0];
    const scored =
      vectors && isFitted ? available(await scoreClassification(graph, vectors, options)) : undefined;
    return { value: own ? own.test : scored?.f1.micro.mean, chance: scored?.baseline.micro.mean };
  };
  const kept =
    (score: typeof scoreRolesKept) =>
    async ({ vectors }: Contender) => {
      const scored: Kept | undefined = vectors && available(await score(graph, vectors, options));
      return { value: scored?.value, chance: scored?.baseline };
    };
  const tested = Array.from(options.split ?? []).filter((part) => part === "test").length;
  const columns = options.split
    ? [
        column("Training", "The share of training nodes that are classed rightly", async ({ accuracy }) => ({
          value: accuracy?.train,
        })),
        tested > 0 &&
          column(
            `${tested.toLocaleString("en")} test nodes`,
            "The share classed rightly. node2vec's vectors go to logistic regression, on the same split",
            classify,
          ),
      ]
    : [
        options.labels && column("Labels", "the accuracy of logistic regression on the vectors", classify),
        column("Neighbours", "their share of a node's nearest vectors", kept(scoreNeighboursKept)),
        column("Roles", "how well like vectors go with like degrees", kept(scoreRolesKept)),
      ];
  const scored = (await Promise.all(columns)).filter((column): column is ScoreColumn => Boolean(column));
  return { names: [...contenders.map(({ name }) => name), "Chance"], columns: scored };
}
