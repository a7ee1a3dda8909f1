import { opened } from "../state/workspace.js";

/** Long enough for the browser to have read the file, even behind a "Save as" dialog. */
const KEEP_MILLISECONDS = 60_000;

/** The name, without an extension, of a file about the open graph. Browsers would respell any other signs. */
export function fileStem(about: string): string {
  const graphName = opened.peek().source.name.replace(/^file:|(\.[a-z]\w*)?(\.gz)?$/gi, "");
  const stem = [[...graphName].slice(0, 50).join(""), about].join("-");
  return stem.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, "-").replace(/^[-.]+|[-.]+$/g, "");
}

export function saveFile(contents: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
