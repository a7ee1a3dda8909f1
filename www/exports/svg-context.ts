// Records canvas drawing as SVG. A real context keeps the state and measures text; only painting is replaced.
import { newContext, omissions } from "../scene/canvas.js";
import { Path, rounded } from "./svg-path.js";

const ANCHORS: Record<string, string> = { center: "middle", right: "end", end: "end" };
const UNRECORDED = ["arcTo", "ellipse", "drawImage", "putImageData", "clearRect"];

type Attributes = Record<string, string | number | false | undefined>;
type Context = CanvasRenderingContext2D;

/** XML has no way to write most control characters. */
export function escaped(text: string): string {
  return text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      tag += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

/** Editors don't all know `rgba()`, which is how a context spells a translucent colour. */
function splitColour(colour: string): [colour: string, opacity: number] {
  const [, channels, opacity] = colour.match(/^rgba\((.+), (.+)\)$/) ?? [];
  return channels ? [`rgb(${channels})`, Number(opacity)] : [colour, 1];
}

/** The elements that `draw` paints, in order, and what it says it left out. A path must be painted under the
 * transform that it was built in. */
export function recordSvg(draw: (context: Context) => void): { elements: string[]; notes: string[] } {
  const [context, notes] = [newContext(), new Set<string>()];
  const recorder = new Recorder(context);
  omissions.set(context, notes);
  draw(context);
  return { elements: recorder.finish(), notes: [...notes] };
}

class Recorder {
  readonly #context: Context;
  readonly #elements: string[] = [];
  readonly #gradients = new Map<unknown, (id: string) => string>();
  /** For each saved state, how many clipped groups it has opened. */
  readonly #clips = [0];
  #path = new Path();

  constructor(context: Context) {
    this.#context = context;
    const { save, restore, createLinearGradient, createRadialGradient } = context;
    const command =
      (name: string) =>
      (...numbers: number[]) =>
        this.#path.add(name, ...numbers);
    const refusal = (name: string) => () => {
      throw new Error(`This picture uses ${name}, which can't be saved as SVG. Save it as PNG.`);
    };
    const recording: Partial<Context> = {
      beginPath: () => {
        this.#path = new Path();
      },
      moveTo: command("M"),
      lineTo: command("L"),
      quadraticCurveTo: command("Q"),
      bezierCurveTo: command("C"),
      closePath: () => this.#path.data && this.#path.add("z"),
      arc: (...given) => this.#path.arc(...given),
      rect: (...box) => this.#path.rect(...box),
      roundRect: (x, y, width, height, radius) => this.#path.roundRect(x, y, width, height, radius as number),
      fill: () => this.#paintPath("fill", this.#path),
      stroke: () => this.#paintPath("stroke", this.#path),
      fillRect: (...box) => this.#paintPath("fill", new Path().rect(...box)),
      strokeRect: (...box) => this.#paintPath("stroke", new Path().rect(...box)),
      fillText: (...given) => this.#paintText("fill", ...given),
      strokeText: (...given) => this.#paintText("stroke", ...given),
      clip: () => this.#clip(),
      save: () => {
        save.call(context);
        this.#clips.push(0);
      },
      restore: () => {
        restore.call(context);
        if (this.#clips.length > 1) this.#elements.push("</g>".repeat(this.#clips.pop() ?? 0));
      },
      createLinearGradient: (x1, y1, x2, y2) =>
        this.#gradient(createLinearGradient.call(context, x1, y1, x2, y2), "linear", { x1, y1, x2, y2 }),
      createRadialGradient: (fx, fy, fr, cx, cy, r) =>
        this.#gradient(createRadialGradient.call(context, fx, fy, fr, cx, cy, r), "radial", {
          fx,
          fy,
          fr,
          cx,
          cy,
          r,
        }),
    };
    Object.assign(context, recording, Object.fromEntries(UNRECORDED.map((name) => [name, refusal(name)])));
  }

  finish(): string[] {
    return [...this.#elements, ...this.#clips.map((open) => "</g>".repeat(open))].filter(Boolean);
  }

  #gradient(gradient: CanvasGradient, kind: string, place: Attributes): CanvasGradient {
    let stops = "";
    gradient.addColorStop = (offset, given) => {
      const [colour, opacity] = splitColour(given);
      stops += element("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
    };
    this.#gradients.set(gradient, (id) =>
      element(`${kind}Gradient`, { id, gradientUnits: "userSpaceOnUse", ...place }, stops),
    );
    return gradient;
  }

  #clip(): void {
    const id = `clip${this.#elements.length}`;
    const shape = element("path", { d: this.#path.data, transform: this.#transform() });
    this.#elements.push(element("clipPath", { id }, shape), `<g clip-path="url(#${id})">`);
    this.#clips[this.#clips.length - 1]++;
  }

  #paintPath(how: "fill" | "stroke", { data }: Path): void {
    if (data) this.#elements.push(element("path", { d: data, ...this.#paint(how) }));
  }

  #paintText(how: "fill" | "stroke", text: string, x: number, y: number, mostWidth = Infinity): void {
    const context = this.#context;
    const { textAlign, textBaseline, font } = context;
    const { width, fontBoundingBoxAscent: ascent } = context.measureText(text);
    // Editors ignore SVG's own baselines, so the text is moved instead.
    context.textBaseline = "alphabetic";
    const drop = context.measureText(text).fontBoundingBoxAscent - ascent;
    context.textBaseline = textBaseline;
    const [, style, weight, size, family] = font.match(/^(italic )?(\w+ )?([\d.]+)px (.+)$/) ?? [];
    const attributes = {
      x,
      y: y + drop,
      "font-family": family,
      "font-size": Number(size),
      "font-weight": weight?.trim(),
      "font-style": style?.trim(),
      "text-anchor": ANCHORS[textAlign],
      ...(width > mostWidth && { textLength: mostWidth, lengthAdjust: "spacingAndGlyphs" }),
      ...this.#paint(how),
    };
    this.#elements.push(element("text", attributes, escaped(text)));
  }

  #paint(how: "fill" | "stroke"): Attributes {
    const { globalAlpha, lineWidth, lineCap, lineJoin, lineDashOffset } = this.#context;
    const [style, id] = [this.#context[`${how}Style`], `paint${this.#elements.length}`];
    const gradient = this.#gradients.get(style);
    if (gradient) this.#elements.push(gradient(id));
    const [colour, alpha] = gradient ? [`url(#${id})`, 1] : splitColour(String(style));
    const opacity = alpha * globalAlpha < 1 && alpha * globalAlpha;
    if (how === "fill") return { fill: colour, "fill-opacity": opacity, transform: this.#transform() };
    return {
      fill: "none",
      stroke: colour,
      "stroke-opacity": opacity,
      "stroke-width": lineWidth !== 1 && lineWidth,
      "stroke-linecap": lineCap !== "butt" && lineCap,
      "stroke-linejoin": lineJoin !== "miter" && lineJoin,
      "stroke-dasharray": this.#context.getLineDash().join(" ") || undefined,
      "stroke-dashoffset": lineDashOffset || undefined,
      transform: this.#transform(),
    };
  }

  #transform(): string | undefined {
    const { a, b, c, d, e, f, isIdentity } = this.#context.getTransform();
    return isIdentity
      ? undefined
      : `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toFixed(5))).join(" ")})`;
  }
}
