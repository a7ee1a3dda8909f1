"""Node classification, by the protocol of the DeepWalk and node2vec papers."""

from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer

SPLITS = 3


def predict(features: np.ndarray, truth: np.ndarray, train: np.ndarray, test: np.ndarray) -> np.ndarray:
    """Gives each test node as many labels as it truly has."""
    model = OneVsRestClassifier(LogisticRegression(solver="liblinear")).fit(features[train], truth[train])
    # By margin, a class unseen in training would win.
    ranks = (-model.predict_proba(features[test])).argsort(axis=1).argsort(axis=1)
    return ranks < truth[test].sum(axis=1, keepdims=True)


def f1_scores(truth: np.ndarray, predicted: np.ndarray) -> list[float]:
    return [f1_score(truth, predicted, average=kind, zero_division=0) for kind in ("micro", "macro")]


def read_labels(folder: Path) -> dict[str, str]:
    return dict(line.split("\t") for line in (folder / "labels.tsv").read_text().splitlines())


def score(folder: Path, ids: list[str], vectors: np.ndarray) -> dict[str, float]:
    """Micro- and macro-F1 of one-vs-rest logistic regression, trained on half of the nodes."""
    labels = read_labels(folder)
    row_of = {node: row for row, node in enumerate(ids)}
    nodes = sorted(labels.keys() & row_of.keys())
    features = vectors[[row_of[node] for node in nodes]]
    truth = MultiLabelBinarizer().fit_transform([labels[node].split(",") for node in nodes])

    results = []
    for split in range(SPLITS):
        train, test = np.array_split(np.random.default_rng(split).permutation(len(nodes)), 2)
        results.append(f1_scores(truth[test], predict(features, truth, train, test)))
    micro, macro = np.mean(results, axis=0)
    return {"micro": float(micro), "macro": float(macro)}


def score_file(request: dict[str, Any]) -> dict[str, float]:
    """Scores the vectors that Walkscope left in a file."""
    vectors = np.fromfile(request["vectors"], np.float32).reshape(len(request["ids"]), -1)
    return {"seconds": request["seconds"], **score(Path(request["folder"]), request["ids"], vectors)}
