// The grid as one picture, for saving.
import type { Drawing } from "../../exports/pictures.js";
import { ink } from "../../state/theme.js";
import { scoreText, warmthOf } from "./heat.js";
import { METRICS, type Metric } from "./metrics.js";
import { type Grid, outcomeOf, summaryOf, valueName } from "./plan.js";
import { drawThumbnail } from "./Thumbnail.js";

const CELL = { width: 150, height: 120, strip: 20, gap: 6 };
const AXES = { left: 70, top: 24 };

export function gridDrawing(grid: Grid, metric: Metric): Drawing {
  const { values } = grid;
  const left = (column: number) => AXES.left + column * (CELL.width + CELL.gap);
  const top = (row: number) => AXES.top + row * (CELL.height + CELL.strip + CELL.gap);

  const draw = (context: CanvasRenderingContext2D) => {
    const { text, font, accent, rule } = ink.peek();
    const write = (words: string, x: number, y: number) => {
      Object.assign(context, {
        font: `600 12px ${font}`,
        textAlign: "center",
        textBaseline: "middle",
        fillStyle: text,
      });
      context.fillText(words, x, y);
    };
    for (const [row, p] of values.entries()) {
      write(`q = ${valueName(p)}`, left(row) + CELL.width / 2, AXES.top / 2);
      write(`p = ${valueName(p)}`, AXES.left / 2, top(row) + CELL.height / 2);
      for (const [column, q] of values.entries()) {
        const { positions } = outcomeOf(grid, { p, q }, 0, "whole") ?? {};
        const { mean, spread } = summaryOf(grid, { p, q }, metric);
        context.save();
        context.translate(left(column), top(row));
        if (positions) drawThumbnail(context, CELL, positions);
        if (mean !== undefined) {
          Object.assign(context, { globalAlpha: 0.6 * warmthOf(mean), fillStyle: accent });
          context.fillRect(0, CELL.height, CELL.width, CELL.strip);
          context.globalAlpha = 1;
          const figures = [mean, spread].flatMap((value) =>
            value === undefined ? [] : scoreText(metric, value),
          );
          write(figures.join(" ± "), CELL.width / 2, CELL.height + CELL.strip / 2);
        }
        context.beginPath();
        context.rect(0, 0, CELL.width, CELL.height + CELL.strip);
        Object.assign(context, { strokeStyle: rule, lineWidth: 1 });
        context.stroke();
        context.restore();
      }
    }
  };
  const caption = `node2vec for each p and q. ${METRICS[metric].label}: the mean and standard deviation over seeds`;
  return { caption, width: left(values.length) + CELL.gap, height: top(values.length), draw };
}
