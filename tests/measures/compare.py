"""Compares the built library with tests/fixtures/reference.py on real graphs. See docs/measures.md.

The argument is a folder with a folder for each graph, holding edges.tsv and perhaps labels.tsv.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import networkx as nx

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "fixtures"))
from reference import as_edge_list, expectations

MOST_NODES = 4039
TOLERANCE = 1e-6
DIRECTED = {"citeseer", "cora", "email-eu-core", "polblogs", "wiki"}
LIBRARY = """
import { json } from "node:stream/consumers";
import { differences } from "./library/differences.js";
console.log(JSON.stringify(await differences(await json(process.stdin))));
"""


def rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text().splitlines()] if file.exists() else []


def readings(folder: Path) -> Iterator[nx.Graph]:
    """A directed graph is read both with and without its direction."""
    for kind in [nx.Graph, nx.DiGraph] if folder.name in DIRECTED else [nx.Graph]:
        graph = nx.empty_graph([row[0] for row in rows(folder / "labels.tsv")], kind)
        for source, target, *weight in rows(folder / "edges.tsv"):
            graph.add_edge(source, target, **({"weight": float(weight[0])} if weight else {}))
        if graph.number_of_edges() > 0 and len(graph) <= MOST_NODES:
            yield graph


def compare(graph: nx.Graph, weights: str) -> dict[str, float]:
    expected = expectations(graph, weights)
    cases = [{"measure": name, "options": options, "values": values.tolist()} for name, options, values in expected]
    fixture = json.dumps({"directed": graph.is_directed(), "edges": as_edge_list(graph), "cases": cases})
    node = ["node", "--input-type=module", "--eval", LIBRARY]
    results = json.loads(subprocess.check_output(node, input=fixture, text=True, cwd=TESTS))
    found = {}
    for case, result in zip(cases, results, strict=True):
        name = f"{case['measure']} {case['options'].get('damping', '')}".strip()
        is_sound = result["difference"] is not None and not any("did not converge" in note for note in result["notes"])
        found[name] = result["difference"] if is_sound else float("inf")
    return found


def main() -> None:
    worst: dict[str, tuple[float, str]] = {}
    for folder in sorted(Path(sys.argv[1]).iterdir()):
        for graph in readings(folder):
            for weights in ["ignore", "strength", "distance"] if nx.is_weighted(graph) else ["ignore"]:
                title = f"{folder.name}, {'directed' if graph.is_directed() else 'undirected'}, weights {weights}"
                found = compare(graph, weights)
                print(f"{title}: {max(found.values()):.1e} ({max(found, key=found.__getitem__)})", flush=True)
                worst |= {name: max(worst.get(name, (0.0, "")), (gap, title)) for name, gap in found.items()}
    if not worst:
        sys.exit(f"There are no graphs in {sys.argv[1]}.")
    print("\n| Measure | Largest difference | On |\n| --- | --- | --- |")
    for name, (gap, title) in worst.items():
        print(f"| {name} | {gap:.1e} | {title} |")
    sys.exit(max(worst.values())[0] > TOLERANCE)


if __name__ == "__main__":
    main()
