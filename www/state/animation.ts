// Motion on screen, which stands still while the page rests.
import { effect, type Signal } from "@preact/signals";
import { isResting } from "./display.js";

/** Calls `tick` each frame with the seconds since the frame before, until the returned function is called. */
export function eachFrame(tick: (seconds: number) => void): () => void {
  let [then, request] = [performance.now(), 0];
  const onFrame = () => {
    request = requestAnimationFrame(onFrame);
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min(0.1, (now - then) / 1000);
    then = now;
    tick(seconds);
  };
  return effect(() => {
    if (isResting.value) return;
    request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  });
}

/** Takes a signal from where it is up to 1, at a pace that would take this long from 0. */
export function sweep(share: Signal<number>, seconds: number): () => void {
  const stop = eachFrame((passed) => {
    share.value = seconds > 0 ? Math.min(1, share.peek() + passed / seconds) : 1;
    if (share.peek() === 1) stop();
  });
  return stop;
}
