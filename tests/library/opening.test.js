import { expect, test } from "vitest";
import { openGraph, ReadError } from "walkscope";

const TEXT = "from,to,weight\nZoë,曹操,2\n曹操,Al,0.5\n";
const BYTES = new TextEncoder().encode(TEXT);

test.each([
  ["text", TEXT],
  ["bytes", BYTES],
  ["an ArrayBuffer", BYTES.buffer],
  ["part of a Buffer", Buffer.from(`xyz${TEXT}xyz`).subarray(3, -3)],
  ["a Blob", new Blob([TEXT])],
])("a graph opens from %s", async (_, source) => {
  const graph = await openGraph(source);
  expect(graph.ids).toEqual(["Zoë", "曹操", "Al"]);
  expect(graph.summary()).toMatchObject({ nodes: 3, edges: 2, directed: false, weighted: true });
});

test("opening leaves the caller's bytes as they were", async () => {
  const bytes = BYTES.slice();
  await openGraph(bytes);
  expect(bytes).toEqual(BYTES);
});

test("opposite edges are two in a directed graph and one in an undirected graph", async () => {
  const text = "a b\nb a\nb c";
  expect((await openGraph(text, { directed: true })).summary()).toMatchObject({ edges: 3, directed: true });
  expect((await openGraph(text)).summary()).toMatchObject({ edges: 2, directed: false, weighted: false });
});

test("the summary's notes count repeated edges and self-loops", async () => {
  const { edges, notes } = (await openGraph("a b\na b\na b\nc c")).summary();
  expect(edges).toBe(2);
  expect(notes).toContainEqual(expect.stringMatching(/2 repeated/));
  expect(notes).toContainEqual(expect.stringMatching(/1 self-loop/));
});

test("a negative weight is refused by its line, with an offer to ignore weights", async () => {
  const text = "a b 1\na c -1";
  const error = await openGraph(text).catch((error) => error);
  expect(error).toBeInstanceOf(ReadError);
  expect(error.message).toMatch(/line 2.*negative/i);
  const { options } = error.remedies.find(({ label }) => label === "Ignore weights");
  expect((await openGraph(text, options)).summary()).toMatchObject({ edges: 2, weighted: false });
});

test.each([
  ["a weight that is not a number", "a b 1\nb c 2\nc d heavy\nd e 1", {}, /line 3.*heavy/i],
  ["an unclosed quote", 'a,b\nb,c\n"c,d\nd,e', {}, /line 3.*quot/i],
  ["an empty file", "", {}, /empty/],
  ["a gzip file", Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0), {}, /gzip/],
  ["a source that is not a file's contents", 42, {}, /text, bytes or a Blob/],
  ["a misspelt option", "a b", { direct: true }, /no option "direct"/],
  ["a direction that is not true or false", "a b", { directed: "yes" }, /directed.*"yes"/],
  ["an unknown use of weights", "a b", { weights: "heavy" }, /weights.*heavy/],
])("%s is refused with its cause, and the next file opens", async (_, source, options, cause) => {
  await expect(openGraph(source, options)).rejects.toThrow(cause);
  expect((await openGraph("a b")).ids).toEqual(["a", "b"]);
});
