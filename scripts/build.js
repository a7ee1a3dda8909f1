// The three products: the wasm modules, the site in dist/ and the library in lib/.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUpRust, setUpWasmBindgen, WASM_TARGET } from "./setup.js";
import { outputOf, root, run, say, whenChanged } from "./shell.js";

const WASM = "www/engine/wasm";
/** Each program in Cargo.toml is a wasm module. */
const MODULES = Array.from(
  readFileSync(join(root, "Cargo.toml"), "utf8").matchAll(/\[\[bin]]\s+name = "(.+)"/g),
  ([, name]) => name,
);

export function buildWasm() {
  whenChanged(`${WASM}/.stamp`, ["src", "Cargo.toml", "Cargo.lock", ".cargo", "scripts/build.js"], () => {
    setUpRust();
    setUpWasmBindgen();
    say("Compiling the engine to WebAssembly");
    run(
      "cargo",
      "build",
      "--locked",
      "--release",
      "--target",
      WASM_TARGET,
      "--features",
      "modules",
      "--bins",
    );
    const { target_directory: target } = JSON.parse(
      outputOf("cargo", "metadata", "--no-deps", "--format-version=1"),
    );
    for (const name of MODULES) {
      const compiled = join(target, WASM_TARGET, "release", `${name}.wasm`);
      run("wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--out-dir", WASM);
      run("wasm-opt", "-O2", `${WASM}/${name}_bg.wasm`, "-o", `${WASM}/${name}_bg.wasm`);
    }
  });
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
  for (const name of MODULES) {
    cpSync(join(root, WASM, `${name}_bg.wasm`), join(root, "lib/wasm", `${name}_bg.wasm`));
    // wasm-bindgen's types use Symbol.dispose, which a user's compiler settings may not know.
    const types = `/// <reference lib="esnext.disposable" />\n${readFileSync(join(root, WASM, `${name}.d.ts`))}`;
    mkdirSync(join(root, "lib/types/engine/wasm"), { recursive: true });
    writeFileSync(join(root, "lib/types/engine/wasm", `${name}.d.ts`), types);
  }
}
