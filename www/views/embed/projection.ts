// The picture of the vectors: PCA while they train, and t-SNE or UMAP of them once they have finished.
import { computed, signal } from "@preact/signals";
import {
  completeProjection,
  PROJECTION_SETTINGS,
  type ProjectionSettings,
  startProjection,
} from "../../engine/projections.js";
import { awaitWork, isAwaited } from "../../exports/waiting.js";
import { carryPicture, type Picture, pictureOf } from "../../scene/picture.js";
import { Computation } from "../../state/computation.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { watch } from "../../state/pace.js";
import { settledLayout } from "../../state/structure.js";
import { prefersStillness } from "../../state/theme.js";
import { speed } from "../../state/view.js";
import { graph, graphSignal, isLarge } from "../../state/workspace.js";
import { hold, isShown, settings } from "./settings.js";
import { embeddingPicture, failedSettings, isHurried, isSettled, trainedVectors } from "./training.js";

/** How long a picture takes to converge at speed 1, unless it needs longer. */
const PLAY_SECONDS = 4;
const OWN_SETTINGS = ["perplexity", "neighbours", "minDistance"] as const;

export const projectionMethod = signal<ProjectionSettings["method"]>("pca");
/** The rest follow the size of the graph. */
const chosen = graphSignal<Partial<ProjectionSettings>>({}, (settings) => settings);
const seed = computed(() => settings.value.seed);

export const projection = computed(() =>
  completeProjection(
    { ...chosen.value, method: projectionMethod.value, seed: seed.value },
    graph.value.edges.nodes,
  ),
);

export function changeProjection({
  method = projectionMethod.peek(),
  ...changes
}: Partial<ProjectionSettings>): void {
  if (Object.keys(changes).length > 0) chosen.value = { ...chosen.peek(), ...changes };
  // These two need the finished vectors.
  if (method !== "pca") isHurried.value = true;
  projectionMethod.value = method;
}

const converging = graphSignal<{ method: string; picture: Picture } | undefined>(
  undefined,
  (last, kinship) => last && { ...last, picture: carryPicture(last.picture, kinship) },
);

export const neighbourPicture = new Computation("Projection", () => {
  const [drawn, using, embedding] = [graph.value, projection.value, trainedVectors.value];
  if (!embedding || using.method === "pca") return undefined;
  return async ({ signal, onProgress }) => {
    // The start decides the result, so it faces the layout, which a link reproduces, and not the last run.
    const anchor = (await settledLayout(signal)).positions;
    const { job, notes } = await startProjection(drawn, embedding, using, anchor, signal);
    // A newly chosen method plays out for the eye. After that, a change of settings takes effect at once.
    const isInstant = converging.peek()?.method === using.method || prefersStillness;
    let picture: Picture | undefined;
    await watch(
      job,
      ({ positions }, { fraction }) => {
        picture = pictureOf(positions, {});
        converging.value = { method: using.method, picture };
        onProgress(fraction);
      },
      isInstant ? 0 : PLAY_SECONDS / speed.peek(),
    );
    return { picture, notes };
  };
});

/** While new vectors hurry along, the old picture stays, to spare the eye a flash of PCA. */
export const isShowingPca = computed(
  () =>
    converging.value?.method !== projectionMethod.value ||
    !!hold.value ||
    !(trainedVectors.value || isHurried.value),
);

export const shownPicture = computed(() =>
  isShowingPca.value ? embeddingPicture.value : converging.value?.picture,
);

const finishedPicture = computed(() => {
  if (projectionMethod.value !== "pca") return neighbourPicture.current.value?.picture;
  return isSettled.value ? embeddingPicture.value : undefined;
});

export const trustworthiness = new Computation("Trustworthiness", () => {
  const [drawn, embedding, positions] = [graph.value, trainedVectors.value, finishedPicture.value?.positions];
  if (!embedding || !positions) return undefined;
  return ({ signal }) => drawn.start("trustworthiness", { embedding, positions }, signal).finish();
});

/** A large graph's picture is scored only once that is asked for. */
export const isTrustAsked = graphSignal(false);
export const isTrustOffered = computed(() => isLarge.value && !isTrustAsked.value && !!finishedPicture.value);

/** The picture on screen, once it has converged. Training must be under way or done. */
export async function finishedProjection(): Promise<{
  positions: Float32Array;
  settings: ProjectionSettings;
}> {
  neighbourPicture.setCancelled(false);
  const hasFailed = () =>
    failedSettings.value === settings.value ||
    (projectionMethod.value !== "pca" && !!trainedVectors.value && !neighbourPicture.isWorking.value);
  await awaitWork("embed", () => !!finishedPicture.value || hasFailed());
  const positions = finishedPicture.peek()?.positions;
  if (!positions) throw new Error("Nothing was exported, as the picture was not finished.");
  return { positions, settings: projection.peek() };
}

export function followProjection(): void {
  neighbourPicture.follow(() => isShown.value || isAwaited("embed"), "Projecting");
  trustworthiness.follow(() => isShown.value && !isTrustOffered.value, "Scoring the picture");
  projectionMethod.subscribe(() => {
    converging.value = undefined;
  });
}

export function describeProjection(): Entry[] {
  const { method } = projection.value;
  const used = OWN_SETTINGS.filter((name) => PROJECTION_SETTINGS[name].methods[0] === method);
  return [["projection", method], ...used.map((name): Entry => [name, projection.value[name]])];
}

export function readProjection(link: LinkReader): Partial<ProjectionSettings> {
  const { method, perplexity, neighbours, minDistance } = PROJECTION_SETTINGS;
  return {
    method: link.choice("projection", method.choices),
    ...link.settings({ perplexity, neighbours, minDistance }),
  };
}

export function restoreProjection(link: LinkReader): void {
  const { method = PROJECTION_SETTINGS.method.default, ...given } = readProjection(link);
  projectionMethod.value = method;
  if (JSON.stringify(given) !== JSON.stringify(chosen.peek())) chosen.value = given;
}
