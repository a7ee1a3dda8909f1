"""Times igraph's measures on one thread. Reads one JSON request a line, and answers each.

A time leaves out start-up and building the graph.
"""

import json
import os
import sys
import time
from typing import Any

os.environ["OMP_NUM_THREADS"] = "1"
import igraph


def answer(request: dict[str, Any]) -> dict[str, Any]:
    graph = igraph.Graph(request["nodes"], zip(request["sources"], request["targets"]))
    work = {
        "betweenness": graph.betweenness,
        "closeness": lambda: graph.closeness(normalized=False),
        "diameter": lambda: [graph.diameter()],
        "pagerank": graph.pagerank,
    }[request["measure"]]
    start = time.perf_counter()
    values = work()
    return {"seconds": time.perf_counter() - start, "values": values}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
