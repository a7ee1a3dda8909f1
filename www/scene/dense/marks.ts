// The edges and nodes of a large graph. docs/large-graphs.md says how to read the picture.
import type { EdgeList } from "../../engine/wasm/engine.js";
import type { WidthClass } from "../edges.js";
import type { Frame } from "../frame.js";
import { FADED, type NodeStyle } from "../nodes.js";
import { paintNodes } from "./cloud.js";
import { paintEdges } from "./haze.js";
import { Layer, type Motion } from "./layer.js";

export class DenseMarks {
  readonly #layers = { edges: new Layer(), nodes: new Layer(), highlighted: new Layer() };

  /** `picture` stands for the nodes' places, which the frame has only as they lie on screen. */
  drawEdges(frame: Frame, picture: unknown, motion: Motion, edges: EdgeList, classOf: WidthClass): void {
    this.#layers.edges.draw(frame, [picture, frame.ink, edges, classOf], motion, (context, scale, isAtOnce) =>
      paintEdges({ ...frame, context }, scale, edges, classOf, isAtOnce),
    );
  }

  drawNodes(frame: Frame, picture: unknown, motion: Motion, style: NodeStyle): void {
    const { colouring, order, hollow, highlighted } = style;
    const draw = (layer: Layer, input: unknown, nodes: () => Uint32Array) =>
      layer.draw(frame, [picture, colouring, order, hollow, input], motion, (context, scale) =>
        paintNodes({ ...frame, context }, scale, style, nodes()),
      );
    frame.context.globalAlpha = highlighted.size > 0 ? FADED : 1;
    draw(this.#layers.nodes, undefined, () => order);
    frame.context.globalAlpha = 1;
    if (highlighted.size > 0)
      draw(this.#layers.highlighted, highlighted, () => Uint32Array.from(highlighted));
  }
}
