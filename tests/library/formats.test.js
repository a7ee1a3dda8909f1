import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openGraph, ReadError } from "walkscope";
import { expectedCounts } from "./real-files.js";

const SHARED = process.env.WALKSCOPE_SHARED;

const fileAt = (folder, name) => ({ name, contents: readFileSync(join(folder, name)) });
const sample = (name) => fileAt("tests/reading/files", name);
const refusal = (...call) =>
  openGraph(...call).then(
    () => expect.unreachable(),
    (error) => error,
  );

test.each([[["friends.xlsx"]], [["friends.gexf"]], [["nodes.csv", "edges.csv"]]])(
  "%s gives names, labels, positions and edge attributes",
  async (names) => {
    const graph = await openGraph(names.map(sample));
    expect(graph.names).toEqual(["Zoë", "<Bo> & co", "曹操"]);
    expect(graph.labels).toEqual(["chess", "chess", "go"]);
    expect(graph.data.positions).toEqual(Float32Array.of(0, 1, 2, 3, 4, 5));
    expect(graph.edgeColumns).toContainEqual({
      name: "since",
      values: { numbers: Float64Array.of(1999, 2004) },
    });
  },
);

test("a refusal's report shows the columns, and choosing among them opens the file", async () => {
  const text = "from;to;weight;trips\na;b;-1;4\n";
  const { report } = await refusal(text);
  expect(report).toMatchObject({
    separator: { value: "semicolon", basis: "assumed" },
    columns: ["from", "to", "weight", "trips"],
    preview: { rows: [["a", "b", "-1", "4"]] },
  });
  const graph = await openGraph(text, { weight: "trips" });
  expect(graph.edges.weights).toEqual(Float64Array.of(4));
  expect(graph.report.weight).toEqual({ value: "trips", basis: "chosen" });
});

test("an ambiguous file is a question, which each remedy answers", async () => {
  const text = "hero,rival\nann,bob\nbob,cy\n";
  const { isQuestion, remedies } = await refusal(text);
  const graphs = await Promise.all(remedies.map(({ options }) => openGraph(text, options)));
  expect([isQuestion, ...graphs.map(({ ids }) => ids.length)]).toEqual([true, 3, 5]);
});

test("a lone node table says so, and joins an open graph without changing it", async () => {
  const table = "id,class,age\nb,x,30\nz,y,41\n";
  expect(await refusal(table)).toMatchObject({ isNodeTable: true });
  const graph = await openGraph([sample("edges.csv")]);
  const joined = await graph.withTable(table);
  expect([graph.labels, joined.labels]).toEqual([undefined, ["", "x", ""]]);
  expect([joined.edges, joined.edgeColumns]).toEqual([graph.edges, graph.edgeColumns]);
  expect(joined.report.tables[0].join).toMatchObject({ onlyInTable: ["z"], onlyInGraph: ["a", "c"] });

  const grown = await graph.withTable(table, { addNodes: true });
  expect((await grown.measure("degree")).values).toHaveLength(4);
});

test("of several files, a refusal names the one at fault", async () => {
  const { report } = await refusal([sample("edges.csv"), { name: "nodes.csv", contents: "id,class\nq,x\n" }]);
  expect(report).toMatchObject({ name: "nodes.csv", format: { value: "nodeTable" } });
});

test("text is not decoded again by what its XML declaration says", async () => {
  const text = '<?xml version="1.0" encoding="ISO-8859-1"?><graphml><graph><node id="é"/></graph></graphml>';
  expect((await openGraph(text)).ids).toEqual(["é"]);
});

test.each([
  ["a Blob", () => new Blob(Array(513).fill(new Blob([new Uint8Array(2 ** 20)]))), /512 MB/],
  ["a gzip file", () => Buffer.concat(Array(513).fill(gzipSync(Buffer.alloc(2 ** 20)))), /512 MB/],
  ["a header", () => "*Vertices 4294967297", /2,000,000 nodes/],
  ["nesting", () => `graph ${"{".repeat(1e5)}`, /100 levels/],
])("%s beyond the limits is refused by name", async (_, contents, limit) => {
  const error = await refusal(contents());
  expect(error).toBeInstanceOf(ReadError);
  expect(error.message).toMatch(limit);
});

describe.skipIf(!SHARED)("published files", () => {
  test("each gives the counts of an independent reader, gzipped or not", async () => {
    const folder = join(SHARED, "formats");
    const rows = expectedCounts(folder);
    expect(rows.length).toBeGreaterThanOrEqual(38);
    for (const [name, nodes, edges, directed, weighted] of rows) {
      const { contents } = fileAt(folder, name);
      const expected = {
        nodes: +nodes,
        edges: +edges,
        directed: directed === "yes",
        weighted: weighted === "yes",
      };
      expect((await openGraph(contents, { name })).summary(), name).toMatchObject(expected);
      expect((await openGraph(gzipSync(contents))).summary(), name).toMatchObject(expected);
    }
  });

  test.each(["crisis", "asoiaf-book1"])("%s's node table matches its edges", async (name) => {
    const files = ["nodes", "edges"].map((part) => fileAt(join(SHARED, "formats"), `${name}-${part}.csv`));
    expect((await openGraph(files)).report.tables[0].join).toMatchObject({
      onlyInTable: [],
      onlyInGraph: [],
    });
  });

  test.each([
    ["cora", 2708, 1433, 7, 140],
    ["citeseer", 3327, 3703, 6, 120],
    ["pubmed", 19717, 500, 3, 60],
  ])("%s's folder gives the published features, classes and training set", async (name, ...counts) => {
    const folder = join(SHARED, "data", name);
    const { ids, data, labels } = await openGraph(readdirSync(folder).map((file) => fileAt(folder, file)));
    const split = data.columns.find((column) => column.name === data.roles.split).values.text;
    const training = split.filter((part) => part === "train");
    expect([
      ids.length,
      data.features.names.length,
      new Set(labels.filter(Boolean)).size,
      training.length,
    ]).toEqual(counts);
  });
});
