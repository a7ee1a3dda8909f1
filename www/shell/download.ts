import type { WrittenFile } from "../engine/index.js";
import { remark } from "../state/tasks.js";
import { opened } from "../state/workspace.js";

/** Long enough for the browser to have read the file, even behind a "Save as" dialog. */
const KEEP_MILLISECONDS = 60_000;

/** Saves a file named for the open graph, and shows its notes. */
export function download({ bytes, notes }: WrittenFile, ending: string): void {
  const graphName = opened.peek().source.name.replace(/^file:|\.\w+$/g, "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  link.download = `${graphName}-${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
  remark.value = notes.length > 0 ? { message: `Saved ${link.download}. ${notes.join(" ")}` } : undefined;
}
