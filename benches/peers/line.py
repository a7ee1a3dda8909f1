"""Trains GRAPE's LINE on all cores, or scores our vectors. Reads one JSON request a line, and answers each."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from ensmallen import Graph, models
from scoring import score

MODELS = {"first": models.FirstOrderLINE, "second": models.SecondOrderLINE}


def answer(request: dict[str, Any]) -> dict[str, float]:
    folder = Path(request["folder"])
    if "vectors" in request:
        ids = request["ids"]
        vectors = np.fromfile(request["vectors"], np.float32).reshape(len(ids), -1)
        return {"seconds": request["seconds"], **score(folder, ids, vectors)}

    graph = Graph.from_csv(
        edge_path=str(folder / "edges.tsv"),
        edge_list_separator="\t",
        edge_list_header=False,
        sources_column_number=0,
        destinations_column_number=1,
        directed=False,
        verbose=False,
    )
    model = MODELS[request["order"]](embedding_size=128, epochs=request["epochs"], random_state=1, verbose=False)
    start = time.perf_counter()
    tables = model.fit_transform(graph)
    seconds = time.perf_counter() - start
    # Second order gives the context vectors too.
    vectors = tables if request["order"] == "first" else tables[0]
    return {"seconds": seconds, **score(folder, graph.get_node_names(), vectors)}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
