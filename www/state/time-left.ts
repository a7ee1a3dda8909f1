/** The pace is judged over about this long, so that a change of speed shows soon. */
const MEMORY_MILLISECONDS = 3000;
const LEAST_MILLISECONDS = 250;

export class TimeLeft {
  #samples: { time: number; fraction: number }[] = [];

  /** In seconds, once there is enough to go on. */
  estimate(fraction: number): number | undefined {
    const time = performance.now();
    if (fraction > 0) this.#samples.push({ time, fraction });
    while (this.#samples.length > 2 && time - this.#samples[1].time > MEMORY_MILLISECONDS)
      this.#samples.shift();
    const [oldest] = this.#samples;
    if (!oldest || time - oldest.time < LEAST_MILLISECONDS || fraction <= oldest.fraction) return undefined;
    return ((1 - fraction) / (fraction - oldest.fraction)) * ((time - oldest.time) / 1000);
  }

  forget(): void {
    this.#samples = [];
  }
}
