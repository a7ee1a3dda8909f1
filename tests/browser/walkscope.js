// The page, in the terms that a user would describe it.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Picture } from "./picture.js";

/** The number that a text ends with. The page writes a true minus sign. */
export const numberIn = (text) => Number(text.replaceAll("−", "-").match(/-?[\d.]+(e[-+]\d+)?\s*$/)?.[0]);

export class Walkscope {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.facts = this.region("About this graph");
    this.sample = page.getByRole("combobox", { name: "Sample" });
    this.graph = new Picture(this.region("Graph"));
    this.embedding = new Picture(this.region("Embedding"));
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  slider(name) {
    return this.page.getByRole("slider", { name, exact: true });
  }

  /** Loads the page afresh, even where only the fragment differs. */
  async visit(fragment = "", status = /^Done/) {
    await this.page.goto("about:blank");
    await this.page.goto(`./${fragment}`);
    await this.done(status);
  }

  async done(status = /^Done/) {
    // `expect` soon looks only twice a second, so the page is asked to say when. `expect` alone judges.
    const says = (wanted) => document.querySelector("[role=status]")?.textContent.match(wanted) != null;
    await this.page.waitForFunction(says, status, { polling: 20, timeout: 5000 }).catch(() => {});
    await expect(this.status).toHaveText(status);
  }

  async type(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).press("Enter");
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async showView(name) {
    await this.page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
    await this.done();
  }

  async pickNode(label, id) {
    const box = this.page.getByRole("combobox", { name: label, exact: true });
    await box.fill(id);
    await box.press("Enter");
  }

  chooseFile(name, text) {
    return this.page
      .getByLabel("Open graph")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async fileMenu(item) {
    await this.button("Files").click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async openFile(name, text) {
    await this.chooseFile(name, text);
    await expect(this.facts).toContainText(name);
    await this.done();
  }

  async export(format = "word2vec", what = "Embeddings", encoding = "utf8") {
    await this.button("Export").click();
    const [download] = await Promise.all([
      this.status.page().waitForEvent("download"),
      this.page.getByRole("menuitem", { name: `${what} (${format})` }).click(),
    ]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), encoding) };
  }

  /** The values of a key in the address. */
  linked(key) {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).getAll(key);
  }

  /** How many finished results the browser has stored. */
  storedResults() {
    return this.page.evaluate(async () => {
      const settled = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await settled(indexedDB.open("walkscope"));
      return settled(database.transaction("results").objectStore("results").count()).finally(() =>
        database.close(),
      );
    });
  }

  /** The tables that scroll sideways, and the captions that are cut short. A vector's columns may run on. */
  cutOff() {
    return this.page
      .locator(".room :is(.scroll:has(> table), .pane > header > .help, .legend > span)")
      .evaluateAll((all) =>
        all
          .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.ariaLabel ?? box.textContent)
          .filter((name) => name !== "Vectors: contents"),
      );
  }

  progress() {
    return this.page.getByRole("progressbar", { name: "Training" }).evaluate((bar) => bar.value);
  }

  /** The text of each cell of a region's table, without the column headings. */
  rows(name) {
    return this.region(name)
      .getByRole("row")
      .filter({ hasNot: this.page.getByRole("columnheader") })
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }
}

/** A column of the Rank view's table, by node. */
export async function columnOf(app, measure) {
  await app.done();
  const headings = app.region("Measures").getByRole("columnheader");
  const names = await headings.evaluateAll((all) =>
    all.map((cell) => cell.firstChild.ariaLabel ?? cell.textContent),
  );
  const rows = await app.rows("Measures");
  return Object.fromEntries(rows.map((row) => [row[0], Number(row[names.indexOf(measure)])]));
}
