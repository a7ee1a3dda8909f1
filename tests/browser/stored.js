// The user's files and storage, as the tests reach them.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Walkscope } from "./walkscope.js";

export const fixture = (name) => readFileSync(new URL(`../fixtures/version-1/${name}`, import.meta.url));

export const recordsIn = (bytes) => gunzipSync(bytes).toString().trim().split("\n").map(JSON.parse);

export async function anotherTab(context, address = "") {
  const tab = new Walkscope(await context.newPage());
  await tab.visit(address && new URL(address).hash);
  return tab;
}

export async function reload(app) {
  await app.done();
  await app.page.reload();
  await app.done();
}

export async function drop(app, files) {
  const dataTransfer = await app.page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]),
  );
  await app.graph.surface.dispatchEvent("drop", { dataTransfer });
}

export async function addNodes(app, amount) {
  if (!(await app.button("Add node").isVisible())) await app.button("Edit").click();
  for (let added = 0; added < amount; added++) await app.button("Add node").click();
  await app.done();
}

export async function downloadOn(app, act) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), act()]);
  return readFile(await download.path());
}

export const saveWorkspace = (app) => downloadOn(app, () => app.fileMenu("Save workspace file"));

export const ownTitles = (app) => app.sample.locator('optgroup[label="Your graphs"] option');

export const expectFacts = (app, text) => expect(app.facts).toContainText(text);

/** Puts a record, as tagged JSON, in each store, without the page's code. It leaves the page blank. */
export async function seed(page, records, version = 1) {
  await page.goto("./icon.svg");
  await page.evaluate(
    async ([json, version]) => {
      const revive = (_, value) => {
        if (!value?.$type) return value;
        if (value.$type === "number") return Number(value.$value);
        return new self[value.$type](
          Uint8Array.from(atob(value.$value), (byte) => byte.charCodeAt(0)).buffer,
        );
      };
      const { results, ...parts } = JSON.parse(json, revive);
      const request = indexedDB.open("walkscope", version);
      request.onupgradeneeded = () => {
        for (const [name, part] of Object.entries(parts))
          request.result.createObjectStore(name).put(part, "fixture");
        const store = request.result.createObjectStore("results", { keyPath: ["graph", "kind", "settings"] });
        store.createIndex("owner", "owner");
        store.put(results);
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [JSON.stringify(records), version],
  );
}

/** Every record of every store. */
export function dump(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("walkscope"));
    const stores = {};
    for (const name of database.objectStoreNames)
      stores[name] = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    return JSON.parse(JSON.stringify(stores));
  });
}
