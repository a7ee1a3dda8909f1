// `npm run bench`. docs/performance.md explains the options and holds the latest figures.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail, say } from "../scripts/shell.js";
import { startBrowser } from "./browser.js";
import { benchGrowth } from "./growth.js";
import { benchImport } from "./import.js";
import { benchLarge } from "./large.js";
import { benchNetworks } from "./networks.js";
import { benchPage } from "./page.js";
import { benchAnalysis } from "./peers/analysis.js";
import { benchGraphSage } from "./peers/gnn.js";
import { benchLine } from "./peers/line.js";
import { benchMeasures } from "./peers/measures.js";
import { benchProjections } from "./peers/projections.js";
import { benchTraining, benchVaried, benchWalks } from "./peers/training.js";
import { benchPublished } from "./published.js";
import { printTargets } from "./targets.js";

const SUITES = {
  page: benchPage,
  large: benchLarge,
  import: benchImport,
  training: benchTraining,
  varied: benchVaried,
  walks: benchWalks,
  growth: benchGrowth,
  line: benchLine,
  measures: benchMeasures,
  projections: benchProjections,
  analysis: benchAnalysis,
  published: benchPublished,
  graphsage: benchGraphSage,
  networks: benchNetworks,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, only: { type: "string" }, runs: { type: "string", default: "3" } },
});
const unknown = positionals.find((name) => !(name in SUITES));
if (unknown) fail(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(", ")}.`);

const chromium = await startBrowser();
say(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${chromium.browser.version()}`);
for (const [name, suite] of Object.entries(SUITES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  await suite(chromium, { ...values, runs: Number(values.runs) });
}
printTargets();
await chromium.close();
