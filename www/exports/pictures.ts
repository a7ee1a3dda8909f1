// Saves any canvas drawing as PNG or SVG, between its caption and its legend.
import FONT_ADDRESS from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import { inMarks, newContext, replay } from "../scene/canvas.js";
import { fileStem, saveFile } from "../shell/download.js";
import { remarkBriefly } from "../state/tasks.js";
import { ink } from "../state/theme.js";
import { opened } from "../state/workspace.js";
import { colourKeys, drawKeys, type Key, keysWithin, sizeKey } from "./legend.js";
import { escaped, recordSvg } from "./svg-context.js";

type PictureFormat = "PNG" | "SVG";

export interface Drawing {
  caption: string;
  /** In CSS pixels. */
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D): void;
  /** The legend's lines below that of the nodes' colours. */
  keys?: Key[][];
  /** Without nodes, there is no key to their colours. */
  showsNodes?: boolean;
}

const MARGIN = 14;
/** A PNG's pixels to a CSS pixel: 288 to the inch, which is enough for print. */
const SHARPNESS = 3;
/** The largest canvas that Safari on a phone makes. */
const MOST_PIXELS = 4096 * 4096;

/** Whatever the live canvases in a pane's surface show now. */
export function paneDrawing(surface: HTMLElement, caption: string, ownKeys?: Key[]): Drawing {
  const { width, height } = inMarks(surface.getBoundingClientRect());
  const keys = ownKeys ?? [sizeKey(), ...keysWithin(surface.closest(".pane")?.querySelector("footer"))];
  return { caption, width, height, draw: (context) => replay(surface, context), keys: [keys] };
}

export async function saveDrawing(drawing: Drawing, title: string, format: PictureFormat): Promise<void> {
  const name = `${fileStem(title.toLowerCase())}.${format.toLowerCase()}`;
  const { file, notes } = await (format === "PNG" ? pngOf : svgOf)(framed(drawing));
  saveFile(file, name);
  remarkBriefly([`Saved ${name}.`, ...notes].join(" "));
}

function framed({ caption, width, height, draw, keys = [], showsNodes = true }: Drawing): Drawing {
  const { title } = opened.peek().source;
  const heading = [{ text: title, isTitle: true }, ...(caption.includes(title) ? [] : [{ text: caption }])];
  const [above, below] = [[heading], [showsNodes ? colourKeys() : [], ...keys]];

  const [top, bottom] = [above, below].map(
    (lists) => drawKeys(newContext(), lists, width - 2 * MARGIN) + MARGIN,
  );
  const size = { width: Math.ceil(width), height: Math.ceil(top + height + bottom) };

  const drawAll = (context: CanvasRenderingContext2D) => {
    const at = (x: number, y: number, drawPart: () => void) => {
      context.save();
      context.translate(x, y);
      drawPart();
      context.restore();
    };
    context.fillStyle = ink.peek().paper;
    context.fillRect(0, 0, size.width, size.height);
    at(0, top, () => {
      context.beginPath();
      context.rect(0, 0, width, height);
      context.clip();
      draw(context);
    });
    at(MARGIN, MARGIN / 2, () => drawKeys(context, above, width - 2 * MARGIN));
    at(MARGIN, top + height + MARGIN / 2, () => drawKeys(context, below, width - 2 * MARGIN));
  };
  return { caption: heading.map(({ text }) => text).join(": "), ...size, draw: drawAll };
}

interface Saved {
  file: Blob;
  /** What it leaves out. */
  notes: string[];
}

async function pngOf({ width, height, draw }: Drawing): Promise<Saved> {
  const scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = newContext();
  const { canvas } = context;
  Object.assign(canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });

  context.scale(scale, scale);
  draw(context);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser could not make a PNG of this size. Save the picture as SVG.");
  return { file: png, notes: [] };
}

async function svgOf({ caption, width, height: top, draw }: Drawing): Promise<Saved> {
  const { elements, notes } = recordSvg(draw);
  // They are known only once the picture is drawn, so they go on a strip beneath it.
  const keys = notes.map((text) => [{ text }]);
  const strip = notes.length > 0 ? drawKeys(newContext(), keys, width - 2 * MARGIN) + MARGIN / 2 : 0;
  const height = top + strip;
  const drawNotes = (context: CanvasRenderingContext2D) => {
    Object.assign(context, { fillStyle: ink.peek().paper }).fillRect(0, top - 1, width, strip + 1);
    context.translate(MARGIN, top);
    drawKeys(context, keys, width - 2 * MARGIN);
  };
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" xml:space="preserve">`,
    `<title>${escaped(caption)}</title>`,
    await fontStyle(),
    elements.join("\n"),
    ...(strip > 0 ? recordSvg(drawNotes).elements : []),
    "</svg>\n",
  ];
  return { file: new Blob([lines.join("\n")], { type: "image/svg+xml" }), notes };
}

/** The labels were placed by this font's widths, so it goes along. */
async function fontStyle(): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(FONT_ADDRESS)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `<style>@font-face { font-family: "Inter Variable"; font-weight: 100 900; src: url(data:font/woff2;base64,${data}); }</style>`;
}
