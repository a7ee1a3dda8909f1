import { expect, test } from "vitest";
import { openGraph } from "walkscope";

const IDS = ["007", "7", "7.0", "Jean Valjean", "Hugo, V.", "曹操", 'The "Ox"', "NaN"];
const quoted = (id) => `"${id.replaceAll('"', '""')}"`;
const STAR = IDS.slice(1).map((id) => `007,${quoted(id)}`);

async function written(format) {
  const graph = await openGraph(STAR.join("\n"));
  const embedding = await graph.embed({ dimensions: 3 });
  const { bytes, notes } = await graph.write(embedding, format);
  const [head, ...lines] = new TextDecoder().decode(bytes).trimEnd().split(/\r?\n/);
  return { graph, vectors: embedding.vectors, head, lines, notes };
}

test("ids and values pass unchanged through a CSV export, and the ids open again", async () => {
  const { graph, vectors, head, lines } = await written("csv");
  expect(graph.ids).toEqual(IDS);
  expect(head).toBe("id,d1,d2,d3");
  expect(Float32Array.from(lines.flatMap((line) => line.split(",").slice(-3)))).toEqual(vectors);

  const cells = lines.map((line) => line.split(",").slice(0, -3).join(","));
  expect((await openGraph(cells.map((cell) => `${cell},${cell}`).join("\n"))).ids).toEqual(IDS);
});

test("word2vec text changes only the ids with spaces, and names them", async () => {
  const { vectors, head, lines, notes } = await written("word2vec");
  const rows = lines.map((line) => line.split(" "));
  expect(head).toBe("8 3");
  expect(rows.map(([id]) => id)).toEqual(IDS.map((id) => id.replaceAll(" ", "_")));
  expect(Float32Array.from(rows.flatMap((row) => row.slice(1)))).toEqual(vectors);
  expect(notes.join(" ")).toContain("Jean_Valjean");
});

test.each([
  ["an unknown format", { dimensions: 1, vectors: new Float32Array(2) }, "xml", /xml/],
  ["another graph's vectors", { dimensions: 2, vectors: new Float32Array(6) }, "csv", /\b6\b/],
])("write refuses %s with its cause", async (_, embedding, format, cause) => {
  await expect((await openGraph("a b")).write(embedding, format)).rejects.toThrow(cause);
});
