import "uplot/dist/uPlot.min.css";
import { type ReadonlySignal, signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Ruling } from "../exports/chart.js";
import { SavePicture } from "../exports/SavePicture.js";
import type { Ink } from "../scene/frame.js";
import { TableButton } from "../scene/Stage.js";
import { markScale } from "../state/display.js";
import { ink } from "../state/theme.js";
import type { Column, Table } from "./table.js";

/** The page's type grows with the window, and a chart's with it. */
const measureType = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
const typeScale = signal(measureType());
addEventListener("resize", () => {
  typeScale.value = measureType();
});

interface Axis extends uPlot.Axis {
  name: string;
  /** The number that a plotted one stands for, on an axis of logarithms. */
  read?(plotted: number): number;
}

export interface Line {
  title: string;
  description: string;
  points: ReadonlySignal<[x: ArrayLike<number>, ...ys: ArrayLike<number | null>[]] | undefined>;
  /** One for each y. */
  series: { name: string; colour(ink: Ink): string; dashes?: number[] }[];
  x: Axis & { range: uPlot.Scale.Range };
  y: Axis & { range?: uPlot.Scale.Range };
}

export const ACCENT = { colour: ({ accent }: Ink) => accent };

function tableOf({ title, description, points, series, x, y }: Line): Table {
  const [places = [], ...lines] = points.peek() ?? [];
  const column = (name: string, values: ArrayLike<number | null>, { read = Number }: Axis): Column => ({
    name,
    cell: (row) => (values[row] === null ? undefined : read(values[row])),
  });
  const drawn = lines.flatMap((values, at) =>
    Array.from(values).some((value) => value !== null) ? column(series[at].name, values, y) : [],
  );
  return {
    title,
    note: `${description}.`,
    rows: places.length,
    columns: [column(x.name, places, x), ...drawn],
  };
}

export function LineChart({ line }: { line: Line }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const rulings = useRef<() => Ruling[]>(() => []);

  useSignalEffect(() => {
    const element = host.current as HTMLDivElement;
    const { quiet, rule, font } = ink.value;

    const scale = Math.max(markScale.value, typeScale.value);
    const splits: number[][] = [];
    const nothing = [[], ...line.series.map(() => [])] as uPlot.AlignedData;
    const axis: uPlot.Axis = {
      stroke: quiet,
      font: `${Math.round(11 * scale)}px ${font}`,
      ticks: { show: false },
      gap: 5 * scale,
      filter(_, places, axis) {
        splits[axis] = places;
        return places;
      },
    };
    const options: uPlot.Options = {
      width: 100,
      height: 100,
      padding: [6 * scale, 15 * scale, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false, range: line.x.range }, y: { range: line.y.range } },
      axes: [
        { ...axis, size: 19, space: 50, grid: { show: false }, ...line.x },
        { ...axis, size: 29, space: 26, grid: { stroke: rule, width: 1 }, ...line.y },
      ].map((each) => ({ ...each, size: Number(each.size) * scale, space: Number(each.space) * scale })),
      series: [
        {},
        ...line.series.map(({ colour, dashes }): uPlot.Series => {
          const stroke = colour(ink.value);
          const dash = dashes?.map((length) => length * devicePixelRatio);
          return {
            stroke,
            dash,
            width: 2 * scale,
            points: { show: ({ data }) => data[0].length < 12, fill: stroke },
          };
        }),
      ],
    };
    const chart = new uPlot(options, nothing, element);
    rulings.current = () =>
      chart.axes.map(({ values, scale = "x" }, axis) => {
        const [places, { min, max }] = [splits[axis] ?? [], chart.scales[scale]];
        // uPlot has made a function of any list.
        const texts = (values as uPlot.Axis.DynamicValues)(chart, places, axis, 0, 0);
        return {
          low: min ?? 0,
          high: max ?? 1,
          ticks: places.map((place, at) => [place, String(texts[at] ?? "")]),
        };
      });
    const resizing = new ResizeObserver(
      ([{ contentRect }]) => contentRect.width > 0 && chart.setSize(contentRect),
    );
    resizing.observe(element);
    const unsubscribe = line.points.subscribe((points) =>
      chart.setData((points as uPlot.AlignedData) ?? nothing),
    );
    return () => {
      unsubscribe();
      resizing.disconnect();
      chart.destroy();
    };
  });

  return (
    <div class="chart">
      <div class="plotted" ref={host} role="img" aria-label={line.description} />
      <div class="tools">
        <SavePicture
          title={line.title}
          caption={line.description}
          surface={host}
          drawing={async () => (await import("../exports/chart.js")).chartDrawing(line, rulings.current())}
        />
        <TableButton title={line.title} table={() => tableOf(line)} />
      </div>
    </div>
  );
}
