const SLICE_BYTES = 2 ** 14;

export class TooLarge extends Error {}

export function refuseLarger(bytes: number, most: number, what: string): void {
  if (bytes > most)
    throw new TooLarge(`${what} is larger than the limit of ${(most / 2 ** 20).toLocaleString("en")} MB.`);
}

/** Passes bytes on until there have been too many, so that a download or a gzip bomb stops early. */
export function limited(
  most: number,
  what: string,
): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  let passed = 0;
  return new TransformStream({
    transform(chunk, next) {
      passed += chunk.length;
      refuseLarger(passed, most, what);
      next.enqueue(chunk);
    },
  });
}

/** A decompressor unpacks each chunk whole, to as much as a thousand times its size. So it is fed small ones. */
export function unpacked(packed: Blob, format: CompressionFormat): ReadableStream<Uint8Array<ArrayBuffer>> {
  const slicing = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES)
        next.enqueue(chunk.subarray(at, at + SLICE_BYTES));
    },
  });
  return packed.stream().pipeThrough(slicing).pipeThrough(new DecompressionStream(format));
}

/** `Response` would do this too, but it hides why a stream failed. */
export async function* chunksOf<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function blobOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const chunks = [];
  for await (const chunk of chunksOf(stream)) chunks.push(chunk);
  return new Blob(chunks);
}
