// The shapes of what is stored, linked and saved. Nothing reaches the engine until it has passed these.
import * as v from "valibot";
import { objection, SETTINGS, type SettingName } from "../engine/settings.js";
import { FORMAT_VERSION } from "./database.js";
import { flawOf } from "./soundness.js";

type Numbers = Uint32Array | Float32Array | Float64Array;

/** A link spells an array as a list, in which null is a missing number. */
function numbers<T extends Numbers>(type: { new (length: number): T }, item: v.GenericSchema<number | null>) {
  const fromList = (list: (number | null)[]) => {
    const array = new type(list.length);
    array.set(list.map((value) => value ?? NaN));
    return array;
  };
  return v.union([v.instance(type), v.pipe(v.array(item), v.transform(fromList))]);
}

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const INDICES = numbers(Uint32Array, COUNT);
const SINGLES = numbers(Float32Array, v.number());
const DOUBLES = numbers(Float64Array, v.nullable(v.number()));
const TEXTS = v.array(v.string());
const MAYBE_TEXT = v.optional(v.string());

const COLUMNS = v.array(
  v.object({
    name: v.string(),
    values: v.union([
      v.object({ text: TEXTS }),
      v.object({ numbers: DOUBLES }),
      v.object({ sets: v.array(TEXTS) }),
    ]),
  }),
);

export const CONTENTS = v.pipe(
  v.object({
    ids: TEXTS,
    edges: v.object({
      nodes: COUNT,
      directed: v.boolean(),
      sources: INDICES,
      targets: INDICES,
      weights: DOUBLES,
    }),
    data: v.object({
      columns: COLUMNS,
      roles: v.object({ names: MAYBE_TEXT, labels: MAYBE_TEXT, split: MAYBE_TEXT }),
      features: v.optional(v.object({ names: TEXTS, offsets: INDICES, indices: INDICES, values: SINGLES })),
      positions: SINGLES,
    }),
    edgeColumns: v.optional(COLUMNS, []),
    notes: TEXTS,
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && flawOf(dataset.value);
    if (message) addIssue({ message });
  }),
);

const EXTENT = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const PLACES = v.object({
  positions: v.pipe(
    SINGLES,
    v.check((positions) => positions.every(Number.isFinite), "a position is not a number"),
  ),
  halfWidth: EXTENT,
  halfHeight: EXTENT,
  stretch: v.pipe(EXTENT, v.minValue(1)),
});

/** The readers check each option themselves. */
const OPTIONS = v.record(v.string(), v.optional(v.union([v.string(), v.boolean(), TEXTS])));
const FILES = v.array(v.object({ name: v.string(), contents: v.instance(Uint8Array), options: OPTIONS }));
const READING = v.object({ files: FILES, options: OPTIONS, base: v.optional(CONTENTS), tables: FILES });

/** The parts of a graph, each of which has a store of its name. */
export const PARTS = v.pipe(
  v.object({ contents: CONTENTS, places: v.optional(PLACES), readings: v.optional(READING) }),
  v.check(
    ({ contents, places }) => !places || places.positions.length === 2 * contents.ids.length,
    "its positions are not those of its nodes",
  ),
);
export type Parts = v.InferOutput<typeof PARTS>;

/** Settings are kept as the keys of a link, so that they are checked and defaulted as a link's are. */
export const CHOICES = v.object({ shared: v.string(), views: v.record(v.string(), v.string()) });
export type Choices = v.InferOutput<typeof CHOICES>;

const isAllowed = ([name, value]: [string, unknown]) =>
  Object.hasOwn(SETTINGS, name) && !objection(name, SETTINGS[name as SettingName], value);

export const TITLE = v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000));

export const ENTRY = v.object({
  version: v.literal(FORMAT_VERSION),
  id: v.pipe(v.string(), v.nonEmpty()),
  /** Random, and new whenever a part changes. */
  revision: v.string(),
  title: TITLE,
  origin: v.picklist(["file", "editedFile", "drawn"]),
  changed: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  nodes: COUNT,
  edges: COUNT,
  credit: MAYBE_TEXT,
  /** The defaults of the sample that it was made from. */
  defaults: v.optional(
    v.pipe(
      v.record(v.string(), v.unknown()),
      v.transform((defaults) => Object.fromEntries(Object.entries(defaults).filter(isAllowed))),
    ),
  ),
  choices: v.optional(CHOICES),
});
export type GraphEntry = v.InferOutput<typeof ENTRY>;

export const RESULT = v.object({
  version: COUNT,
  /** The graph's fingerprint. */
  graph: v.string(),
  kind: v.string(),
  /** JSON, with its keys in order. */
  settings: v.string(),
  /** The stored graph's id, or the sample's name. The result is deleted with its owner. */
  owner: v.string(),
  kept: v.number(),
  value: v.unknown(),
});
export type StoredResult = v.InferOutput<typeof RESULT>;

/** `what` is the subject of the error's sentence. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  refuseNewer((value as { version?: unknown } | undefined)?.version, what);
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const isWorded = issue.type === "check" || issue.type === "raw_check";
  throw damaged(
    what,
    isWorded ? issue.message : `its "${v.getDotPath(issue) ?? "content"}" is missing or malformed`,
  );
}

export function refuseNewer(version: unknown, what: string): void {
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw new Error(
      `${what} was made by a newer Walkscope (format version ${version}; this page reads version ${FORMAT_VERSION}), and is left untouched. Open it in a newer Walkscope.`,
    );
}

export function damaged(what: string, flaw: string): Error {
  return new Error(`${what} is damaged: ${flaw}.`);
}
