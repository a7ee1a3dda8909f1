import { mean, procrustesDisparity, sum } from "../library/scores.js";
import { expect, test } from "./fixtures.js";

/** The middle of each community's nodes in the embedding, about the middle of them all. */
async function communityCentres(app) {
  await app.done();
  const dots = await app.embedding.dots();
  const colours = [...new Set(dots.map(({ colour }) => colour))].sort();
  expect(colours).toHaveLength(6);
  const middle = (some, axis) => mean(some.map((dot) => dot[axis]));
  return colours.map((colour) =>
    ["x", "y"].map(
      (axis) =>
        middle(
          dots.filter((dot) => dot.colour === colour),
          axis,
        ) - middle(dots, axis),
    ),
  );
}

test("the picture does not flip from one run to the next", async ({ app }) => {
  await app.visit();
  let before = await communityCentres(app);
  for (const control of [
    app.button("Next seed"),
    app.button("Next seed"),
    app.radio("Explore"),
    app.radio("DeepWalk"),
  ]) {
    await control.click();
    const after = await communityCentres(app);
    for (const axis of [0, 1])
      expect(sum(after.map((centre, at) => centre[axis] * before[at][axis]))).toBeGreaterThan(0);
    before = after;
  }
});

test("a link shows the picture that its sender saw, up to a turn", async ({ app }) => {
  // With this seed, the second and third components of Stay local are nearly tied.
  await app.visit("#seed=9");
  await app.radio("Explore").check();
  await app.done();
  await app.radio("Stay local").check();
  const seen = await communityCentres(app);
  await app.visit("#p=0.25&q=4&seed=9");
  expect(procrustesDisparity(seen, await communityCentres(app))).toBeLessThan(0.005);
});
