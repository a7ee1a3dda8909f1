// A trained model as a file of JSON.
import { Job, NO_EDGES } from "./job.js";
import type { Model } from "./wasm/gnn.js";

const FORMAT = "walkscope-model";
const VERSION = 1;

/** Nine digits name a 32-bit number exactly. */
export function saveModel(model: Model): string {
  const plain = (_: string, value: unknown) => {
    if (value instanceof Float32Array) return Array.from(value, (number) => Number(number.toPrecision(9)));
    return value instanceof Float64Array ? Array.from(value) : value;
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, model }, plain)}\n`;
}

/** Rejects, saying what is wrong, unless the file holds a whole model. */
export async function loadModel(
  contents: string | ArrayBuffer | ArrayBufferView<ArrayBuffer> | Blob,
): Promise<Model> {
  const text = await new Blob([contents]).text();
  const file = attempt(
    () => JSON.parse(text),
    "This is not a model file, or it is cut short: it is not JSON.",
  );
  if (file?.format !== FORMAT) throw new Error("This is not a model that Walkscope saved.");
  if (file.version !== VERSION)
    throw new Error(
      `The model file is of version ${file.version}, and this Walkscope reads version ${VERSION}.`,
    );
  return checkedModel(
    attempt(() => typed(file.model), "The model file is damaged: its weights or its scaling are missing."),
  );
}

/** Rejects a model whose parts are missing or don't fit together. */
export async function checkedModel(model: Model): Promise<Model> {
  if (!model?.architecture)
    throw new TypeError("A model is the `model` of a result, or what `loadModel` gives.");
  return new Job(NO_EDGES, "checkModel", model).finish().catch((error: Error) => {
    // Any other error is the decoder's, about one field.
    if (error.message.startsWith("The model")) throw error;
    throw new Error(`The model cannot be used: ${error.message.replace(/^Error: /, "")}.`, { cause: error });
  });
}

/** Anything but a number becomes NaN, which the engine refuses. */
function typed({ scaling, parameters, ...rest }: Model): Model {
  const numbers = (values: ArrayLike<unknown>) =>
    Array.from(values, (value) => (typeof value === "number" ? value : NaN));
  return {
    ...rest,
    scaling: {
      ...scaling,
      shifts: Float64Array.from(numbers(scaling.shifts)),
      scales: Float64Array.from(numbers(scaling.scales)),
    },
    parameters: parameters.map(({ name, matrix }) => ({
      name,
      matrix: { ...matrix, values: Float32Array.from(numbers(matrix.values)) },
    })),
  };
}

function attempt<T>(work: () => T, problem: string): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(problem, { cause });
  }
}
