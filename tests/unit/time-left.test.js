import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TimeLeft } from "../../www/state/time-left.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The estimate after a report of each fraction, a second apart. */
function estimateAfter(fractions) {
  const timeLeft = new TimeLeft();
  const estimates = fractions.map((fraction) => {
    vi.advanceTimersByTime(1000);
    return timeLeft.estimate(fraction);
  });
  return estimates.at(-1);
}

test("time spent preparing does not count towards the pace", () => {
  expect(estimateAfter([0, 0, 0.1, 0.2])).toBeCloseTo(8);
});

test("the time left follows a change of pace", () => {
  expect(estimateAfter([0.01, 0.02, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5])).toBeCloseTo(5);
});

test("there is no estimate until the job has moved", () => {
  expect(estimateAfter([0.1, 0.1])).toBeUndefined();
});
