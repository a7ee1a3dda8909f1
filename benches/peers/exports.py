"""Runs the lines of Python that come with an export, and answers with what they loaded. See exports.js."""

import json
import os
import sys

import numpy as np
import pandas as pd


def embedding(ids, vectors):
    vectors = np.asarray(vectors)
    assert vectors.dtype == np.float32 and len(vectors) == len(ids)
    return {"ids": list(ids), "vectors": vectors.ravel().tolist()}


def npz(data, ids, vectors, settings, **_):
    assert data["ids"].tolist() == ids
    untrained = np.flatnonzero(data["untrained"]).tolist()
    return embedding(ids, vectors) | {"settings": settings, "untrained": untrained}


def table(table, **_):
    return {name: [None if pd.isna(cell) else cell for cell in table[name].tolist()] for name in table}


def graph(graph, **_):
    def node(given):
        position = given.pop("viz", {}).get("position")
        x, y = (position["x"], -position["y"]) if position else (given["x"], given["y"])
        known = {name: value for name, value in given.items() if not pd.isna(value)}
        # Positions are 32-bit floats.
        return known | {"x": float(np.float32(x)), "y": float(np.float32(y))}

    return {
        "directed": graph.is_directed(),
        "nodes": {name: node(given) for name, given in graph.nodes(data=True)},
        "arcs": {
            f"{source} → {target}": {"weight": given["weight"], "kind": given["kind"]}
            for source, target, given in graph.to_directed().edges(data=True)
        },
    }


READERS = {
    "word2vec": lambda vectors, **_: embedding(vectors.index_to_key, vectors.vectors),
    "csv": lambda vectors, **_: embedding(vectors.index, vectors),
    "projector": lambda vectors, metadata, **_: embedding(metadata["id"], vectors),
    "npz": npz,
    "walks": lambda walks, **_: walks,
    "table": table,
    "graph": graph,
}

for line in sys.stdin:
    request, loaded = json.loads(line), {}
    os.chdir(request["folder"])
    exec(request["python"], loaded)
    print(json.dumps(READERS[request["reader"]](**loaded)), flush=True)
