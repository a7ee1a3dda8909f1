// Saves what the writers give, and says what to know about it.
import type { VectorFormat, WrittenFile } from "../engine/index.js";
import { untrainedNotes } from "../engine/results.js";
import { writeTable } from "../engine/writing.js";
import { fileStem, saveFile } from "../shell/download.js";
import { type Notice, remark } from "../state/tasks.js";
import type { FinishedEmbedding, Table } from "./items.js";

export async function saveEmbedding(
  { graph, embedding, method }: FinishedEmbedding,
  format: VectorFormat,
): Promise<void> {
  const file = await graph.write(embedding, format, { stem: fileStem(method) });
  const untrained = untrainedNotes(embedding.untrained ?? new Uint32Array(), graph.ids);
  const advice = format === "projector" ? ["Load both at projector.tensorflow.org."] : [];
  save(file, [...untrained, ...advice]);
}

export async function saveTable({ name, ids, columns, notes }: Table): Promise<void> {
  save(await writeTable(columns, { stem: fileStem(name), ids }), notes);
}

export function save(
  file: Omit<WrittenFile, "bytes"> & { bytes: Uint8Array | Blob },
  more: string[] = [],
): void {
  const { name, nodeTable, changedIds, notes, python } = file;
  const saveOne = ({ name, bytes }: { name: string; bytes: Uint8Array | Blob | string }) =>
    saveFile(new Blob([bytes as BlobPart]), name);
  saveOne(file);
  const actions: NonNullable<Notice["actions"]> = [];
  if (nodeTable) {
    saveOne(nodeTable);
    // A browser may hold back the second of two downloads.
    actions.push({ label: "Save the second file again", act: () => saveOne(nodeTable) });
  }
  if (changedIds.length > 0) {
    const bytes = JSON.stringify(Object.fromEntries(changedIds), null, 1);
    actions.push({ label: "Save the changed ids", act: () => saveOne({ name: `${name}.ids.json`, bytes }) });
  }
  const saved = `Saved ${name}${nodeTable ? ` and ${nodeTable.name}` : ""}.`;
  const code = { title: "Load it in Python", text: python, isOpen: name.endsWith(".npz") };
  remark.value = { message: [saved, ...notes, ...more].join(" "), actions, code };
}
