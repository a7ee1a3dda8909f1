// The two products: the site in dist/ and the library in lib/.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, say, whenChanged } from "./shell.js";
import { MODULES, WASM } from "./wasm.js";

const SOURCES = [
  "www",
  "bin",
  "scripts",
  "index.html",
  "package-lock.json",
  "vite.config.ts",
  "rolldown.config.ts",
  "tsconfig.lib.json",
];

/** npm prepares a package from git twice, so the second time finds the work done. */
export function buildPackage() {
  whenChanged("lib/.stamp", SOURCES, buildLibrary);
  whenChanged("dist/.stamp", SOURCES, buildSite);
}

export function buildSite() {
  say("Building the page in dist/");
  run("vite", "build", "--logLevel", "warn");
}

export function buildLibrary() {
  say("Building the library in lib/");
  rmSync(join(root, "lib"), { recursive: true, force: true });
  run("rolldown", "--config", "--logLevel", "silent");
  run("tsc", "--project", "tsconfig.lib.json");
  // Before 8, `vite dev` moves a package's scripts away from their worker, unless its entry has this ending.
  writeFileSync(join(root, "lib/in-place.jsx"), 'export * from "./index.js";\n');
  for (const name of MODULES) {
    cpSync(join(root, WASM, `${name}_bg.wasm`), join(root, "lib/wasm", `${name}_bg.wasm`));
    // wasm-bindgen's types use Symbol.dispose, which a user's compiler settings may not know.
    const types = `/// <reference lib="esnext.disposable" />\n${readFileSync(join(root, WASM, `${name}.d.ts`))}`;
    mkdirSync(join(root, "lib/types/engine/wasm"), { recursive: true });
    writeFileSync(join(root, "lib/types/engine/wasm", `${name}.d.ts`), types);
  }
}
