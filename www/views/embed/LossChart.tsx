import "uplot/dist/uPlot.min.css";
import { computed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import uPlot from "uplot";
import { fixed } from "../../controls/numbers.js";
import { ink } from "../../state/theme.js";
import { frame } from "./training.js";

const curve = computed(() => frame.value?.embedding.loss);
const latest = computed(() => {
  const loss = curve.value?.losses.at(-1);
  return loss === undefined ? "" : `${fixed(loss, 2)} a pair`;
});

export function LossChart(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);

  useSignalEffect(() => {
    const element = host.current as HTMLDivElement;
    const { accent, quiet, rule, font } = ink.value;
    const axis: uPlot.Axis = { stroke: quiet, font: `11px ${font}`, ticks: { show: false }, gap: 3 };
    const chart = new uPlot(
      {
        width: 100,
        height: 100,
        padding: [6, 15, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false, range: [0, 1] } },
        axes: [
          { ...axis, size: 17, grid: { show: false }, splits: [0, 0.5, 1], values: ["0", "50%", "100%"] },
          { ...axis, size: 27, space: 26, grid: { stroke: rule, width: 1 } },
        ],
        series: [{}, { stroke: accent, width: 2, points: { show: false } }],
      },
      [[], []],
      element,
    );
    const resizing = new ResizeObserver(
      ([{ contentRect }]) => contentRect.width > 0 && chart.setSize(contentRect),
    );
    resizing.observe(element);
    const unsubscribe = curve.subscribe((loss) =>
      chart.setData(loss ? [loss.fractions, loss.losses] : [[], []]),
    );
    return () => {
      unsubscribe();
      resizing.disconnect();
      chart.destroy();
    };
  });

  return (
    <section class="card loss" aria-label="Loss">
      <header>
        <h2>Loss</h2>
        <p class="help">{latest}</p>
      </header>
      <div class="chart" ref={host} role="img" aria-label="The mean loss of a pair, over the run" />
    </section>
  );
}
