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

const textOf = (bytes) => new TextDecoder().decode(bytes);

test("the written walks are those of `walks`, each time that they are read", async () => {
  const graph = await openGraph("a,b\nb,c d\nc d,a\nalone,", { header: false });
  const options = { p: 0.5, q: 2, walksPerNode: 600, walkLength: 60, seed: 4 };
  const file = await graph.writeWalks(options);
  const names = graph.ids.map((id) => id.replace(" ", "_"));
  const lines = (await graph.walks(options)).map(
    (walk) => `${Array.from(walk, (node) => names[node]).join(" ")}\n`,
  );
  expect(file.changedIds).toEqual([["c d", "c_d"]]);
  for (const _ of [1, 2]) {
    const pieces = [];
    for await (const piece of file.pieces) pieces.push(piece);
    expect(pieces.length).toBeGreaterThan(1);
    expect(textOf(Buffer.concat(pieces))).toBe(lines.join(""));
  }
});

test("walks too large for any memory are made as they are read, and stop when aborted", async () => {
  const stopping = new AbortController();
  const graph = await openGraph("a b");
  const { pieces } = await graph.writeWalks({ walksPerNode: 1e6, walkLength: 1e4, signal: stopping.signal });
  const reader = pieces[Symbol.asyncIterator]();
  expect(textOf((await reader.next()).value)).toMatch(/^(a b a|b a b) /);
  stopping.abort();
  await expect(reader.next()).rejects.toThrow(/abort/i);
});

test("a table takes numbers, text and missing values, under any names", async () => {
  const graph = await openGraph("a b");
  const columns = new Map([
    ["2", Uint32Array.of(1, 2)],
    ["1", [null, 0.5]],
    ["__proto__", ["=x", undefined]],
  ]);
  const { name, bytes } = await graph.writeTable(columns, { stem: "mine" });
  expect([name, textOf(bytes)]).toEqual(["mine.csv", `id,2,1,__proto__\n"a",1,,"'=x"\n"b",2,0.5,\n`]);
});

test.each(["graphml", "gexf", "edgeList"])("%s opens again with its computed columns", async (format) => {
  const graph = await openGraph("source,target,weight,kind\n007,7,2.5,friend\n7,NA,1,foe\nalone,,,", {
    directed: true,
  });
  const { values } = await graph.measure("pagerank");
  const positions = Float32Array.of(0.1, 1, 2, 3, 4, 5, 6, -7);
  const file = await graph.writeGraph(format, { columns: { pagerank: values }, positions });
  const files = [file, file.nodeTable].filter(Boolean).map(({ name, bytes }) => ({ name, contents: bytes }));
  const back = await openGraph(files);
  expect([back.ids, back.edges, back.edgeColumns]).toEqual([graph.ids, graph.edges, graph.edgeColumns]);
  expect(back.data.columns).toContainEqual({ name: "pagerank", values: { numbers: values } });
  expect(back.data.positions).toEqual(positions);
});

test.each([
  ["a short column", (graph) => graph.writeTable({ score: [1] }), /score.*1 value.*2 rows/],
  ["a column that is no array", (graph) => graph.writeTable({ score: "ab" }), /"score" must be an array/],
  ["an unknown graph format", (graph) => graph.writeGraph("gml"), /graphml, gexf, edgeList, not "gml"/],
  ["a misspelt option", (graph) => graph.writeGraph("gexf", { column: {} }), /no option "column"/],
  [
    "positions that aren't finite",
    (graph) => graph.writeGraph("gexf", { positions: [0, 0, 0, NaN] }),
    /finite/,
  ],
  ["another graph's projection", (graph) => graph.writeProjection({ positions: [0, 0] }), /2 nodes/],
])("%s is refused with its cause", async (_, write, cause) => {
  await expect(write(await openGraph("a b"))).rejects.toThrow(cause);
});
