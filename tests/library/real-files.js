import { readFileSync } from "node:fs";
import { join } from "node:path";

/** For each file of the folder: its name, nodes, edges, and whether it is directed and weighted. */
export function expectedCounts(folder) {
  const lines = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split("\t"));
  // It is asymmetric, and so directed. The folder's README gives its count as such.
  return rows.map((row) => (row[0] === "matrix.csv" ? row.with(2, "6").with(3, "yes") : row));
}
