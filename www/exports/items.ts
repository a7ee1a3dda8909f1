// Menu items that any view can offer. The code behind them is loaded on first use.
import type { MenuItem } from "../controls/Menu.js";
import type { Graph, TableColumns, VectorFormat, WritableVectors } from "../engine/index.js";
import type { Drawing } from "./pictures.js";
import { exportItem } from "./waiting.js";

export interface FinishedEmbedding {
  /** The graph whose nodes the rows are. */
  graph: Graph;
  embedding: WritableVectors;
  /** Part of the file's name. */
  method: string;
}

export interface Table {
  /** Part of the file's name. */
  name: string;
  /** Where the rows are nodes. */
  ids?: readonly string[];
  columns: TableColumns;
  notes?: string[];
}

const VECTOR_LABELS: Record<VectorFormat, string> = {
  word2vec: "Embeddings (word2vec)",
  csv: "Embeddings (CSV)",
  npz: "Embeddings (NumPy .npz)",
  projector: "Embeddings (Projector TSV pair)",
};

export const saving = () => import("./saving.js");

/** `finished` resolves only once training has ended. */
export function embeddingItems(group: string, finished: () => Promise<FinishedEmbedding>): MenuItem[] {
  return Object.entries(VECTOR_LABELS).map(([format, label]) =>
    exportItem(group, label, async () => {
      const [{ saveEmbedding }, result] = await Promise.all([saving(), finished()]);
      await saveEmbedding(result, format as VectorFormat);
    }),
  );
}

export function tableItem(group: string, label: string, table: () => Table | Promise<Table>): MenuItem {
  return exportItem(group, label, async () => {
    const [{ saveTable }, made] = await Promise.all([saving(), table()]);
    await saveTable(made);
  });
}

type Pictures = typeof import("./pictures.js");

/** The drawing is replayed for each format, so it must paint only on the context that it is given. */
export function pictureItems(
  group: string,
  title: string,
  drawing: (pictures: Pictures) => Drawing | Promise<Drawing>,
): MenuItem[] {
  return (["PNG", "SVG"] as const).map((format) =>
    exportItem(group, `${title} picture (${format})`, async () => {
      const pictures = await import("./pictures.js");
      await pictures.saveDrawing(await drawing(pictures), title, format);
    }),
  );
}

/** Options as JavaScript would be written by hand. Their names must be plain words. */
export function literal(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `{ ${given.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(", ")} }`;
}
