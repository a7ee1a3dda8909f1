// "Copy as code": a script that opens the graph as the page did, and repeats the run on screen.
import type { Graph } from "../engine/index.js";
import { fileStem, saveFile } from "../shell/download.js";
import type { Reading } from "../state/reading.js";
import { type Notice, remark, track } from "../state/tasks.js";
import type { RunCode } from "../state/view.js";
import { type Opened, opened } from "../state/workspace.js";
import { literal } from "./items.js";

/** Up to this many nodes and edges together, the script holds the graph itself. */
const MOST_INLINE = 1500;
const LINE_LENGTH = 100;
const READ_FILE = 'import { readFile } from "node:fs/promises";\n';

interface Opening {
  lines: string;
  /** The files that the script reads, and a way to save them. */
  files: { name: string; contents(): Promise<Uint8Array> }[];
}

export async function copyCode({ lines, usesNodeData, note }: RunCode): Promise<void> {
  const { lines: opening, files } = openingOf(opened.peek(), usesNodeData);
  const text = `${files.length > 0 ? READ_FILE : ""}import { openGraph } from "walkscope";\n\n${opening}\n\n${lines}\n`;

  const copying = async () => navigator.clipboard.writeText(text);
  const isCopied = await copying().then(
    () => true,
    () => false,
  );
  const actions: NonNullable<Notice["actions"]> = files.map(({ name, contents }) => ({
    label: `Save ${name}`,
    act: () =>
      void track(
        "Exporting",
        contents().then((bytes) => saveFile(new Blob([bytes as BlobPart]), name)),
      ),
  }));
  const sentences = [
    isCopied ? "Code copied." : "The browser didn't allow copying, so here is the code.",
    "Run it as a module in Node, with the walkscope package installed.",
    files.length > 0 && `It reads ${files.map(({ name }) => name).join(" and ")}.`,
    note,
  ];
  remark.value = {
    message: sentences.filter(Boolean).join(" "),
    actions,
    code: { title: "The code", text, isOpen: !isCopied },
  };
}

function openingOf({ graph, reading }: Opened, usesNodeData = false): Opening {
  const fitsInline = !usesNodeData && graph.ids.length + graph.edges.sources.length <= MOST_INLINE;
  // Pasted text has a name without an extension, and is on nobody's disk.
  const isPasted = reading?.files.some(({ name }) => !name.includes("."));
  if (reading && !reading.base && !(isPasted && fitsInline)) return fromFiles(reading);
  return fitsInline ? inline(graph) : fromGraphml(graph, usesNodeData);
}

/** The user's own files, with the choices made in the import report. */
function fromFiles({ files, options, tables }: Reading): Opening {
  const contents = (name: string) => `await readFile(${JSON.stringify(name)})`;
  const listed = files.map(({ name, options }) => {
    const own = Object.keys(options).length > 0 ? `, options: ${literal(options)}` : "";
    return `  { name: ${JSON.stringify(name)}, contents: ${contents(name)}${own} },`;
  });
  const lines = [
    `${tables.length > 0 ? "let" : "const"} graph = await openGraph([`,
    ...listed,
    Object.keys(options).length > 0 ? `], ${literal(options)});` : "]);",
    ...tables.map(
      ({ name, options }) =>
        `graph = await graph.withTable(${contents(name)}, ${literal({ ...options, name })});`,
    ),
  ];
  return {
    lines: lines.join("\n"),
    files: [...files, ...tables].map(({ name, contents }) => ({ name, contents: async () => contents })),
  };
}

/** As node-link JSON, which keeps the nodes' order. The results depend on that. */
function inline({ ids, edges: { sources, targets, weights, directed } }: Graph): Opening {
  const links = Array.from(sources, (source, edge) => [
    source,
    targets[edge],
    ...weights.subarray(edge, edge + 1),
  ]);
  const weight = weights.length > 0 ? ", weight" : "";
  const lines = `const ids = ${wrapped(ids)};
const edges = ${wrapped(links)};
const graph = await openGraph(JSON.stringify({
  directed: ${directed},
  nodes: ids.map((id) => ({ id })),
  links: edges.map(([from, to${weight}]) => ({ source: ids[from], target: ids[to]${weight} })),
}));`;
  return { lines, files: [] };
}

function fromGraphml(graph: Graph, usesNodeData: boolean): Opening {
  const { roles, features } = graph.data;
  const stem = fileStem("input");
  const name = `${stem}.graphml`;
  // An empty name keeps the reader from guessing.
  const data = { labels: roles.labels ?? "", split: roles.split ?? "", features: features?.names };
  const options = literal({ name, ...(usesNodeData && data) });
  return {
    lines: `const graph = await openGraph(await readFile(${JSON.stringify(name)}), ${options});`,
    files: [{ name, contents: async () => (await graph.writeGraph("graphml")).bytes }],
  };
}

function wrapped(items: readonly unknown[]): string {
  const lines = [" "];
  for (const item of items.map((item) => ` ${JSON.stringify(item)},`)) {
    if (lines[lines.length - 1].length + item.length > LINE_LENGTH) lines.push(" ");
    lines[lines.length - 1] += item;
  }
  return `[\n${lines.join("\n")}\n]`;
}
