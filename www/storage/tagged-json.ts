// JSON that also holds typed arrays, and numbers that are not finite.
import { base64 } from "@scure/base";

const ARRAYS = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
const MOST_DEPTH = 32;

export function stringify(record: unknown): string {
  return JSON.stringify(record, (_, value) => {
    if (typeof value === "number" && !Number.isFinite(value))
      return { $type: "number", $value: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $type: value.constructor.name, $value: base64.encode(bytes) };
  });
}

export function parse(json: string): unknown {
  return revive(JSON.parse(json), 0);
}

function revive(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MOST_DEPTH) throw new SyntaxError("It is nested too deeply.");
  if (Array.isArray(value)) return value.map((item) => revive(item, depth + 1));
  const { $type, $value } = value as Record<string, string>;
  if ($type === "number") return Number($value);
  if (Object.hasOwn(ARRAYS, $type))
    return new ARRAYS[$type as keyof typeof ARRAYS](base64.decode($value).slice().buffer);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(item, depth + 1)]));
}
