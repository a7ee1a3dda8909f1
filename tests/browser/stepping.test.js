import { sum } from "../library/scores.js";
import { expect, test } from "./fixtures.js";
import { numberIn } from "./walkscope.js";

/** Everything that the page says about the pair on show. */
async function readPair(app) {
  const card = app.region("Update");
  const text = (await card.textContent()).replaceAll("−", "-");
  const formula = /u·. = (\S+?)σ\(u·.\) = (\S+?)g = (\S+) × (\S+) × \((\S+) - (\S+)\) = ([-\d.e]+)/;
  const [score, sigma, rate, weight, label, sigmaInG, g] = text.match(formula).slice(1).map(Number);
  const [u, v, du, dv] = (await app.rows("Update")).map((row) => row.slice(1).map(numberIn));
  const [centre, partner] = await card.getByRole("paragraph").getByRole("button").allTextContents();
  const line = await app.region("Algorithm").locator("[aria-current=step]").textContent();
  return { text, score, sigma, rate, weight, label, sigmaInG, g, u, v, du, dv, centre, partner, line };
}

/** The page shows four digits, so each figure is off by up to one part in 2,000. */
function expectNear(shown, exact, scale = Math.abs(exact)) {
  expect(Math.abs(shown - exact), `${shown} against ${exact}`).toBeLessThanOrEqual(0.002 * scale);
}

function checkByHand({ text, score, sigma, rate, weight, label, sigmaInG, g, u, v, du, dv, line }) {
  const products = u.map((value, at) => value * v[at]);
  expect(products.filter(Boolean)).toHaveLength(4);
  expectNear(score, sum(products), sum(products.map(Math.abs)));
  expectNear(sigma, 1 / (1 + Math.exp(-score)));
  expect(sigmaInG).toBe(sigma);
  expectNear(g, rate * weight * (label - sigma), rate * weight * Math.max(sigma, Math.abs(label - sigma)));
  for (const at of u.keys()) {
    expectNear(du[at], g * v[at]);
    expectNear(dv[at], g * u[at]);
  }
  expect(text).toContain(label === 1 ? "Pull together" : "Push apart");
  expect(line).toContain(label === 1 ? "pull" : "push");
}

/** Steps through these pairs of the update, from the first on show. */
async function readPairs(app, count) {
  const pairs = [];
  for (let number = 1; number <= count; number++) {
    if (number > 1) await app.button("Step").press("Enter");
    await expect(app.region("Update")).toContainText(`pair ${number} of`);
    pairs.push(await readPair(app));
  }
  return pairs;
}

test("node2vec's pairs check out by hand, and add up to the change in the vector", async ({ app }) => {
  await app.visit("#graph=karate&dimensions=4&window=1&walkLength=2&step=400&pair=0", /^Paused/);
  const count = Number((await app.region("Update").textContent()).match(/pair 1 of (\d+)/)[1]);
  const pairs = await readPairs(app, count);
  pairs.forEach(checkByHand);
  expect(new Set(pairs.map(({ label }) => label))).toEqual(new Set([0, 1]));
  // Each walk is one update, so 400 of 34 × 40 are done, and the rate has fallen in proportion.
  expect(pairs[0].rate).toBeCloseTo(0.025 * (1 - 400 / 1360), 3);

  const { centre, partner, u } = pairs.at(-1);
  const own = pairs.filter((pair) => pair.centre === centre);
  const partners = app.region("Partners").getByRole("listitem");
  await expect(partners).toHaveText(own.map((pair) => pair.partner));
  for (const picture of [app.graph, app.embedding])
    expect(await picture.texts()).toEqual(expect.arrayContaining([centre, partner]));

  await app.button("Step").click();
  await expect(app.status).toHaveText("Paused after 401 updates");
  await app.button("Leave the update").click();
  await app.pickNode("Find node", centre);
  const card = app.region("Selected node");
  await expect(card).toContainText(new RegExp(`Vector of\\s*${centre}`));
  const vector = async () => (await card.getByRole("group").textContent()).split(",").map(numberIn);
  await expect
    .poll(vector)
    .toEqual(u.map((value, at) => expect.closeTo(value + sum(own.map(({ du }) => du[at])), 2.8)));
});

test("DeepWalk's pairs check out by hand, and follow the path in the Huffman tree", async ({ app }) => {
  await app.visit("#graph=karate&method=deepwalk&dimensions=4&step=300&pair=0", /^Paused/);
  const tree = app.region("Huffman tree");
  const turns = (await tree.getByRole("img").locator("title").textContent()).split(", ");
  const chance = numberIn(await tree.getByText("Chance of all").textContent());
  const context = await app.region("The walk as a sentence").locator("[data-partner=true]").textContent();
  await expect(tree.getByRole("button")).toHaveText(context);

  const pairs = await readPairs(app, turns.length);
  pairs.forEach(checkByHand);
  expect(turns.length).toBeGreaterThan(2);
  const sideOf = ({ label }) => (label === 1 ? "left" : "right");
  expect(pairs.map((pair) => `${sideOf(pair)} at ${pair.text.match(/vector of (fork \d+)/)[1]}`)).toEqual(
    turns,
  );
  for (const pair of pairs) expect(pair.line).toContain(sideOf(pair));
  const product = pairs.reduce((product, { label, sigma }) => product * (label ? sigma : 1 - sigma), 1);
  expect(chance / product).toBeCloseTo(1, 1.7);
});

test("the first Step shows the first update, whose context vectors are still zero", async ({ app }) => {
  await app.visit("#graph=five-nodes&dimensions=2");
  await app.button("Step").click();
  await expect(app.status).toHaveText("Paused at the start");
  expect(await readPair(app)).toMatchObject({ v: [0, 0], score: 0, sigma: 0.5, rate: 0.025, label: 1 });
});

test("the link of a paused step restores the same numbers", async ({ app, page }) => {
  await app.visit("#graph=karate&q=2&seed=5&step=77", /^Paused/);
  await app.button("Step").click();
  await app.button("Apply all").click();
  await expect(app.status).toHaveText("Paused after 78 updates");
  const shown = (await readPairs(app, 3)).at(-1);
  await expect.poll(() => [...app.linked("step"), ...app.linked("pair")]).toEqual(["78", "2"]);

  await app.visit(new URL(page.url()).hash, "Paused after 78 updates");
  expect(await readPair(app)).toEqual(shown);
});
