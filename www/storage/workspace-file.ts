// Saving the user's work as one file, and adding such a file's work to what is here.
import { count } from "../controls/numbers.js";
import { saveFile } from "../shell/download.js";
import { describeChoices, restoreChoices } from "../state/choices.js";
import { describeFocus, describeRun, followLink } from "../state/link.js";
import { problem, remark, remarkBriefly } from "../state/tasks.js";
import { explainStorage } from "./database.js";
import { newToken, type OwnGraph, ownGraphs } from "./own-graph.js";
import { addOwnGraph, refreshOwnGraphs } from "./own-graphs.js";
import { loadedFrom, partsOf } from "./parts.js";
import { addResults, readResults } from "./records.js";
import { EXTENSION, readWorkspace, type Workspace, writeWorkspace } from "./workspace-format.js";

export async function save(only?: OwnGraph): Promise<void> {
  const [link, choices] = [`${describeRun()}&${describeFocus()}`, describeChoices()];
  await refreshOwnGraphs();
  const graphs: Workspace["graphs"] = [];
  const faults: string[] = [];
  for (const own of only ? [only] : ownGraphs.peek()) {
    try {
      const { loaded, revision } = await (only ? own.shown() : own.newest());
      graphs.push({ entry: { ...own.entry.peek(), revision }, parts: partsOf(loaded) });
    } catch (error) {
      faults.push(explainStorage(error));
    }
  }
  // Where storage is blocked there are no results, and the graphs matter all the more.
  const results = await readResults(only?.id).catch(() => []);
  const name = (only?.title.replace(/\.\w+$/, "") ?? "workspace") + EXTENSION;
  saveFile(await writeWorkspace({ link, choices, graphs, results }), name);
  remarkBriefly(`Saved ${name}, with ${contentsOf(graphs.length, results.length)}. "Open graph" opens it.`);
  if (faults.length > 0) problem.value = { message: `Not everything is in ${name}. ${faults.join(" ")}` };
}

/** Nothing that is stored changes: a graph that differs from its namesake here is added beside it. */
export async function openWorkspace(file: File): Promise<void> {
  const { link, choices, graphs, results } = await readWorkspace(file);
  await refreshOwnGraphs();
  const before = ownGraphs.peek();
  const heirs = new Map<string, OwnGraph>();
  for (const { entry, parts } of graphs) {
    const twin = await twinOf(entry.revision);
    const id = ownGraphs.peek().some((own) => own.id === entry.id) ? newToken() : entry.id;
    heirs.set(entry.id, twin ?? addOwnGraph({ ...entry, id }, loadedFrom(parts)));
  }
  const keys = new URLSearchParams(link);
  const shown = heirs.get(keys.get("saved") ?? "");
  if (shown) keys.set("saved", shown.id);
  const owned = results.map((result) => ({ ...result, owner: heirs.get(result.owner)?.id ?? result.owner }));
  const fault = owned.length > 0 && (await addResults(owned).catch(explainStorage));

  await followLink(keys.toString(), () => restoreChoices(choices));
  const added = [...heirs.values()].filter((own) => !before.includes(own));
  await Promise.all(added.map((own) => own.save()));
  const known =
    added.length < graphs.length
      ? ` ${count(graphs.length - added.length, "graph")} of these you had already.`
      : "";
  if (!remark.peek())
    remarkBriefly(`Opened ${file.name}, with ${contentsOf(graphs.length, results.length)}.${known}`);
  if (fault) problem.value ??= { message: `${fault} The file's results were not kept.` };
}

/** The same revision, if it is here and can be read. */
async function twinOf(revision: string): Promise<OwnGraph | undefined> {
  for (const own of ownGraphs.peek().filter(({ entry }) => entry.peek().revision === revision)) {
    if ((await own.newest().catch(() => undefined))?.revision === revision) return own;
  }
  return undefined;
}

function contentsOf(graphs: number, results: number): string {
  return `${count(graphs, "graph")}${results > 0 ? `, ${count(results, "result")}` : ""} and the settings`;
}
