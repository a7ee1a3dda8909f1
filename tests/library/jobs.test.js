import { expect, test } from "vitest";
import { openGraph } from "walkscope";
import { openSample } from "./sample-graphs.js";

const karate = await openSample("karate");
/** So much work that a test that uses it ends only if cancelling works. */
const ENDLESS = { walksPerNode: 1_000_000, walkLength: 80, epochs: 1000 };
const SETTINGS = { walksPerNode: 40, walkLength: 20, dimensions: 32, window: 4, seed: 7 };

function request({ method, walksPerNode, walkLength, dimensions, window, seed, epochs = 1 }) {
  return {
    walks: { law: { p: 1, q: 1, weighted: true }, walksPerNode, walkLength, seed },
    objective: method === "deepwalk" ? "hierarchicalSoftmax" : { negativeSampling: 5 },
    dimensions,
    window,
    epochs,
    learningRate: 0.025,
  };
}

const bytesOf = ({ vectors }) => Buffer.from(vectors.buffer).toString("hex");

test.each(["node2vec", "deepwalk"])(
  "%s gives the same bytes however it is stepped or paused",
  async (method) => {
    const job = karate.start("embed", request({ ...SETTINGS, method }));
    for (const steps of [0, 1, 2, 50, 333]) {
      expect(await job.run({ steps })).toMatchObject({ phase: "running", steps });
      await job.snapshot();
    }
    for (const fraction of [0.3, 0.6, 0.9]) {
      const [, paused] = await Promise.all([job.run({ fraction }), job.pause()]);
      expect((await job.snapshot()).progress).toEqual(paused);
    }
    expect(bytesOf(await job.finish())).toBe(bytesOf(await karate.embed({ ...SETTINGS, method })));
  },
);

test("concurrent calls on many graphs give the bytes that each gives alone", async () => {
  // More graphs than the workers cache between them.
  const graphs = await Promise.all(Array.from({ length: 14 }, () => openSample("karate")));
  const together = await Promise.all(graphs.map((graph, seed) => graph.embed({ ...SETTINGS, seed })));
  for (const [seed, embedding] of together.entries())
    expect(bytesOf(embedding)).toBe(bytesOf(await karate.embed({ ...SETTINGS, seed })));
});

test("training reads the walks that `walks` gives", async () => {
  const { walksPerNode, walkLength, seed } = SETTINGS;
  const walks = await karate.walks({ walksPerNode, walkLength, seed });
  const { nodes, ends } = (await karate.start("embed", request(SETTINGS)).finish()).walks;
  expect([...nodes]).toEqual(walks.slice(-ends.length).flatMap((walk) => [...walk]));
});

test("an update moves each input vector by the sum of its pairs' changes", async () => {
  const job = karate.start("embed", request(SETTINGS));
  await job.run({ steps: 500 });
  const { vectors, next } = (await job.snapshot()).value;
  await job.run({ steps: 501 });
  const after = (await job.snapshot()).value.vectors;
  job.cancel();

  const expected = Float64Array.from(vectors);
  for (const { centre, output, gain } of next.pairs)
    for (let at = 0; at < 32; at++)
      expected[32 * next.sentence[centre] + at] += gain * next.outputs[32 * output + at];
  expect(after).not.toEqual(vectors);
  expect(Math.max(...expected.map((value, at) => Math.abs(value - after[at])))).toBeLessThan(1e-6);
});

test.each(["walks", "embed"])("%s reports progress that rises from 0 to 1", async (call) => {
  const reports = [];
  await karate[call]({ walksPerNode: 2000, onProgress: (fraction) => reports.push(fraction) });
  expect([reports[0], reports.at(-1)]).toEqual([0, 1]);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
});

test.each(["walks", "embed"])(
  "%s rejects with the reason of a signal that is already aborted",
  async (call) => {
    const reason = new Error("No longer wanted");
    await expect(karate[call]({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  },
);

test("aborting in mid-run rejects that call and no other", async () => {
  const expected = await karate.embed(SETTINGS);
  const controller = new AbortController();
  const onProgress = (fraction) => fraction > 0 && controller.abort();
  const aborted = karate.embed({ ...ENDLESS, walksPerNode: 1000, signal: controller.signal, onProgress });
  const others = Promise.all(Array.from({ length: 5 }, () => karate.embed(SETTINGS)));
  await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
  expect(await others).toEqual(Array(5).fill(expected));
});

test("cancelling in mid-step rejects the job's pending and later calls", async () => {
  const job = karate.start("embed", request({ ...SETTINGS, ...ENDLESS }));
  const running = job.run();
  expect((await job.progress()).phase).not.toBe("finished");
  const calls = [running, job.snapshot()];
  job.cancel();
  const outcomes = await Promise.allSettled([...calls, job.run(), job.finish()]);
  expect(outcomes.map(({ reason }) => reason?.name)).toEqual(Array(4).fill("AbortError"));
  expect((await karate.embed()).vectors).toHaveLength(34 * 16);
});

test("an error thrown by onProgress stops the call and rejects it", async () => {
  const onProgress = (fraction) => {
    if (fraction > 0) throw new Error("The bar broke");
  };
  await expect(karate.embed({ ...ENDLESS, walksPerNode: 1000, onProgress })).rejects.toThrow("The bar broke");
});

test.each([
  ["juggle", {}, /no job called "juggle"/],
  ["walks", { seed: 1 }, /missing field `law`/],
])("a job of kind %s with options %o rejects with its cause", async (kind, options, cause) => {
  await expect(karate.start(kind, options).finish()).rejects.toThrow(cause);
});

test("running out of memory rejects with advice, and the next call works", async () => {
  const expected = await karate.embed();
  // Its two tables would need 4.9 GB, and WebAssembly can address 4.
  const large = await openGraph(Array.from({ length: 300_000 }, (_, edge) => `a${edge} b${edge}`).join("\n"));
  await expect(large.embed({ dimensions: 1024 })).rejects.toThrow(/memory.*fewer dimensions/);
  expect(await karate.embed()).toEqual(expected);
  expect(await large.walks({ walksPerNode: 1, walkLength: 2 })).toHaveLength(600_000);
});
