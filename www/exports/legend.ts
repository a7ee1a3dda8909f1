// A saved picture's legend: what the nodes' colours and sizes mean, and the keys beneath its pane.
import { colouring, sizeBy, sizeChoices } from "../state/colours.js";
import { ink } from "../state/theme.js";
import { currentView } from "../state/view.js";

type Mark =
  | { shape: "dot" | "ring" | "glow" | "square"; colour: string }
  | { shape: "line"; colour: string; dashes: number[] }
  | { shape: "ramp"; colours: readonly string[] };

export interface Key {
  mark?: Mark;
  text: string;
  isTitle?: boolean;
}

const LINE_HEIGHT = 20;
const GAP = 12;
const MARK_WIDTHS = { dot: 14, ring: 14, square: 14, glow: 20, line: 21, ramp: 126 };
const DASHES: Record<string, number[]> = { dashed: [6, 3], dotted: [3, 3] };

export function colourKeys(): Key[] {
  const { key, palette } = colouring.peek();
  if (!key) return [];
  const title = key.title ? [{ text: key.title, isTitle: true }] : [];
  if (key.kind === "ramp")
    return [...title, { text: key.low }, { mark: { shape: "ramp", colours: key.ramp }, text: key.high }];
  return [
    ...title,
    ...key.names.map((text, at): Key => ({ mark: { shape: "dot", colour: palette[at] }, text })),
  ];
}

export function sizeKey(): Key {
  return { text: `Size: ${currentView().shading?.().title ?? sizeChoices.peek()[sizeBy.peek()]}` };
}

/** They are read from the page, so that a view has to state them only once. */
export function keysWithin(footer: Element | null | undefined): Key[] {
  const keysOf = (node: Node): Key[] => {
    const text = node.textContent?.trim() ?? "";
    // The fieldset is the key to the colours, which every picture gets anyway.
    if (!text || (node instanceof Element && node.matches(".hint, fieldset.legend"))) return [];
    if (!(node instanceof Element)) return [{ text }];
    const sign = getComputedStyle(node, "::before").content.match(/^"(.+)"$/)?.[1];
    if (sign) return [{ text: `${sign} ${text}` }];
    const mark = markOf(node);
    return mark || node.children.length === 0 ? [{ mark, text }] : [...node.childNodes].flatMap(keysOf);
  };
  return [...(footer?.querySelectorAll(".legend:not(.legend *)") ?? [])].flatMap(keysOf);
}

function markOf(key: Element): Mark | undefined {
  const sample = key.querySelector(":scope > i");
  const style = sample ? getComputedStyle(sample) : getComputedStyle(key, "::before");
  if (!sample && style.content === "none") return undefined;
  const colours = style.backgroundImage.match(/rgba?\(.+?\)/g);
  if (colours)
    return style.backgroundImage.startsWith("radial")
      ? { shape: "glow", colour: colours[0] }
      : { shape: "ramp", colours };
  if (style.borderTopStyle === "none") return { shape: "dot", colour: style.backgroundColor };
  const colour = style.borderTopColor;
  if (style.borderLeftStyle !== "none") return { shape: "ring", colour };
  return { shape: "line", colour, dashes: DASHES[style.borderTopStyle] ?? [] };
}

/** Draws the keys from the origin down, each list from a new line. Gives the height that they take. */
export function drawKeys(context: CanvasRenderingContext2D, lists: readonly Key[][], width: number): number {
  const { font, text: strong, quiet } = ink.peek();
  let y = -LINE_HEIGHT / 2;
  context.textBaseline = "middle";
  for (const keys of lists) {
    let x = Infinity;
    for (const { mark, text, isTitle } of keys) {
      context.font = `${isTitle ? 650 : 450} 12px ${font}`;
      const indent = mark ? MARK_WIDTHS[mark.shape] : 0;
      const textWidth = Math.min(context.measureText(text).width, width - indent);
      if (x + indent + textWidth > width) [x, y] = [0, y + LINE_HEIGHT];
      if (mark) drawMark(context, mark, x, y);
      context.fillStyle = isTitle ? strong : quiet;
      context.fillText(text, x + indent, y, width - indent);
      x += indent + textWidth + GAP;
    }
  }
  return y + LINE_HEIGHT / 2;
}

function drawMark(context: CanvasRenderingContext2D, mark: Mark, x: number, y: number): void {
  if (mark.shape === "ramp") {
    const width = MARK_WIDTHS.ramp - 6;
    const gradient = context.createLinearGradient(x - 6, y, x + width, y);
    for (const [at, colour] of mark.colours.entries())
      gradient.addColorStop(at / Math.max(1, mark.colours.length - 1), colour);
    context.fillStyle = gradient;
    context.fillRect(x - 6, y - 4.5, width + 6, 9);
    return;
  }
  context.save();
  context.fillStyle = context.strokeStyle = mark.colour;
  context.beginPath();
  if (mark.shape === "line") {
    context.lineWidth = 3;
    context.setLineDash(mark.dashes);
    context.moveTo(x, y);
    context.lineTo(x + 15, y);
  } else if (mark.shape === "square") {
    context.rect(x, y - 5, 10, 10);
  } else {
    const radius = { dot: 5, ring: 4, glow: 8 }[mark.shape];
    context.lineWidth = 1.5;
    context.globalAlpha = mark.shape === "glow" ? 0.5 : 1;
    context.arc(x + radius, y, radius, 0, 2 * Math.PI);
  }
  if (mark.shape === "line" || mark.shape === "ring") context.stroke();
  else context.fill();
  context.restore();
}
