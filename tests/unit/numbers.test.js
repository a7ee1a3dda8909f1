import { expect, test } from "vitest";
import { duration, figure, parseTyped, percent } from "../../www/controls/numbers.ts";

test.each([
  [" 0.25 ", 0.25],
  ["1/16", 0.0625],
  ["0,5", 0.5],
  ["0,125", 0.125],
  ["1e-3", 0.001],
])("%j is typed for %d", (text, value) => {
  expect(parseTyped(text)).toBe(value);
});

test.each(["", "two", "1/", "1/2/3", "1,000"])("%j is not taken for a number", (text) => {
  expect(parseTyped(text)).toBeNaN();
});

test("a chance is shown as 0% or 100% only if it is exactly that", () => {
  const shown = [0, 0.0001, 0.012, 0.5, 0.999, 1].map(percent);
  expect(shown).toEqual(["0%", "<0.1%", "1.2%", "50%", ">99%", "100%"]);
});

test("a figure keeps four significant digits at any size", () => {
  const shown = [0, 0.5, -1 / 3, 0.000012346].map((value) => figure(value));
  expect(shown).toEqual(["0", "0.5", "−0.3333", "1.235e-5"]);
});

test("time left is rounded up, and told in a unit that suits it", () => {
  expect([0.2, 600, 9000].map(duration)).toEqual(["1 s", "10 min", "2.5 h"]);
});
