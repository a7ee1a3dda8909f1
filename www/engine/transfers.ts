/// <reference lib="es2024.arraybuffer" />
// Moving bulk data between the caller and a worker, in place of having `postMessage` copy it.
import { transfer } from "comlink";
import type { NodeVectors } from "./wasm/engine.js";

const MANY_BYTES = 2 ** 22;

/** Marks the value's typed arrays to be moved to the caller. */
export function handOver<T extends object>(value: T): T {
  const buffers = (part: unknown): ArrayBuffer[] => {
    if (ArrayBuffer.isView(part)) return [part.buffer as ArrayBuffer];
    return typeof part === "object" && part && !Array.isArray(part)
      ? Object.values(part).flatMap(buffers)
      : [];
  };
  return transfer(value, buffers(value));
}

/** A job's options, with copies of any large embeddings. To copy and move holds up the caller far less. */
export function withCopies(options: unknown): unknown {
  const copies = largeEmbeddingsIn(options).map(([name, embedding]) => {
    const { byteLength } = embedding.vectors;
    const vectors = new Float32Array(new ArrayBuffer(byteLength, { maxByteLength: byteLength }));
    vectors.set(embedding.vectors);
    return [name, { ...embedding, vectors }] as const;
  });
  if (copies.length === 0) return options;
  return transfer(
    { ...Object(options), ...Object.fromEntries(copies) },
    copies.map(([, { vectors }]) => vectors.buffer),
  );
}

/** Only shrinking frees them at once: their message holds them, and an idle worker seldom collects garbage. */
export function freeCopies(options: unknown): void {
  for (const [, { vectors }] of largeEmbeddingsIn(options)) (vectors.buffer as ArrayBuffer).resize?.(0);
}

function largeEmbeddingsIn(options: unknown): [name: string, embedding: NodeVectors][] {
  return Object.entries<NodeVectors>(Object(options)).filter(
    ([, value]) => value?.vectors?.byteLength >= MANY_BYTES,
  );
}
