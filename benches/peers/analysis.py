"""Times igraph and scikit-learn on a loaded graph and its vectors, and judges their results and ours alike."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import igraph
import numpy as np
from protocol import read_edges, serve, timed
from scoring import read_labels, score
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

# By work: the peer, its call, and the quality of a result.
works: dict[str, tuple[str, Callable[[], Any], Callable[[Any], float]]] = {}


def load(request: dict[str, Any]) -> str:
    """Returns each node's classes, as JSON."""
    folder, ids, edges = Path(request["folder"]), request["ids"], read_edges(request)
    row_of, labels = {node: row for row, node in enumerate(ids)}, read_labels(folder)
    ends = np.array([[row_of[end] for end in edge] for edge in edges])
    graph = igraph.Graph(len(ids), ends.tolist())
    vectors = np.fromfile(request["vectors"], np.float32).reshape(len(ids), -1)
    units, classes = normalize(vectors), len(set(labels.values()))
    file = NamedTemporaryFile("w")
    file.writelines("\t".join(edge) + "\n" for edge in edges)
    file.flush()

    def edges_kept_short(positions: Any) -> float:
        """The chance that an edge is drawn shorter than the gap between two random nodes."""
        points, pairs = np.reshape(positions, (-1, 2)), np.random.default_rng(0).integers(len(ids), size=ends.shape)
        edge, gap = (np.linalg.norm(points[both[:, 0]] - points[both[:, 1]], axis=1) for both in (ends, pairs))
        return 1 - np.searchsorted(np.sort(gap), edge).mean() / len(gap)

    def variance_explained(clusters: Any) -> float:
        members = (units[np.equal(clusters, cluster)] for cluster in np.unique(clusters))
        return 1 - sum(len(part) * part.var(axis=0).sum() for part in members) / (len(ids) * units.var(axis=0).sum())

    works.update(
        {
            "import": (
                "igraph",
                lambda: [igraph.Graph.Read_Ncol(file.name, directed=False).vcount()],
                lambda nodes: nodes[0] / len(ids),
            ),
            "communities": ("igraph", lambda: graph.community_multilevel().membership, graph.modularity),
            "layout": ("igraph", lambda: graph.layout_fruchterman_reingold().coords, edges_kept_short),
            "pca": ("scikit-learn", lambda: [explained_by_pca(normalize(vectors))], sum),
            "classification": ("scikit-learn", lambda: [score(folder, ids, vectors)["micro"]], sum),
            "clustering": ("scikit-learn", lambda: KMeans(classes, n_init=10).fit_predict(units), variance_explained),
        }
    )
    return json.dumps([[labels[node]] if node in labels else [] for node in ids])


def explained_by_pca(vectors: np.ndarray) -> float:
    model = PCA(2)
    model.fit_transform(vectors)
    return model.explained_variance_ratio_.sum()


def answer(request: dict[str, Any]) -> Any:
    if request["work"] == "load":
        return load(request)
    peer, call, quality = works[request["work"]]
    seconds, result = (request["seconds"], request["ours"]) if "ours" in request else timed(call)
    return {"Walkscope" if "ours" in request else peer: {"seconds": seconds, "quality": float(quality(result))}}


if __name__ == "__main__":
    serve(answer)
